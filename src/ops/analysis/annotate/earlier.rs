//! The notes that earlier analyses left on a move, told apart from those that people wrote.
//!
//! Where that cannot be told, a note counts as a person's.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::receipt::Receipt;
use super::wording::{Found, Remark, Style, move_remarks};
use super::{Advice, EVAL, is_judging_glyph, moves_from, nodes_from, without_ranges};
use crate::facts::commands;
use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::search::Judgement;
use crate::search::any::choice;
use crate::tree::{NodeId, Note, Tree};

/// No analysis leaves more remarks on one move than this. Any others are left alone, so that the work is bounded.
const MOST_REMARKS: usize = 64;

/// The remarks, glyphs and variations of the earlier verdicts on one move. Notes are known by their indexes.
#[derive(Default)]
pub struct EarlierVerdicts {
    /// The parts of each comment that analysis wrote.
    comment_parts: BTreeMap<usize, Vec<Range<usize>>>,
    /// The glyphs and the variations that it added.
    whole_notes: BTreeSet<usize>,
    styles: Vec<Style>,
    /// Whether an engine chose the move too, so that its evaluations must not be held against it.
    pub(super) is_vouched_for: bool,
    /// The advice of the latest verdict that gave any.
    pub(super) advice: Advice,
}

impl EarlierVerdicts {
    /// Finds the verdicts on the move of a node, which was played in `position`.
    pub fn on(tree: &Tree, node: NodeId, position: &AnyPosition) -> EarlierVerdicts {
        let mut earlier = EarlierVerdicts::default();
        let mut notes =
            MoveNotes { tree, notes: tree.notes(node), candidates: Vec::new(), has_receipt: false };
        for (index, note) in tree.notes(node).iter().enumerate() {
            let Note::Comment(comment) = note else { continue };
            for receipt in commands(comment).filter(|command| command.name == Receipt::NAME) {
                earlier.comment_parts.entry(index).or_default().push(receipt.range);
                earlier.is_vouched_for |= receipt.value == Receipt::BEST;
                notes.has_receipt = true;
            }
            let room = MOST_REMARKS - notes.candidates.len();
            let found = move_remarks(comment).into_iter().take(room);
            notes.candidates.extend(found.map(|found| Candidate::new(found, index, comment, position)));
        }
        for candidate in &notes.candidates {
            if notes.is_by_analysis(candidate) {
                earlier.add(candidate, &notes);
            }
        }
        earlier
    }

    fn add(&mut self, verdict: &Candidate, notes: &MoveNotes) {
        self.comment_parts.entry(verdict.note).or_default().push(verdict.range.clone());
        self.styles.push(verdict.remark.style);
        let receipt = notes.receipt_of(verdict);
        if receipt.is_none_or(|receipt| receipt.has_glyph) {
            self.whole_notes.extend(notes.glyph_of(verdict));
        }
        let Some(best) = verdict.best else { return };
        self.advice = Advice { best: Some(best), line: Vec::new() };
        for (index, first) in notes.variations_with(best).rev() {
            let line = moves_from(notes.tree, first);
            let is_as_added = receipt.is_none_or(|receipt| receipt.line_len == line.len());
            if is_as_added && has_no_notes(notes.tree, first) && self.whole_notes.insert(index) {
                self.advice.line = line;
                break;
            }
        }
    }

    /// Says whether there is a verdict, and Lichess gave every one.
    pub(super) fn is_by_lichess(&self) -> bool {
        !self.styles.is_empty() && self.styles.iter().all(|&style| style == Style::Lichess)
    }

    /// Returns the better line, or else the better move alone. It is empty if no verdict gives either.
    pub fn better_line(self) -> Vec<AnyMove> {
        if self.advice.line.is_empty() { Vec::from_iter(self.advice.best) } else { self.advice.line }
    }

    /// Takes the verdicts out of the notes in which they were found.
    pub(super) fn remove_from(mut self, notes: &mut Vec<Note>) {
        for (index, ranges) in self.comment_parts {
            if let Note::Comment(comment) = &mut notes[index] {
                *comment = without_ranges(comment, ranges).unwrap_or_default();
                if comment.is_empty() {
                    self.whole_notes.insert(index);
                }
            }
        }
        for index in self.whole_notes.into_iter().rev() {
            notes.remove(index);
        }
    }
}

/// Says whether nobody has commented on a variation, marked a move of it or branched from it.
fn has_no_notes(tree: &Tree, first: NodeId) -> bool {
    tree.introduction(first).is_empty() && nodes_from(tree, first).all(|node| tree.notes(node).is_empty())
}

/// A remark that is worded as a verdict, with what stands around it.
struct Candidate<'a> {
    remark: Remark<'a>,
    /// The index of its comment among the move's notes.
    note: usize,
    comment: &'a str,
    range: Range<usize>,
    /// The better move, if the remark names a legal one.
    best: Option<AnyMove>,
}

impl<'a> Candidate<'a> {
    fn new(found: Found<Remark<'a>>, note: usize, comment: &'a str, position: &AnyPosition) -> Candidate<'a> {
        let best = found.item.best.and_then(|spelt| legal_move_spelt(position, spelt));
        Candidate { remark: found.item, note, comment, range: found.range, best }
    }

    /// Returns the value of the command of this name, if it stands right before the remark.
    fn command_before(&self, name: &str) -> Option<&'a str> {
        let before = self.comment[..self.range.start].trim_end();
        let last = commands(before).last()?;
        (last.name == name && last.range.end == before.len()).then_some(last.value)
    }

    fn ends_comment(&self) -> bool {
        self.comment[self.range.end..].trim().is_empty()
    }

    fn is_whole_comment(&self) -> bool {
        self.ends_comment() && self.comment[..self.range.start].trim().is_empty()
    }
}

/// Finds the legal move that people spell so. Programs differ on the signs for check, and on the letter of a pawn.
fn legal_move_spelt(position: &AnyPosition, spelt: &str) -> Option<AnyMove> {
    fn plain(spelt: &str) -> &str {
        spelt.trim_start_matches('P').trim_end_matches(['+', '#'])
    }
    position
        .legal_moves()
        .into_iter()
        .find(|&legal| plain(&choice(position, legal, Spelling::HUMAN)) == plain(spelt))
}

/// The notes on one move, with the remarks among them that may be verdicts.
struct MoveNotes<'a> {
    tree: &'a Tree,
    notes: &'a [Note],
    candidates: Vec<Candidate<'a>>,
    has_receipt: bool,
}

impl MoveNotes<'_> {
    fn is_by_analysis(&self, candidate: &Candidate) -> bool {
        if candidate.remark.style == Style::Lichess {
            // kifu removes Lichess's remarks when it adds its own, so one that is left before a receipt is a person's.
            let is_kept = self
                .candidates
                .iter()
                .any(|later| later.note > candidate.note && self.receipt_of(later).is_some());
            return candidate.best.is_some() && self.glyph_of(candidate).is_some() && !is_kept;
        }
        if self.has_receipt {
            return self.receipt_of(candidate).is_some();
        }
        // kifu 0.2 wrote no receipt, and other programs may drop or move the commands of a comment.
        let has_line = candidate.best.is_some_and(|best| self.variations_with(best).next().is_some());
        let is_complete = has_line && self.glyph_of(candidate).is_some();
        // Each time that 0.2 analysed a record again, it took the evaluation out of its earlier comment.
        let is_repeated = candidate.is_whole_comment()
            && self
                .candidates
                .iter()
                .any(|later| later.note > candidate.note && self.follows_evaluation(later));
        self.follows_evaluation(candidate) || is_complete || is_repeated
    }

    /// Says whether a remark stands as kifu 0.2 wrote it, right after its evaluation.
    fn follows_evaluation(&self, candidate: &Candidate) -> bool {
        // The words "A blunder." alone may well open a person's comment.
        let is_bare_verdict = candidate.ends_comment() && self.notes.iter().any(is_judging_glyph);
        candidate.command_before(EVAL).is_some() && (candidate.best.is_some() || is_bare_verdict)
    }

    /// Returns the receipt that came with a remark.
    fn receipt_of(&self, candidate: &Candidate) -> Option<Receipt> {
        if candidate.remark.style != Style::Kifu {
            return None;
        }
        let mut kifus = self.candidates.iter().filter(|other| other.remark.style == Style::Kifu);
        if kifus.clone().any(|other| other.command_before(Receipt::NAME).is_some()) {
            return candidate.command_before(Receipt::NAME).map(Receipt::parse);
        }
        // Another program has parted the receipt from its remark, which came after those that people had written.
        let last = kifus.rfind(|other| other.best.is_some())?;
        if !std::ptr::eq(last, candidate) {
            return None;
        }
        let mut all_commands = self.notes.iter().filter_map(Note::text).flat_map(commands);
        all_commands
            .find(|command| command.name == Receipt::NAME && command.value != Receipt::BEST)
            .map(|command| Receipt::parse(command.value))
    }

    /// Returns the index of the glyph that says what a remark says.
    fn glyph_of(&self, candidate: &Candidate) -> Option<usize> {
        let judgements = candidate.remark.judgement.as_ref().map_or(Judgement::ALL, std::slice::from_ref);
        self.notes
            .iter()
            .position(|note| judgements.iter().any(|judgement| *note == Note::Glyph(judgement.glyph())))
    }

    /// Returns the index and the first node of each variation that opens with this move.
    fn variations_with(&self, first_move: AnyMove) -> impl DoubleEndedIterator<Item = (usize, NodeId)> {
        self.notes.iter().enumerate().filter_map(move |(index, note)| {
            let first = note.variation()?.first;
            (self.tree.played(first) == Some(first_move)).then_some((index, first))
        })
    }
}
