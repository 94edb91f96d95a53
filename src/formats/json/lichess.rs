//! Lichess's lists `clocks` and `analysis`, which become comments, glyphs and variations as they are in its PGN.
//!
//! A list that cannot be put on the moves in full stays a tag, so that nothing in it is lost.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::document::{Document, unquoted};
use super::entries::Entry;
use super::likely_game::LikelyGame;
use super::main_line::MainLine;
use crate::facts::TimeControl;
use crate::games::GameKind;
use crate::model::{Code, ParsedRecord, Span, TokenKind, tag};
use crate::text::{plural, single_spaced};

pub const CLOCKS: &str = "clocks";
pub const ANALYSIS: &str = "analysis";

/// The tag for the clock that was running when a game ended without a move, as it does by resignation.
const FINAL_CLOCK: &str = "FinalClock";

/// The engine's view of the position after a move, and of the move if it was a poor one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MoveAnalysis<'a> {
    /// White's lead in centipawns.
    eval: Option<i32>,
    /// The moves until mate, negative if White is mated.
    mate: Option<i32>,
    best: Option<Cow<'a, str>>,
    /// The line that opens with the best move.
    variation: Option<Cow<'a, str>>,
    judgment: Option<Judgment<'a>>,
}

#[derive(Deserialize)]
struct Judgment<'a> {
    name: Cow<'a, str>,
    comment: Option<Cow<'a, str>>,
}

/// One of the two lists, with an item for each move from the first on.
struct MoveList<T> {
    items: Vec<Option<T>>,
    /// The start of the list in the source.
    span: Span,
}

impl<T> MoveList<T> {
    fn get(&self, index: usize) -> Option<&T> {
        self.items.get(index)?.as_ref()
    }
}

impl<T> Default for MoveList<T> {
    fn default() -> Self {
        MoveList { items: Vec::new(), span: Span::default() }
    }
}

/// Puts the lists on the record's moves, and returns those that must be kept as tags.
/// The record must have its moves and its time control.
pub fn put_on_moves<'e>(
    document: &Document,
    entries: &[&'e Entry<'e>],
    record: &mut ParsedRecord,
) -> Vec<&'e Entry<'e>> {
    let is_of_chess = || LikelyGame::of(record.view(document.source)).may_be_chess();
    if entries.is_empty() || record.faults.error.is_some() || !is_of_chess() {
        return entries.to_vec();
    }
    let commented = Commented::in_record(record, document.source);
    let line = MainLine::take(record, document.source, GameKind::Chess);
    let mut reader = ListReader { document, record, move_count: line.move_count(), kept: Vec::new() };
    let mut clocks = MoveList::default();
    let mut analysis = MoveList::default();
    for &entry in entries {
        let is_clocks = entry.key.eq_ignore_ascii_case(CLOCKS);
        if is_clocks && !commented.has_clocks {
            clocks = reader.read_clocks(entry).unwrap_or_default();
        } else if !is_clocks && !commented.has_evaluations {
            analysis = reader.read_analysis(entry).unwrap_or_default();
        } else {
            reader.kept.push(entry);
        }
    }
    let kept = reader.kept;
    line.put_back_opening(record);
    for index in 0..line.move_count() {
        annotate_move(&line, index, &clocks, &analysis, record);
    }
    kept
}

/// The facts that the comments of a whole game already give. They count before the lists.
struct Commented {
    has_clocks: bool,
    has_evaluations: bool,
}

impl Commented {
    fn in_record(record: &ParsedRecord, source: &[u8]) -> Commented {
        let view = record.view(source);
        let has = |command: &str| {
            let mut comments = record.tokens.iter().filter(|token| token.kind == TokenKind::Comment);
            comments.any(|comment| view.string(comment.text).contains(command))
        };
        Commented { has_clocks: has("[%clk "), has_evaluations: has("[%eval ") }
    }
}

struct ListReader<'a, 'e> {
    document: &'a Document<'a>,
    record: &'a mut ParsedRecord,
    move_count: usize,
    kept: Vec<&'e Entry<'e>>,
}

impl<'e> ListReader<'_, 'e> {
    fn read_clocks(&mut self, entry: &'e Entry<'e>) -> Option<MoveList<u32>> {
        let Some(items) = whole_numbers(entry.json) else {
            return self.refuse(entry, "is not a list of hundredths of a second");
        };
        let clocks = MoveList { items, span: self.start_of(entry) };
        let control = self.record.view(self.document.source).known_tag(tag::TIME_CONTROL);
        match (clocks.items.iter().flatten().next(), control.as_deref().and_then(TimeControl::parse)) {
            (Some(&first), Some(control)) if !fits(first, &control) => {
                return self.refuse(entry, "does not fit the time control as hundredths of a second");
            }
            (Some(_), None) => {
                self.warn(entry, "is read as hundredths of a second, though no time control confirms that");
            }
            _ => {}
        }
        if clocks.items.len() > self.move_count + 1 {
            self.keep_overlong(entry, clocks.items.len());
        } else if let Some(&last) = clocks.get(self.move_count) {
            self.record.store_tag(FINAL_CLOCK, spell_clock(last), clocks.span);
        }
        Some(clocks)
    }

    fn read_analysis(&mut self, entry: &'e Entry<'e>) -> Option<MoveList<MoveAnalysis<'e>>> {
        // Other programs keep all kinds of things under this key.
        if !entry.json.starts_with('[')
            || !["\"eval\"", "\"mate\""].iter().any(|key| entry.json.contains(key))
        {
            self.kept.push(entry);
            return None;
        }
        let Ok(items) = serde_json::from_str::<Vec<Option<MoveAnalysis>>>(entry.json) else {
            return self.refuse(entry, "is not as Lichess writes it");
        };
        if items.len() > self.move_count {
            self.keep_overlong(entry, items.len());
        }
        Some(MoveList { items, span: self.start_of(entry) })
    }

    fn refuse<T>(&mut self, entry: &'e Entry<'e>, reason: &str) -> Option<T> {
        self.warn(entry, &format!("{reason}, so it is only kept as a tag"));
        self.kept.push(entry);
        None
    }

    fn keep_overlong(&mut self, entry: &'e Entry<'e>, len: usize) {
        let moves = plural(self.move_count as u64, "move");
        self.warn(entry, &format!("has {len} items for {moves}, so it is kept as a tag too"));
        self.kept.push(entry);
    }

    fn warn(&mut self, entry: &Entry, complaint: &str) {
        self.record.fault(Code::OddTag, format!("\"{}\" {complaint}", entry.key), self.start_of(entry));
    }

    fn start_of(&self, entry: &Entry) -> Span {
        self.document.span(&entry.json[..1])
    }
}

/// Reads a list of whole numbers and nulls. A data frame may have written a number as `300.0` or as a string.
fn whole_numbers(json: &str) -> Option<Vec<Option<u32>>> {
    let items: Vec<Option<&RawValue>> = serde_json::from_str(json).ok()?;
    let read = |item: &RawValue| {
        let text = unquoted(item.get());
        text.strip_suffix(".0").unwrap_or(text).parse().ok()
    };
    let mut numbers = Vec::new();
    for item in items {
        numbers.push(match item {
            Some(item) => Some(read(item)?),
            None => None,
        });
    }
    Some(numbers)
}

/// Says whether a first clock is in hundredths, and not in a unit that is ten or more times larger or smaller.
fn fits(hundredths: u32, control: &TimeControl) -> bool {
    /// A player may give up half of the time, or be given more than the opponent.
    const LEEWAY: f64 = 5.0;
    /// Lichess gives a few seconds even where the time control has none.
    const LEAST_SECONDS: f64 = 3.0;
    let longest = control.time_for(1).0.max(LEAST_SECONDS) * LEEWAY;
    (control.time_at_start().0 / LEEWAY..=longest).contains(&(f64::from(hundredths) / 100.0))
}

/// Puts a move back in the record, with what the lists say of it.
fn annotate_move(
    line: &MainLine,
    index: usize,
    clocks: &MoveList<u32>,
    analysis: &MoveList<MoveAnalysis>,
    record: &mut ParsedRecord,
) {
    let tokens = line.tokens_of(index);
    let first_remark =
        tokens.iter().position(|token| matches!(token.kind, TokenKind::Comment | TokenKind::Open));
    let (with_glyphs, remarks) = tokens.split_at(first_remark.unwrap_or(tokens.len()));
    let analysed = analysis.get(index);
    let judgment = analysed.and_then(|analysed| analysed.judgment.as_ref());

    record.tokens.extend(with_glyphs);
    if let Some(glyph) = judgment.and_then(Judgment::glyph)
        && !with_glyphs.iter().any(|token| token.kind == TokenKind::Glyph(glyph))
    {
        record.push_stored(TokenKind::Glyph(glyph), "", analysis.span);
    }
    let mut parts = Vec::new();
    parts.extend(analysed.and_then(MoveAnalysis::eval_command));
    parts.extend(clocks.get(index).map(|&clock| format!("[%clk {}]", spell_clock(clock))));
    parts.extend(judgment.map(|judgment| judgment.words().to_owned()));
    if !parts.is_empty() {
        let span = if analysed.is_some() { analysis.span } else { clocks.span };
        record.push_stored(TokenKind::Comment, single_spaced(parts.join(" ").as_bytes()), span);
    }
    record.tokens.extend(remarks);
    if let Some(better_line) = analysed.and_then(MoveAnalysis::better_line) {
        add_variation(better_line, analysis.span, record);
    }
}

fn add_variation(moves: &str, span: Span, record: &mut ParsedRecord) {
    record.push_stored(TokenKind::Open, "", span);
    for word in moves.split_whitespace() {
        record.push_stored(TokenKind::Moves, word, span);
    }
    record.push_stored(TokenKind::Close, "", span);
}

impl MoveAnalysis<'_> {
    fn eval_command(&self) -> Option<String> {
        match (self.mate, self.eval) {
            (Some(moves), _) => Some(format!("[%eval #{moves}]")),
            (None, Some(centipawns)) => Some(format!("[%eval {:.2}]", f64::from(centipawns) / 100.0)),
            (None, None) => None,
        }
    }

    fn better_line(&self) -> Option<&str> {
        [&self.variation, &self.best]
            .into_iter()
            .flatten()
            .map(|line| line.trim())
            .find(|line| !line.is_empty())
    }
}

impl Judgment<'_> {
    /// Returns the glyph `?!`, `?` or `??`.
    fn glyph(&self) -> Option<u8> {
        match self.name.trim().to_ascii_lowercase().as_str() {
            "inaccuracy" => Some(6),
            "mistake" => Some(2),
            "blunder" => Some(4),
            _ => None,
        }
    }

    fn words(&self) -> &str {
        self.comment.as_deref().unwrap_or(&self.name).trim()
    }
}

/// Spells hundredths of a second as `0:02:58.5`, with no more decimals than they need.
fn spell_clock(hundredths: u32) -> String {
    let seconds = hundredths / 100;
    let fraction = format!(".{:02}", hundredths % 100);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
