//! A review, written into its record's tree as evaluations, glyphs and variations.

use super::review::{Review, Verdict};
use crate::facts::without_command;
use crate::games::{AnyMove, Players, Spelling};
use crate::search::{Judgement, Search};
use crate::tree::{Note, Tree};

/// An evaluation replaces the one that the move had. A move that already has a `!` or a `?` keeps it.
pub fn annotate<G: Search>(tree: &mut Tree, review: &Review<G>) {
    for verdict in &review.verdicts {
        let node = tree.main_line()[verdict.ply];
        if verdict.after.is_some() {
            remove_evaluations(tree.notes_mut(node));
        }
        let is_judged_already = tree.notes(node).iter().any(|note| matches!(note, Note::Glyph(1..=6)));
        if let Some(judgement) = verdict.judgement
            && !is_judged_already
        {
            tree.add_glyph(node, judgement.glyph());
        }
        let remarks = remarks(verdict);
        if !remarks.is_empty() {
            tree.add_comment(node, &remarks.join(" "));
        }
        // A variation of a game for one would have to invent what chance decides.
        if G::PLAYERS != Players::One {
            tree.add_variation(node, verdict.better_line().iter().map(|&played| AnyMove::new::<G>(played)));
        }
    }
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
fn remarks<G: Search>(verdict: &Verdict<G>) -> Vec<String> {
    let mut remarks = Vec::new();
    // A mate on the board has no evaluation.
    if let Some(after) = verdict.after.filter(|&after| G::mate(after) != Some(0)) {
        let shown = G::show(after);
        let number = shown.trim_start_matches('+').trim_end_matches('%');
        // Where some values are exact, the estimates are told by their fraction.
        let fraction = if verdict.is_after_exact || !G::HAS_EXACT_VALUES { "" } else { ".0" };
        remarks.push(format!("[%eval {number}{fraction}]"));
    }
    if let Some(judgement) = verdict.judgement {
        let how = if verdict.is_exact || !G::HAS_EXACT_VALUES { "" } else { ", by estimate" };
        let name = match judgement {
            Judgement::Inaccuracy => "An inaccuracy",
            Judgement::Mistake => "A mistake",
            Judgement::Blunder => "A blunder",
        };
        remarks.push(format!("{name}{how}."));
        if let Some(best) = verdict.best_choice(Spelling::HUMAN) {
            remarks.push(format!("Best was {best}."));
        }
    }
    remarks
}
