//! Chess and its variants, judged by an engine.

use std::cmp::Ordering;

use super::engine::{EngineScore, Limit};
use super::engine_query::{EngineChoice, ask_engine};
use super::evaluation::{Evaluation, GraphRange, Value, Worth};
use super::game::Search;
use super::judgement::{Cost, Thresholds};
use super::level::Level;
use super::searchers::Searchers;
use crate::facts::Eval;
use crate::games::chess::Chess;
use crate::games::chess::variants::ChessVariant;
use crate::games::{Game, Line, Rng, SpawnOptions};
use crate::model::Winner;

/// The value of having mated. Each move until then takes one off.
const MATE: Value = 10_000;
const LONGEST_MATE: i32 = 999;
/// The greatest value that does not stand for a mate.
const GREATEST_LEAD: Value = MATE - LONGEST_MATE - 1;
/// A side that leads by two pawns is winning.
const WINNING_LEAD: Value = 200;
/// Beyond ten pawns a game is decided. Losses are counted only so far, because a mate would swamp every sum.
const DECIDED_LEAD: Value = 1000;
/// The falls in [`winning_chances`] that earn each judgement.
const THRESHOLDS: Thresholds<f64> = Thresholds { inaccuracy: 0.1, mistake: 0.2, blunder: 0.3 };

const USUAL_LIMIT: Limit = Limit::Nodes(100_000);
const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 5, 9, 14];
/// The most moves without a score that are followed in search of one.
const MOST_UNSCORED_MOVES: usize = 3;

/// A game that UCI engines play.
pub trait ChessLike: Game {}

impl ChessLike for Chess {}

impl ChessLike for ChessVariant {}

impl<G: ChessLike> Search for G {
    const UNIT: &'static str = "centipawns";
    const GRAPH_RANGE: GraphRange = GraphRange { low: -600, high: 600 };
    const NEEDS_ENGINE: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G>,
        plies: usize,
        position: &G::Position,
    ) -> Result<Option<Evaluation<G::Move>>, String> {
        let mut so_far = Line::<G>::new(line.start);
        so_far.moves.extend_from_slice(&line.moves[..plies]);
        so_far.end = *position;
        evaluate_end(searchers, so_far, MOST_UNSCORED_MOVES)
    }

    fn choose(
        searchers: &mut Searchers,
        line: &Line<G>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<G::Move>, String> {
        let is_finished = G::final_value(&line.end).is_some();
        match level.pick(DEPTH_BY_LEVEL) {
            Some(depth) if !is_finished => {
                let choice = ask_engine(searchers, line, Limit::Depth(depth))?;
                Ok(choice.map(|choice| choice.best))
            }
            _ => Ok(G::random_move(&line.end, spawn_options, rng)),
        }
    }

    fn judge(before: Worth, after: Worth) -> Cost {
        let before = before.value.clamp(-DECIDED_LEAD, DECIDED_LEAD);
        let after = after.value.clamp(-DECIDED_LEAD, DECIDED_LEAD);
        let chances_lost = winning_chances(before) - winning_chances(after);
        Cost { loss: (before - after).max(0), judgement: THRESHOLDS.judge(chances_lost) }
    }

    fn standing(worth: Worth) -> Ordering {
        if worth.value.abs() < WINNING_LEAD { Ordering::Equal } else { worth.value.cmp(&0) }
    }

    fn show(value: Value) -> String {
        match G::mate(value) {
            Some(moves) => format!("#{moves}"),
            None => format!("{:+.2}", f64::from(value) / 100.0),
        }
    }

    fn value_of(eval: Eval) -> Option<Value> {
        let score = match eval {
            // This does not say who was mated.
            Eval::Mate(0) => return None,
            Eval::Mate(moves) => EngineScore::Mate(moves),
            Eval::Lead(pawns) => EngineScore::Centipawns((pawns * 100.0).round() as i32),
        };
        Some(value_of_score(score))
    }

    fn final_value(position: &G::Position) -> Option<Value> {
        let ending = G::ending(position);
        if !ending.is_finished() {
            return None;
        }
        Some(match G::board_outcome(position, ending).winner {
            Winner::White => MATE,
            Winner::Black => -MATE,
            _ => 0,
        })
    }

    fn mate(value: Value) -> Option<i32> {
        let moves = MATE - value.abs();
        (moves <= LONGEST_MATE).then(|| moves * value.signum())
    }
}

/// Returns the value of a score, to the same side.
fn value_of_score(score: EngineScore) -> Value {
    match score {
        EngineScore::Centipawns(lead) => lead.clamp(-GREATEST_LEAD, GREATEST_LEAD),
        EngineScore::Mate(moves @ 1..) => MATE - moves.min(LONGEST_MATE),
        EngineScore::Mate(moves) => -MATE - moves.max(-LONGEST_MATE),
    }
}

/// Returns the chances of a side with this value, from -1 to 1, by the curve that Lichess fitted to its games.
fn winning_chances(value: Value) -> f64 {
    const STEEPNESS: f64 = 0.003_682_08;
    2.0 / (1.0 + (-STEEPNESS * f64::from(value)).exp()) - 1.0
}

/// Evaluates the position at the end of a line.
///
/// Some engines give no score for a forced move. The position is then worth what the one after that move is, and so
/// on for at most `moves_to_follow` moves.
fn evaluate_end<G: Search>(
    searchers: &mut Searchers,
    mut line: Line<G>,
    moves_to_follow: usize,
) -> Result<Option<Evaluation<G::Move>>, String> {
    let position = line.end;
    if let Some(value) = G::final_value(&position) {
        return Ok(Some(Evaluation::exact(value, Vec::new())));
    }
    let limit = searchers.settings.limit.unwrap_or(USUAL_LIMIT);
    let Some(EngineChoice { best, continuation, score }) = ask_engine(searchers, &line, limit)? else {
        return Ok(None);
    };
    if let Some(score) = score {
        let value = G::for_mover(&position, value_of_score(score));
        return Ok(Some(Evaluation::estimate(value, [vec![best], continuation].concat())));
    }
    if moves_to_follow == 0 {
        return Ok(None);
    }
    line.push(best);
    let Some(after) = evaluate_end(searchers, line, moves_to_follow - 1)? else { return Ok(None) };
    let mut movers_value = G::for_mover(&position, after.value);
    // A mate that the mover gives is one move further off before the move than after it.
    if movers_value > MATE - LONGEST_MATE {
        movers_value -= 1;
    }
    let value = G::for_mover(&position, movers_value);
    Ok(Some(Evaluation::estimate(value, [vec![best], after.line].concat())))
}
