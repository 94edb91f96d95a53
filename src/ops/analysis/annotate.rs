//! A review, written into its record as evaluations, glyphs and variations.

use super::review::Review;
use crate::games::{Players, Spelling};
use crate::replay::{Item, RecordMut};
use crate::search::{Judgement, Search};

/// An evaluation replaces the one that the move had. A move that already has a `!` or a `?` keeps it.
pub fn annotate<G: Search>(record: &mut RecordMut<G>, review: &Review<G>) {
    let (mut depth, mut has_glyph) = (0, vec![false; review.verdicts.len() + 1]);
    for (ply, item) in std::mem::take(&mut record.replay.annotations) {
        let mut kept = Some(item);
        match item {
            Item::Open => depth += 1,
            Item::Close => depth -= 1,
            Item::Glyph(1..=6) if depth == 0 => has_glyph[ply] = true,
            Item::Comment(comment) if depth == 0 && ply > 0 && review.verdicts[ply - 1].after.is_some() => {
                kept = record.without_command(comment, "eval").map(Item::Comment);
            }
            _ => {}
        }
        record.replay.annotations.extend(kept.map(|item| (ply, item)));
    }
    for verdict in &review.verdicts {
        let mut remarks = Vec::new();
        // A mate on the board has no evaluation.
        if let Some(after) = verdict.after.filter(|&after| G::mate(after) != Some(0)) {
            let shown = G::show(after);
            // Where some values are exact, the estimates are told by their fraction.
            let fraction = if verdict.is_after_exact || !G::HAS_EXACT_VALUES { "" } else { ".0" };
            remarks
                .push(format!("[%eval {}{fraction}]", shown.trim_start_matches('+').trim_end_matches('%')));
        }
        if let Some(judgement) = verdict.judgement {
            let how = if verdict.is_exact || !G::HAS_EXACT_VALUES { "" } else { ", by estimate" };
            let name = match judgement {
                Judgement::Inaccuracy => "An inaccuracy",
                Judgement::Mistake => "A mistake",
                Judgement::Blunder => "A blunder",
            };
            remarks.push(format!("{name}{how}."));
            remarks.extend(verdict.best_choice(Spelling::HUMAN).map(|best| format!("Best was {best}.")));
            if !has_glyph[verdict.ply] {
                record.add_glyph(verdict.ply, judgement.glyph());
            }
        }
        if !remarks.is_empty() {
            record.add_comment(verdict.ply, &remarks.join(" "));
        }
        // A variation of a game for one would have to invent what chance decides.
        if G::PLAYERS != Players::One {
            record.add_variation(verdict.ply, verdict.better_line());
        }
    }
}
