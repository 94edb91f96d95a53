//! 2048, judged by expectimax. A position's value is the chance, in percent, of lasting the next few slides.
//!
//! On a 4x4 board a learnt network also gives the final score to expect, and slides are ranked by that.
//! On other boards they are ranked by their chances, and then by a rule of thumb.

mod appraise;
mod expectimax;
mod forecast;
mod network;
pub mod play_outs;
mod player;
mod rating;
mod scale;
#[cfg(test)]
mod tests;
pub mod training;

use std::cmp::Ordering;

pub use appraise::appraise;
use expectimax::{Answers, expected_rating, survival};
use forecast::{is_known, sober_forecasts, usual_four_odds};

use super::effort::Effort;
use super::evaluation::{Evaluation, Expectation, GraphRange, Value, ValuedMove, Worth};
use super::game::Search;
use super::judgement::{Cost, Judgement, Thresholds};
use super::level::Level;
use super::searchers::{Searchers, Settings};
use crate::games::g2048::{Direction, G2048, NewTile, Position, Turn};
use crate::games::{Line, Notate, Rng, SpawnOptions, Spelling};

/// The number of further slides that a position must last.
const HORIZON: u32 = 6;
/// The number of slides that the network's search looks ahead at the usual effort.
const NORMAL_DEPTH: u32 = 3;
/// The rule of thumb only decides between slides that are equally safe, so it looks this far ahead at any effort.
const RATING_DEPTH: u32 = 2;
const THRESHOLDS: Thresholds<Value> = Thresholds { inaccuracy: 5, mistake: 15, blunder: 30 };
/// The falls in the expected score that earn each judgement. Smaller ones are within the error of a search.
const SCORE_THRESHOLDS: Thresholds<Value> =
    Thresholds { inaccuracy: 5_000, mistake: 10_000, blunder: 20_000 };
/// A slide that keeps less than a tenth of the points to come is a blunder too, if it loses at least so many.
const LEAST_FATAL_LOSS: Value = 1_000;
/// So is a slide that keeps less than a quarter of them, if it loses at least so many.
const LEAST_RUINOUS_LOSS: Value = 10_000;
const EVEN_CHANCE: Value = 50;

impl Search for G2048 {
    const UNIT: &'static str = "percentage points";
    const GREATEST_DEPTH: u32 = 4;
    const WINNING_LEAD: Value = EVEN_CHANCE;
    const GRAPH_RANGE: GraphRange = GraphRange { low: 0, high: 100 };

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G2048>,
        plies: usize,
        position: &Position,
    ) -> Result<Option<Evaluation<Turn>>, String> {
        let played = line.moves.get(plies).map(|turn| turn.direction);
        Ok(Some(evaluate_position(position, played, &searchers.settings)))
    }

    fn seconds(settings: &Settings, line: &Line<G2048>) -> f64 {
        let is_deep = forecast_depth(settings) > NORMAL_DEPTH;
        let seconds_per_slide = if is_deep { 0.004 } else { 0.0006 };
        line.moves.len() as f64 * seconds_per_slide
    }

    fn choose(
        _searchers: &mut Searchers,
        line: &Line<G2048>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Turn>, String> {
        Ok(player::turn(&line.end, level, spawn_options, rng))
    }

    fn judge(before: Worth, after: Worth) -> Cost {
        let loss = before.value - after.value;
        Cost { loss, judgement: THRESHOLDS.judge(loss) }
    }

    fn judge_expected(best: Value, played: Value, score: Value) -> Option<Judgement> {
        let loss = best - played;
        let to_come = best - score;
        let kept = played - score;
        let is_fatal = kept < to_come / 10 && loss >= LEAST_FATAL_LOSS;
        let is_ruinous = kept < to_come / 4 && loss >= LEAST_RUINOUS_LOSS;
        if is_fatal || is_ruinous { Some(Judgement::Blunder) } else { SCORE_THRESHOLDS.judge(loss) }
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
    /// The final score to expect after it, if that is known.
    expected: Option<Value>,
}

impl ValuedSlide {
    /// Returns `None` if the slide is not legal.
    fn new(position: &Position, direction: Direction, expected: Option<Value>) -> Option<ValuedSlide> {
        let slid = position.slid(direction)?;
        let turn = Turn { direction, square: slid.empty_squares().next()?, tile: NewTile::Two };
        let chance = survival(&slid, HORIZON, usual_four_odds(), &mut Answers::default());
        Some(ValuedSlide { turn, chance: (100.0 * chance).round() as Value, expected })
    }

    fn valued_move(&self) -> ValuedMove<Turn> {
        ValuedMove { choice: self.turn, worth: Worth::estimate(self.expected.unwrap_or(self.chance)) }
    }
}

/// Evaluates a position, and the slide that was played from it if there was one.
fn evaluate_position(
    position: &Position,
    played: Option<Direction>,
    settings: &Settings,
) -> Evaluation<Turn> {
    let slides = rank_by_score(position, settings).unwrap_or_else(|| rank_by_chance(position, settings));
    let Some(best) = slides.first() else { return evaluate_end(position) };
    let played = slides.iter().find(|slide| Some(slide.turn.direction) == played);
    // The slide that expects the most need not be the safest.
    let safest_chance = slides.iter().map(|slide| slide.chance).fold(best.chance, Value::max);
    let listed = &slides[..settings.lines.among(slides.len())];

    let mut evaluation = Evaluation::estimate(safest_chance, vec![best.turn]);
    evaluation.played = played.map(|slide| slide.chance);
    evaluation.valued_moves = listed.iter().map(ValuedSlide::valued_move).collect();
    if let Some(best) = best.expected {
        evaluation.expected = Some(Expectation { best, played: played.and_then(|slide| slide.expected) });
        evaluation.chances = listed.iter().map(|slide| slide.chance).collect();
    }
    evaluation
}

/// Evaluates a position that has no slide, and so expects the score that it has.
fn evaluate_end(position: &Position) -> Evaluation<Turn> {
    let mut evaluation = Evaluation::exact(0, Vec::new());
    if is_known(position)
        && let Some(best) = final_score(position, 0.0)
    {
        evaluation.expected = Some(Expectation { best, played: None });
    }
    evaluation
}

/// Adds the points to come to a position's score. Returns `None` if the sum is too large for a value.
fn final_score(position: &Position, to_come: f32) -> Option<Value> {
    Value::try_from(position.score.saturating_add(to_come.round() as u64)).ok()
}

/// Values the legal slides, from the highest expected score to the lowest. Returns `None` if those are not known.
fn rank_by_score(position: &Position, settings: &Settings) -> Option<Vec<ValuedSlide>> {
    if !is_known(position) {
        return None;
    }
    let mut slides = Vec::new();
    for forecast in sober_forecasts(position, forecast_depth(settings)) {
        let expected = final_score(position, forecast.points)?;
        slides.extend(ValuedSlide::new(position, forecast.direction, Some(expected)));
    }
    Some(slides)
}

/// A slide, and what the rule of thumb makes of it.
struct RatedSlide {
    slide: ValuedSlide,
    rating: f32,
}

/// Values the legal slides, in the order of [`rate_slides`].
fn rank_by_chance(position: &Position, settings: &Settings) -> Vec<ValuedSlide> {
    rate_slides(position, settings).into_iter().map(|rated| rated.slide).collect()
}

/// Rates the legal slides, from the safest to the least safe. Those that are equally safe go by their ratings.
fn rate_slides(position: &Position, settings: &Settings) -> Vec<RatedSlide> {
    let mut rated = Vec::new();
    for (direction, slid) in position.slides() {
        let rating = expected_rating(&slid, depth(settings, RATING_DEPTH), usual_four_odds());
        if let Some(slide) = ValuedSlide::new(position, direction, None) {
            // Of slides that are equal in all, the last is the best, as it is in play.
            rated.insert(0, RatedSlide { slide, rating });
        }
    }
    rated.sort_by(|a, b| b.slide.chance.cmp(&a.slide.chance).then(b.rating.total_cmp(&a.rating)));
    rated
}

/// Returns the number of slides that the network's search looks ahead.
fn forecast_depth(settings: &Settings) -> u32 {
    let usual_depth = match settings.effort {
        Effort::Quick => NORMAL_DEPTH - 1,
        Effort::Normal => NORMAL_DEPTH,
        Effort::Deep => NORMAL_DEPTH + 1,
    };
    depth(settings, usual_depth)
}

/// Returns the depth that the settings ask for, or else the usual one.
fn depth(settings: &Settings, usual: u32) -> u32 {
    settings.depth().unwrap_or(usual).min(G2048::GREATEST_DEPTH)
}
