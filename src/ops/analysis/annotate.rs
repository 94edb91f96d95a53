//! A review, written into its record's tree as evaluations, glyphs and variations.

use std::ops::RangeInclusive;

use super::judged_move::JudgedMove;
use super::review::Review;
use crate::facts::without_command;
use crate::games::{Players, Spelling, players};
use crate::search::Judgement;
use crate::tree::{NodeId, Note, Tree};

/// The glyphs that judge a move: `!`, `?`, `!!`, `??`, `!?` and `?!`.
const JUDGING_GLYPHS: RangeInclusive<u8> = 1..=6;

/// Adds a review to the tree of its record.
///
/// An evaluation replaces the one that the move had. A move that already has a `!` or a `?` keeps it.
pub fn annotate(tree: &mut Tree, review: &Review) {
    // A variation of a game for one would have to invent what chance decides.
    let can_have_variations = players(review.game) != Players::One;
    for judged in &review.moves {
        let node = tree.main_line()[judged.ply];
        if judged.after.is_some() {
            remove_evaluations(tree.notes_mut(node));
        }
        if let Some(judgement) = judged.judgement()
            && !tree.notes(node).iter().any(is_judging_glyph)
        {
            tree.add_glyph(node, judgement.glyph());
        }
        let remarks = remarks(judged);
        if !remarks.is_empty() {
            tree.add_comment(node, &remarks.join(" "));
        }
        if can_have_variations && judged.judgement().is_some() {
            tree.add_variation(node, judged.best.iter().copied());
        }
    }
    if let Some(position) = &review.position {
        tree.add_comment(NodeId::START, &position.remark());
    }
}

fn is_judging_glyph(note: &Note) -> bool {
    matches!(note, Note::Glyph(glyph) if JUDGING_GLYPHS.contains(glyph))
}

/// Takes `[%eval]` out of each comment, and drops a comment that had nothing else.
fn remove_evaluations(notes: &mut Vec<Note>) {
    notes.retain_mut(|note| {
        let Note::Comment(text) = note else { return true };
        let Some(rest) = without_command(text, "eval") else { return true };
        *text = rest;
        !text.is_empty()
    });
}

/// Returns the parts of the comment on a move: its evaluation, and what was wrong with it.
fn remarks(judged: &JudgedMove) -> Vec<String> {
    let mut remarks = Vec::new();
    if let Some(command) = eval_command(judged) {
        remarks.push(command);
    }
    if let Some(judgement) = judged.judgement() {
        let name = match judgement {
            Judgement::Inaccuracy => "An inaccuracy",
            Judgement::Mistake => "A mistake",
            Judgement::Blunder => "A blunder",
        };
        let needs_caution = judged.valuation().has_exact_values && !judged.is_exact();
        let caution = if needs_caution { ", by estimate" } else { "" };
        remarks.push(format!("{name}{caution}."));
        if let Some(best) = judged.best_choice(Spelling::HUMAN) {
            remarks.push(format!("Best was {best}."));
        }
    }
    remarks
}

/// Returns the `[%eval]` of the position after a move. A mate on the board has none.
fn eval_command(judged: &JudgedMove) -> Option<String> {
    let valuation = judged.valuation();
    let after = judged.after?;
    if valuation.is_mated(after.value) {
        return None;
    }
    let shown = valuation.show(after.value);
    let number = shown.trim_start_matches('+').trim_end_matches('%');
    // Where some values are exact, the estimates are told by their fraction.
    let fraction = if valuation.needs_mark(after) { ".0" } else { "" };
    Some(format!("[%eval {number}{fraction}]"))
}
