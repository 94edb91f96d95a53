//! A player's accuracy in one game, from 0 to 100, by the formula that Lichess publishes.
//!
//! Each move is rated by the winning chances that it gives up. The game's figure lies halfway between two means of
//! those ratings: one that stresses the game's sharp phases, and a harmonic one that stresses the worst moves.

use std::ops::RangeInclusive;

use super::judged_move::JudgedMove;
use crate::model::Side;
use crate::search::any::{for_mover, start_value};
use crate::search::{Valuation, Worth};

/// The sharpness of a game is measured over a tenth of its positions, within these bounds.
const WINDOW_SIZES: RangeInclusive<usize> = 2..=8;
const LEAST_WEIGHT: f64 = 0.5;
const GREATEST_WEIGHT: f64 = 12.0;

struct RatedMove {
    accuracy: f64,
    /// The weight is greater where the chances swing more.
    weight: f64,
}

/// Returns a side's accuracy, if the game has winning chances and most moves of that side can be rated.
pub fn accuracy(moves: &[JudgedMove], side: Side) -> Option<f64> {
    let first = moves.first()?;
    let valuation = first.valuation();
    let moves = without_mate(moves, valuation);
    // Lichess gives the usual start one value, whatever an engine says of it.
    let start = first.before.map(|before| start_value(&first.position).map_or(before, Worth::estimate));

    // The first player's chances at the start, and after each move.
    let mut chances = vec![start.and_then(|start| valuation.win_percent(start.value))];
    for judged in moves {
        chances.push(judged.after.and_then(|after| valuation.win_percent(after.value)));
    }

    let own_moves = Vec::from_iter(moves.iter().filter(|judged| judged.side == Some(side)));
    let mut rated = Vec::new();
    for judged in &own_moves {
        let before = if judged.ply == 1 { start } else { judged.before };
        let movers_chances =
            |worth: Option<Worth>| valuation.win_percent(for_mover(&judged.position, worth?.value));
        if let Some(before) = movers_chances(before)
            && let Some(after) = movers_chances(judged.after)
        {
            rated.push(RatedMove {
                accuracy: move_accuracy(before - after),
                weight: weight(&chances, judged.ply),
            });
        }
    }
    if 2 * rated.len() <= own_moves.len() {
        return None;
    }
    Some(f64::midpoint(weighted_mean(&rated), harmonic_mean(&rated)))
}

/// Leaves out a last move that mates, as Lichess does.
fn without_mate(moves: &[JudgedMove], valuation: Valuation) -> &[JudgedMove] {
    match moves.split_last() {
        Some((last, earlier)) if last.after.is_some_and(|after| valuation.is_mated(after.value)) => earlier,
        _ => moves,
    }
}

/// Rates a move that lowers its player's winning chances by so many percentage points.
fn move_accuracy(points_lost: f64) -> f64 {
    const SCALE: f64 = 103.166_81;
    const DECAY: f64 = 0.043_544_154;
    const OFFSET: f64 = 3.166_925;
    /// Every move gets this much more, because no analysis is perfect.
    const BONUS: f64 = 1.0;
    (SCALE * (-DECAY * points_lost).exp() - OFFSET + BONUS).clamp(0.0, 100.0)
}

/// Returns the standard deviation of the chances in the window that ends after move `ply`.
/// The moves that come too early for that share the game's first window.
fn weight(chances: &[Option<f64>], ply: usize) -> f64 {
    let moves = chances.len() - 1;
    let size = (moves / 10).clamp(*WINDOW_SIZES.start(), *WINDOW_SIZES.end());
    let first = (ply + 1).saturating_sub(size);
    let known = Vec::from_iter(chances[first..first + size].iter().flatten().copied());
    let count = known.len() as f64;
    let mean = known.iter().sum::<f64>() / count;
    let variance = known.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / count;
    variance.sqrt().clamp(LEAST_WEIGHT, GREATEST_WEIGHT)
}

fn weighted_mean(rated: &[RatedMove]) -> f64 {
    let sum: f64 = rated.iter().map(|each| each.accuracy * each.weight).sum();
    let weights: f64 = rated.iter().map(|each| each.weight).sum();
    sum / weights
}

/// A move counts as at least 1 here, because a single 0 would make the whole mean 0.
fn harmonic_mean(rated: &[RatedMove]) -> f64 {
    let reciprocals: f64 = rated.iter().map(|each| 1.0 / each.accuracy.max(1.0)).sum();
    rated.len() as f64 / reciprocals
}
