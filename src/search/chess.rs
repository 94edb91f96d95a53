//! Chess and its variants, judged by an engine.

use std::cmp::Ordering;

use super::engine::{CastlingRules, Limit};
use super::evaluation::{Evaluation, GraphRange, Value, Worth};
use super::game::Search;
use super::judgement::{Cost, Thresholds};
use super::level::Level;
use super::searchers::Searchers;
use super::uci::EngineScore;
use crate::facts::Eval;
use crate::games::chess::Chess;
use crate::games::chess::variants::ChessVariant;
use crate::games::{Game, Line, Rng, SpawnOptions, Spelling};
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
/// The most moves of a better line that are kept.
const LONGEST_LINE: usize = 8;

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
    ) -> Result<Evaluation<G::Move>, String> {
        if let Some(value) = G::final_value(position) {
            return Ok(Evaluation::exact(value, Vec::new()));
        }
        let limit = searchers.settings.limit.unwrap_or(USUAL_LIMIT);
        ask_engine(searchers, line, plies, position, limit)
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
                let found = ask_engine(searchers, line, line.moves.len(), &line.end, Limit::Depth(depth))?;
                Ok(found.line.first().copied())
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

/// Has the engine evaluate `position`, which `line` reaches after `plies` moves.
fn ask_engine<G: Search>(
    searchers: &mut Searchers,
    line: &Line<G>,
    plies: usize,
    position: &G::Position,
    limit: Limit,
) -> Result<Evaluation<G::Move>, String> {
    let castling =
        if G::is_shuffled(&line.start) { CastlingRules::Chess960 } else { CastlingRules::Standard };
    let engine = searchers.engine()?;
    engine.set_game(line.game(), castling)?;
    let answer = engine.search(&position_command(line, plies), limit)?;

    let failure = |what: &str| engine.failure(&format!("{what} in {}", G::position_string(position)));
    let moves = legal_part::<G>(*position, &answer.line);
    if moves.is_empty() {
        return Err(failure(&format!("named the illegal move \"{:.12}\"", answer.line[0])));
    }
    let score = answer.score.ok_or_else(|| failure("gave no score"))?;
    let value = G::for_mover(position, value_of_score(score));
    Ok(Evaluation::estimate(value, moves))
}

/// Returns the command for the position after `plies` moves. It lists the moves, so that the engine sees repetitions.
fn position_command<G: Game>(line: &Line<G>, plies: usize) -> String {
    let mut start = line.start;
    let mut moves = Vec::new();
    for (before, played) in line.steps().take(plies) {
        if G::legal_moves(&before).contains(&played) {
            moves.push(G::move_string(&before, played, Spelling::PLAIN));
        } else {
            // Engines do not take a null move, so the game is given from the position after it.
            start = before;
            G::play(&mut start, played);
            moves.clear();
        }
    }
    let fen = G::position_string(&start);
    if moves.is_empty() {
        format!("position fen {fen}")
    } else {
        format!("position fen {fen} moves {}", moves.join(" "))
    }
}

/// Reads the first moves of an engine's line, for as long as they are legal.
fn legal_part<G: Game>(mut position: G::Position, words: &[String]) -> Vec<G::Move> {
    let mut moves = Vec::new();
    for word in words.iter().take(LONGEST_LINE) {
        let is_meant = |&legal: &G::Move| G::move_string(&position, legal, Spelling::PLAIN) == *word;
        let Some(played) = G::legal_moves(&position).into_iter().find(is_meant) else { break };
        G::play(&mut position, played);
        moves.push(played);
    }
    moves
}
