//! 2048, judged by expectimax. A position's value is the chance, in percent, of lasting the next few slides.

mod expectimax;
mod rating;

use std::cmp::Ordering;

use expectimax::{expected_rating, survival};

use super::evaluation::{Evaluation, GraphRange, Value, Worth};
use super::game::Search;
use super::judgement::{Cost, Judgement, Thresholds};
use super::level::Level;
use super::searchers::Searchers;
use crate::games::g2048::{Direction, G2048, NewTile, Position, Turn, spawn};
use crate::games::{Line, Notate, RandomPlay, Rng, SpawnOptions, Spelling};

/// The number of further slides that a position must last.
const HORIZON: u32 = 6;
const USUAL_DEPTH: u32 = 2;
const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 3, 4, 5];
const THRESHOLDS: Thresholds<Value> = Thresholds { inaccuracy: 5, mistake: 15, blunder: 30 };
/// These are percentages of the points that were still to come.
const SHARE_THRESHOLDS: Thresholds<i64> = Thresholds { inaccuracy: 5, mistake: 15, blunder: 30 };
const EVEN_CHANCE: Value = 50;

impl Search for G2048 {
    const UNIT: &'static str = "percentage points";
    const GREATEST_DEPTH: u32 = 4;
    const GRAPH_RANGE: GraphRange = GraphRange { low: 0, high: 100 };

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G2048>,
        plies: usize,
        position: &Position,
    ) -> Result<Option<Evaluation<Turn>>, String> {
        let depth = searchers.settings.depth().unwrap_or(USUAL_DEPTH).min(Self::GREATEST_DEPTH);
        let slides = value_slides(position, depth);
        let Some(best) = slides.iter().max_by(|a, b| a.compare(b)) else {
            return Ok(Some(Evaluation::exact(0, Vec::new())));
        };
        let mut evaluation = Evaluation::estimate(best.chance, vec![best.turn]);
        if let Some(played) = line.moves.get(plies)
            && let Some(slide) = slides.iter().find(|slide| slide.turn.direction == played.direction)
        {
            evaluation.played = Some(slide.chance);
        }
        Ok(Some(evaluation))
    }

    fn choose(
        _searchers: &mut Searchers,
        line: &Line<G2048>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Turn>, String> {
        Ok(match level.pick(DEPTH_BY_LEVEL) {
            Some(depth) => best_rated_turn(&line.end, depth, spawn_options, rng),
            None => G2048::random_move(&line.end, spawn_options, rng),
        })
    }

    fn judge(before: Worth, after: Worth) -> Cost {
        let loss = before.value - after.value;
        Cost { loss, judgement: THRESHOLDS.judge(loss) }
    }

    fn judge_expected(best: Value, played: Value, score: Value) -> Option<Judgement> {
        let loss = i64::from(best) - i64::from(played);
        let to_come = i64::from(best) - i64::from(score);
        SHARE_THRESHOLDS.judge((100 * loss).checked_div(to_come)?)
    }

    fn standing(worth: Worth) -> Ordering {
        if worth.value >= EVEN_CHANCE { Ordering::Greater } else { Ordering::Less }
    }

    fn show(value: Value) -> String {
        format!("{value}%")
    }

    fn choice(before: &Position, played: Turn, how: Spelling) -> String {
        if how == Spelling::HUMAN {
            return played.direction.name().to_owned();
        }
        // A written turn begins with the letter of its direction.
        G2048::move_string(before, played, how)[..1].to_owned()
    }
}

/// A slide as analysis sees it.
struct ValuedSlide {
    /// The slide, with a new tile that is there only to make it a legal turn.
    turn: Turn,
    /// The chance of lasting after it, in percent.
    chance: Value,
    rating: f32,
}

impl ValuedSlide {
    /// Ranks slides by their chances, and those that are equally safe by their ratings.
    fn compare(&self, other: &ValuedSlide) -> Ordering {
        self.chance.cmp(&other.chance).then(self.rating.total_cmp(&other.rating))
    }
}

/// Values each legal slide, at the usual odds of new tiles.
fn value_slides(position: &Position, depth: u32) -> Vec<ValuedSlide> {
    let four_odds = SpawnOptions::default().four_odds as f32;
    let mut slides = Vec::new();
    for (direction, slid) in position.slides() {
        let Some(square) = slid.empty_squares().next() else { continue };
        slides.push(ValuedSlide {
            turn: Turn { direction, square, tile: NewTile::Two },
            chance: (100.0 * survival(&slid, HORIZON, four_odds)).round() as Value,
            rating: expected_rating(&slid, depth, four_odds),
        });
    }
    slides
}

/// A slide as the computer sees it when it plays.
struct RatedSlide {
    direction: Direction,
    slid: Position,
    rating: f32,
}

/// Returns the slide with the best expected rating, followed by a random new tile.
fn best_rated_turn(
    position: &Position,
    depth: u32,
    spawn_options: SpawnOptions,
    rng: &mut impl Rng,
) -> Option<Turn> {
    let four_odds = spawn_options.four_odds as f32;
    let slides = position.slides().map(|(direction, slid)| {
        let rating = expected_rating(&slid, depth, four_odds);
        RatedSlide { direction, slid, rating }
    });
    let best = slides.max_by(|a, b| a.rating.total_cmp(&b.rating))?;
    let (square, tile) = spawn(&best.slid, spawn_options, rng)?;
    Some(Turn { direction: best.direction, square, tile })
}
