//! The values of all the slides of a position, by deeper and deeper searches.

use super::{HORIZON, evaluate_position};
use crate::games::AnyMove;
use crate::games::g2048::{G2048, Position};
use crate::search::appraisal::{Appraisal, AppraisedMove, Listener, Measure};
use crate::search::effort::Lines;
use crate::search::engine::Limit;
use crate::search::game::Search;
use crate::search::horizon::Horizon;
use crate::search::searchers::Settings;

/// Values each legal slide as analysis does, at each depth up to its greatest.
pub fn appraise(position: &Position, settings: &Settings, listener: &Listener) {
    let deepest = settings.depth().unwrap_or(u32::MAX).clamp(1, G2048::GREATEST_DEPTH);
    let is_new = |depth: &u32| listener.known.iter().all(|known| known.horizon < Horizon::Depth(*depth));
    for depth in (deepest.min(2)..=deepest).filter(is_new) {
        if listener.stop.is_raised() {
            return;
        }
        let appraisal = appraise_at(position, depth);
        let can_improve = appraisal.measure == Measure::ExpectedScore;
        (listener.report)(appraisal);
        if !can_improve {
            return;
        }
    }
}

fn appraise_at(position: &Position, depth: u32) -> Appraisal {
    let settings = Settings { lines: Lines::All, limit: Some(Limit::Depth(depth)), ..Settings::default() };
    let evaluation = evaluate_position(position, None, &settings);
    let measure = match evaluation.expected {
        Some(_) => Measure::ExpectedScore,
        None => Measure::ChanceOfLasting { slides: HORIZON },
    };
    let mut moves = Vec::new();
    for valued in evaluation.valued_moves {
        let choice = AnyMove::new::<G2048>(valued.choice);
        moves.push(AppraisedMove::new(choice, valued.worth, Horizon::Depth(depth)));
    }
    Appraisal { measure, moves, why_incomplete: None }
}
