//! Chess and its variants, judged by an engine.

use std::cmp::{Ordering, Reverse};

use super::effort::Effort;
use super::engine::{EngineScore, Limit, ScoredMove};
use super::engine_query::{EngineChoice, ask_engine};
use super::evaluation::{Evaluation, GraphRange, Value, ValuedMove, Worth};
use super::game::Search;
use super::judgement::{Cost, Judgement, Thresholds};
use super::level::Level;
use super::searchers::{Searchers, Settings};
use crate::facts::Eval;
use crate::games::chess::Chess;
use crate::games::chess::variants::ChessVariant;
use crate::games::{Game, GameKind, Line, Rng, SpawnOptions};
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
/// Beyond seven pawns a game is nearly decided, so a mate that is missed or allowed there is no blunder.
const NEARLY_DECIDED_LEAD: Value = 700;
/// Lichess takes this for the value of the usual start.
const START_VALUE: Value = 15;

/// A search gets its nodes once for each move that it values, up to this many times.
const MOST_SHARES_OF_NODES: usize = 4;
const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 5, 9, 14];
/// The most moves without a score that are followed in search of one.
const MOST_UNSCORED_MOVES: usize = 3;

/// A game that UCI engines play.
pub trait ChessLike: Game {}

impl ChessLike for Chess {}

impl ChessLike for ChessVariant {}

impl<G: ChessLike> Search for G {
    const UNIT: &'static str = "centipawns";
    const WINNING_LEAD: Value = WINNING_LEAD;
    const GRAPH_RANGE: GraphRange = GraphRange { low: -600, high: 600 };
    const NEEDS_ENGINE: bool = true;
    const HAS_ACCURACY: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G>,
        plies: usize,
        position: &G::Position,
    ) -> Result<Option<Evaluation<G::Move>>, String> {
        let mut so_far = Line::<G>::new(line.start);
        so_far.moves.extend_from_slice(&line.moves[..plies]);
        so_far.end = *position;
        let found = evaluate_end(searchers, so_far, MOST_UNSCORED_MOVES)?;
        if let Some(evaluation) = found.as_ref().filter(|evaluation| !evaluation.is_exact) {
            let wanted = searchers.settings.lines.among(G::legal_moves(position).len());
            searchers.short_of_lines += u64::from(evaluation.valued_moves.len() < wanted);
        }
        Ok(found)
    }

    fn seconds(settings: &Settings, line: &Line<G>) -> f64 {
        let lines = settings.lines.among(usize::MAX);
        let limit = settings.limit.unwrap_or_else(|| usual_limit(settings.effort, lines));
        (line.moves.len() + 1) as f64 * stockfish_seconds(limit)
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
        let loss = within_decided(before.value) - within_decided(after.value);
        Cost { loss: loss.max(0), judgement: judgement(before.value, after.value) }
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

    fn start_value(position: &G::Position) -> Option<Value> {
        let is_usual = G::game(position) == GameKind::Chess && *position == G::initial(GameKind::Chess);
        is_usual.then_some(START_VALUE)
    }

    fn win_percent(value: Value) -> Option<f64> {
        Some(50.0 + 50.0 * winning_chances(within_decided(value)))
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

fn within_decided(value: Value) -> Value {
    value.clamp(-DECIDED_LEAD, DECIDED_LEAD)
}

/// Judges a move as Lichess does. Both values are from the mover's side.
fn judgement(before: Value, after: Value) -> Option<Judgement> {
    let gives_mate = |value: Value| value > GREATEST_LEAD;
    let gets_mated = |value: Value| value < -GREATEST_LEAD;
    if gives_mate(after) || gets_mated(before) {
        // A mate that is only put off or hastened is not remarked on.
        None
    } else if gives_mate(before) {
        Some(judgement_of_mate(after))
    } else if gets_mated(after) {
        Some(judgement_of_mate(-before))
    } else {
        THRESHOLDS.judge(winning_chances(before) - winning_chances(after))
    }
}

/// Judges a move that misses a mate or allows one, by the lead that the mating side has without it.
fn judgement_of_mate(lead: Value) -> Judgement {
    if lead >= DECIDED_LEAD {
        Judgement::Inaccuracy
    } else if lead > NEARLY_DECIDED_LEAD {
        Judgement::Mistake
    } else {
        Judgement::Blunder
    }
}

/// Returns the value of a score, to the same side.
pub(super) fn value_of_score(score: EngineScore) -> Value {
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
    let wanted = searchers.settings.lines.among(G::legal_moves(&position).len());
    let limit = searchers.settings.limit.unwrap_or_else(|| usual_limit(searchers.settings.effort, wanted));
    let Some(EngineChoice { best, continuation, score, others }) = ask_engine(searchers, &line, limit)?
    else {
        return Ok(None);
    };
    if let Some(score) = score {
        let movers_value = value_of_score(score);
        let value = G::for_mover(&position, movers_value);
        let valued_moves = valued_moves::<G>(&position, best, movers_value, &others, wanted);
        return Ok(Some(Evaluation {
            valued_moves,
            ..Evaluation::estimate(value, [vec![best], continuation].concat())
        }));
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
    let valued_moves = valued_moves::<G>(&position, best, movers_value, &[], wanted);
    Ok(Some(Evaluation { valued_moves, ..Evaluation::estimate(value, [vec![best], after.line].concat()) }))
}

/// Returns the limit of a search that values so many moves.
fn usual_limit(effort: Effort, lines: usize) -> Limit {
    let nodes = match effort {
        Effort::Quick => 100_000,
        Effort::Normal => 250_000,
        Effort::Deep => 2_000_000,
    };
    Limit::Nodes(nodes * lines.clamp(1, MOST_SHARES_OF_NODES) as u64)
}

/// Returns roughly how long Stockfish takes over one position. Other engines are within a few times that.
fn stockfish_seconds(limit: Limit) -> f64 {
    const NODES_PER_SECOND: f64 = 700_000.0;
    const SECONDS_AT_DEPTH_14: f64 = 0.1;
    const GROWTH_PER_PLY: f64 = 1.45;
    match limit {
        Limit::Nodes(nodes) => nodes as f64 / NODES_PER_SECOND,
        Limit::Milliseconds(time) => time as f64 / 1000.0,
        Limit::Depth(depth) => SECONDS_AT_DEPTH_14 * GROWTH_PER_PLY.powf(f64::from(depth) - 14.0),
    }
}

/// Returns the `wanted` best moves as far as they are known. `best_value` is from the mover's side.
fn valued_moves<G: Search>(
    position: &G::Position,
    best: G::Move,
    best_value: Value,
    others: &[ScoredMove<G::Move>],
    wanted: usize,
) -> Vec<ValuedMove<G::Move>> {
    let valued = |choice, value| ValuedMove { choice, worth: Worth::estimate(G::for_mover(position, value)) };
    let mut moves = vec![valued(best, best_value)];
    for other in others {
        // A score that is left from a shallower search may be above that of the move which the engine prefers.
        moves.push(valued(other.choice, value_of_score(other.score).min(best_value)));
    }
    moves.sort_by_key(|each| Reverse(G::for_mover(position, each.worth.value)));
    moves.truncate(wanted);
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    const MATE_IN_3: Value = MATE - 3;

    #[test]
    fn a_mate_that_is_missed_or_allowed_is_judged_by_the_lead_without_it() {
        use Judgement::{Blunder, Inaccuracy, Mistake};
        for (lead, want) in
            [(-2000, Blunder), (700, Blunder), (701, Mistake), (999, Mistake), (1000, Inaccuracy)]
        {
            assert_eq!(judgement(MATE_IN_3, lead), Some(want), "a mate given up for {lead}");
            assert_eq!(judgement(-lead, -MATE_IN_3), Some(want), "a mate allowed at {}", -lead);
        }
        assert_eq!(judgement(MATE_IN_3, -MATE_IN_3), Some(Blunder));
    }

    #[test]
    fn a_mate_that_only_moves_is_not_judged() {
        for (before, after) in
            [(MATE - 1, MATE - 9), (MATE - 1, MATE), (9 - MATE, 1 - MATE), (-MATE_IN_3, -800)]
        {
            assert_eq!(judgement(before, after), None, "{before} to {after}");
        }
    }

    #[test]
    fn a_lead_beyond_ten_pawns_counts_in_the_judgement_but_not_in_the_loss() {
        let cost = Chess::judge(Worth::estimate(2000), Worth::estimate(750));
        assert_eq!(cost, Cost { loss: 250, judgement: Some(Judgement::Inaccuracy) });
    }
}
