//! The evaluation of a position of chess, or of a variant, by an engine.

use std::cmp::Reverse;

use super::any::{final_value, for_mover};
use super::chess::{value_before_move, value_of_score};
use super::effort::Effort;
use super::engine::Limit;
use super::engine_query::{EngineChoice, EnginePosition, ScoredMove};
use super::evaluation::{Evaluation, Value, ValuedMove, Worth};
use super::searchers::{Searchers, Settings};
use crate::games::{AnyMove, AnyPosition};
use crate::sorting::Arrange;

/// A search gets its nodes once for each move that it values, up to this many times.
const MOST_SHARES_OF_NODES: usize = 4;
/// The most moves without a score that are followed in search of one.
const MOST_UNSCORED_MOVES: usize = 3;

/// Evaluates the position that `moves` lead to. There is no evaluation if the engine gives no score.
pub fn evaluate(
    searchers: &mut Searchers,
    start: &AnyPosition,
    moves: Vec<AnyMove>,
) -> Result<Option<Evaluation<AnyMove>>, String> {
    let end = moves.iter().fold(*start, |position, &played| position.after(played));
    let found = evaluate_following(searchers, start, moves, MOST_UNSCORED_MOVES)?;
    if let Some(evaluation) = found.as_ref().filter(|evaluation| !evaluation.is_exact) {
        let wanted = searchers.settings.lines.among(end.legal_moves().len());
        searchers.short_of_lines += u64::from(evaluation.valued_moves.len() < wanted);
    }
    Ok(found)
}

/// Evaluates a position, and follows the best move where the engine gives no score.
///
/// Some engines give no score for a forced move. The position is then worth what the one after that move is, and so
/// on for at most `moves_to_follow` moves.
fn evaluate_following(
    searchers: &mut Searchers,
    start: &AnyPosition,
    mut moves: Vec<AnyMove>,
    moves_to_follow: usize,
) -> Result<Option<Evaluation<AnyMove>>, String> {
    let asked = EnginePosition::after(start, &moves);
    let position = &asked.position;
    if let Some(value) = final_value(position) {
        return Ok(Some(Evaluation::exact(value, Vec::new())));
    }
    let wanted = searchers.settings.lines.among(position.legal_moves().len());
    let limit = limit(&searchers.settings, wanted);
    let Some(EngineChoice { best, line, score, others }) = asked.ask(searchers, limit)? else {
        return Ok(None);
    };
    if let Some(score) = score {
        return Ok(Some(estimate(position, line, value_of_score(score), &others, wanted)));
    }
    if moves_to_follow == 0 {
        return Ok(None);
    }
    moves.push(best);
    let Some(after) = evaluate_following(searchers, start, moves, moves_to_follow - 1)? else {
        return Ok(None);
    };
    let movers_value = value_before_move(for_mover(position, after.value));
    let line = [vec![best], after.line].concat();
    Ok(Some(estimate(position, line, movers_value, &[], wanted)))
}

/// Returns the evaluation with this best line, and with the `wanted` best moves as far as they are known.
/// `best_value` is from the mover's side.
fn estimate(
    position: &AnyPosition,
    line: Vec<AnyMove>,
    best_value: Value,
    others: &[ScoredMove],
    wanted: usize,
) -> Evaluation<AnyMove> {
    let valued = |choice, value| ValuedMove { choice, worth: Worth::estimate(for_mover(position, value)) };
    let mut valued_moves = vec![valued(line[0], best_value)];
    for other in others {
        // A score that is left from a shallower search may be above that of the move which the engine prefers.
        valued_moves.push(valued(other.choice, value_of_score(other.score).min(best_value)));
    }
    valued_moves.arrange_by_key(|each| Reverse(for_mover(position, each.worth.value)));
    valued_moves.truncate(wanted);
    Evaluation { valued_moves, ..Evaluation::estimate(for_mover(position, best_value), line) }
}

/// Returns the limit of a search that values so many moves.
fn limit(settings: &Settings, lines: usize) -> Limit {
    let nodes = match settings.effort {
        Effort::Quick => 100_000,
        Effort::Normal => 250_000,
        Effort::Deep => 2_000_000,
    };
    settings.limit.unwrap_or(Limit::Nodes(nodes * lines.clamp(1, MOST_SHARES_OF_NODES) as u64))
}

/// Returns roughly how long Stockfish takes over one position. Other engines are within a few times that.
pub fn seconds_per_position(settings: &Settings) -> f64 {
    const NODES_PER_SECOND: f64 = 700_000.0;
    const SECONDS_AT_DEPTH_14: f64 = 0.1;
    const GROWTH_PER_PLY: f64 = 1.45;
    match limit(settings, settings.lines.among(usize::MAX)) {
        Limit::Nodes(nodes) => nodes as f64 / NODES_PER_SECOND,
        Limit::Milliseconds(time) => time as f64 / 1000.0,
        Limit::Depth(depth) => SECONDS_AT_DEPTH_14 * GROWTH_PER_PLY.powf(f64::from(depth) - 14.0),
    }
}
