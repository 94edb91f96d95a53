//! Searches of 2048 that take the best slide and the mean over new tiles in turn.
//!
//! Each begins at a board that has just slid and awaits its new tile. `four_odds` is the chance that this is a 4.

use foldhash::HashMap;

use super::rating::rate;
use crate::games::g2048::{Exponent, NewTile, Position};

/// A board that cannot slide loses this much, which puts it below any board that can.
const STUCK_PENALTY: f32 = 3e6;
/// A chance above this is so nearly certain that no safer slide is looked for.
const SAFE_ENOUGH: f32 = 0.9999;

/// Returns the expected rating after `depth - 1` more slides.
pub fn expected_rating(slid: &Position, depth: u32, four_odds: f32) -> f32 {
    // With much room there is no danger, and there are a great many cases, so the search is cut short.
    let depth = match slid.empty_squares().count() {
        ..=5 => depth,
        6..=15 => depth.min(2),
        _ => 1,
    };
    if depth <= 1 {
        return rate(slid);
    }
    mean_over_new_tiles(slid, four_odds, |position| best_rating(position, depth - 1, four_odds))
}

/// Returns the expected rating of the best slide from a position.
fn best_rating(position: &Position, depth: u32, four_odds: f32) -> f32 {
    let ratings = position.slides().map(|(_, slid)| expected_rating(&slid, depth, four_odds));
    ratings.reduce(f32::max).unwrap_or_else(|| rate(position) - STUCK_PENALTY)
}

/// The answers that a search has found so far. Different new tiles often slide to the same board.
#[derive(Default)]
pub struct Answers(HashMap<Question, f32>);

/// A packed board, and the number of slides for which it is searched.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    board: u64,
    depth: u32,
}

impl Answers {
    /// Returns the answer for a board at a depth. `search` finds it, unless it was kept. Only packed boards are kept.
    pub fn get_or_search(
        &mut self,
        slid: &Position,
        depth: u32,
        search: impl FnOnce(&mut Answers) -> f32,
    ) -> f32 {
        let Some(board) = slid.packed() else { return search(self) };
        let question = Question { board, depth };
        if let Some(&answer) = self.0.get(&question) {
            return answer;
        }
        let answer = search(self);
        self.0.insert(question, answer);
        answer
    }
}

/// Returns the chance of making `slides` more slides, with the safest play.
pub fn survival(slid: &Position, slides: u32, four_odds: f32, answers: &mut Answers) -> f32 {
    if has_room_for(slid, slides) {
        return 1.0;
    }
    answers.get_or_search(slid, slides, |answers| {
        mean_over_new_tiles(slid, four_odds, |position| best_survival(position, slides, four_odds, answers))
    })
}

/// Each slide needs one new tile, and a board with an empty square can always slide.
fn has_room_for(slid: &Position, slides: u32) -> bool {
    slid.empty_squares().nth(slides as usize).is_some()
}

/// Returns the same chance for a position that has its new tile. `slides` counts the slide from it too.
fn best_survival(position: &Position, slides: u32, four_odds: f32, answers: &mut Answers) -> f32 {
    if position.slides().any(|(_, slid)| has_room_for(&slid, slides - 1)) {
        return 1.0;
    }
    let mut best = 0.0;
    for (_, slid) in position.slides() {
        best = survival(&slid, slides - 1, four_odds, answers).max(best);
        if best > SAFE_ENOUGH {
            break;
        }
    }
    best
}

/// Returns the mean of `value` over the tiles that may appear, each weighted by its odds.
pub fn mean_over_new_tiles(slid: &Position, four_odds: f32, mut value: impl FnMut(&Position) -> f32) -> f32 {
    let mut sum = 0.0;
    let mut squares = 0.0;
    for square in slid.empty_squares() {
        for (tile, odds) in [(NewTile::Two, 1.0 - four_odds), (NewTile::Four, four_odds)] {
            if odds > 0.0 {
                let mut position = *slid;
                position.put(square, tile as Exponent);
                sum += odds * value(&position);
            }
        }
        squares += 1.0;
    }
    sum / squares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::g2048::G2048;
    use crate::games::{GameKind, Notate};

    #[test]
    fn survival_is_the_share_of_new_tiles_that_leave_a_slide() {
        // Only a 4 on the empty square can merge.
        let slid = G2048::setup(GameKind::G2048, Some("8,16/4,0"), None).unwrap().position;
        assert!((survival(&slid, 1, 0.1, &mut Answers::default()) - 0.1).abs() < 1e-6);
        assert_eq!(survival(&slid, 0, 0.1, &mut Answers::default()), 1.0);
    }
}
