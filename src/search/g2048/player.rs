//! The computer's play of 2048.

use super::expectimax::expected_rating;
use super::forecast::{forecasts, is_known};
use crate::games::g2048::{Direction, G2048, Position, Turn, spawn};
use crate::games::{RandomPlay, Rng, SpawnOptions};
use crate::search::level::Level;

/// The number of slides that each level looks ahead by the rule of thumb.
const RATING_DEPTHS: [u32; 5] = [1, 2, 3, 4, 5];
/// The number of slides that each level looks ahead by the network. Any depth would be too strong for the first two.
const NETWORK_DEPTHS: [Option<u32>; 5] = [None, None, Some(1), Some(2), Some(3)];

/// Returns the slide that a level chooses, followed by a random new tile. There is none once the game is over.
pub fn turn(
    position: &Position,
    level: Level,
    spawn_options: SpawnOptions,
    rng: &mut impl Rng,
) -> Option<Turn> {
    let Some(rating_depth) = level.pick(RATING_DEPTHS) else {
        return G2048::random_move(position, spawn_options, rng);
    };
    let four_odds = spawn_options.four_odds as f32;
    let direction = match level.pick(NETWORK_DEPTHS).flatten() {
        Some(depth) if is_known(position) => forecasts(position, depth, four_odds).first()?.direction,
        _ => best_rated(position, rating_depth, four_odds)?,
    };
    let (square, tile) = spawn(&position.slid(direction)?, spawn_options, rng)?;
    Some(Turn { direction, square, tile })
}

/// Returns the slide with the best expected rating.
fn best_rated(position: &Position, depth: u32, four_odds: f32) -> Option<Direction> {
    let rated =
        position.slides().map(|(direction, slid)| (direction, expected_rating(&slid, depth, four_odds)));
    let (direction, _) = rated.max_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(direction)
}
