//! Chess and its variants, judged by an engine.

use std::cmp::Ordering;

use super::engine::Limit;
use super::evaluation::{Evaluation, Judgement, Level, Search, Value};
use super::searchers::Searchers;
use super::uci::Score;
use crate::facts::Eval;
use crate::games::chess::Chess;
use crate::games::chess::variants::ChessVariant;
use crate::games::{Game, Line, Rng, SpawnOptions, Spelling};
use crate::model::Winner;

/// A game that UCI engines play.
pub trait ChessLike: Game {}

impl ChessLike for Chess {}

impl ChessLike for ChessVariant {}

/// The value of having mated. Each move until then takes one off.
const MATE: Value = 10_000;
const LONGEST_MATE: i32 = 999;
const USUAL_LIMIT: Limit = Limit::Nodes(100_000);
/// The most moves of a better line that are kept.
const LINE: usize = 8;

fn value_of(score: Score) -> Value {
    match score {
        Score::Centipawns(value) => value.clamp(LONGEST_MATE + 1 - MATE, MATE - LONGEST_MATE - 1),
        Score::Mate(moves @ 1..) => MATE - moves.min(LONGEST_MATE),
        Score::Mate(moves) => -MATE - moves.max(-LONGEST_MATE),
    }
}

/// From -1 to 1, by the curve that Lichess fitted to its games.
fn winning_chances(value: Value) -> f64 {
    2.0 / (1.0 + (-0.003_682_08 * f64::from(value)).exp()) - 1.0
}

/// The position after `plies` moves, with the moves that led to it, so that the engine sees repetitions.
fn position_command<G: Game>(line: &Line<G>, plies: usize) -> String {
    let mut command = format!("position fen {} moves", G::position_string(&line.start));
    for (mut position, played) in line.steps().take(plies) {
        if G::legal_moves(&position).contains(&played) {
            command += &format!(" {}", G::move_string(&position, played, Spelling::PLAIN));
        } else {
            // Engines do not take a null move.
            G::play(&mut position, played);
            command = format!("position fen {} moves", G::position_string(&position));
        }
    }
    command.trim_end_matches(" moves").to_owned()
}

fn ask<G: Search>(
    searchers: &mut Searchers,
    line: &Line<G>,
    plies: usize,
    position: &G::Position,
    limit: Limit,
) -> Result<Evaluation<G::Move>, String> {
    let engine = searchers.engine()?;
    engine.set_game(line.game(), G::is_shuffled(&line.start))?;
    let answer = engine.search(&position_command(line, plies), limit)?;
    let mut reached = *position;
    let play = |text: &String| {
        let is_meant = |&legal: &G::Move| G::move_string(&reached, legal, Spelling::PLAIN) == *text;
        G::legal_moves(&reached).into_iter().find(is_meant).inspect(|&played| G::play(&mut reached, played))
    };
    let moves = Vec::from_iter(answer.line.iter().take(LINE).map_while(play));
    let failure = |what: &str| engine.failure(&format!("{what} in {}", G::position_string(position)));
    match answer.score {
        _ if moves.is_empty() => Err(failure(&format!("named the illegal move \"{:.12}\"", answer.line[0]))),
        Some(score) => Ok(Evaluation::estimate(G::for_mover(position, value_of(score)), moves)),
        None => Err(failure("gave no score")),
    }
}

impl<G: ChessLike> Search for G {
    const UNIT: &'static str = "centipawns";
    const RANGE: (Value, Value) = (-600, 600);
    const NEEDS_ENGINE: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<G>,
        plies: usize,
        position: &G::Position,
    ) -> Result<Evaluation<G::Move>, String> {
        match G::final_value(position) {
            Some(value) => Ok(Evaluation::exact(value, Vec::new())),
            None => ask(searchers, line, plies, position, searchers.settings.limit.unwrap_or(USUAL_LIMIT)),
        }
    }

    fn choose(
        searchers: &mut Searchers,
        line: &Line<G>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<G::Move>, String> {
        match level.pick([1, 2, 5, 9, 14]).filter(|_| G::final_value(&line.end).is_none()) {
            Some(depth) => Ok(ask(searchers, line, line.moves.len(), &line.end, Limit::Depth(depth))?
                .line
                .first()
                .copied()),
            None => Ok(G::random_move(&line.end, spawn_options, rng)),
        }
    }

    fn judge(before: Value, after: Value, _: bool) -> (Value, Option<Judgement>) {
        // Beyond ten pawns a game is decided, and a mate would swamp every sum.
        let [before, after] = [before, after].map(|value| value.clamp(-1000, 1000));
        (
            (before - after).max(0),
            Judgement::of(winning_chances(before) - winning_chances(after), [0.1, 0.2, 0.3]),
        )
    }

    fn standing(value: Value, _: bool) -> Ordering {
        (value / 200).cmp(&0)
    }

    fn show(value: Value) -> String {
        G::mate(value)
            .map_or_else(|| format!("{:+.2}", f64::from(value) / 100.0), |moves| format!("#{moves}"))
    }

    fn value_of(eval: Eval) -> Option<Value> {
        let score = match eval {
            Eval::Mate(0) => return None,
            Eval::Mate(moves) => Score::Mate(moves),
            Eval::Lead(pawns) => Score::Centipawns((pawns * 100.0).round() as i32),
        };
        Some(value_of(score))
    }

    fn final_value(position: &G::Position) -> Option<Value> {
        let ending = G::ending(position);
        ending.is_finished().then(|| match G::board_outcome(position, ending).winner {
            Winner::White => MATE,
            Winner::Black => -MATE,
            _ => 0,
        })
    }

    fn mate(value: Value) -> Option<i32> {
        Some(MATE - value.abs()).filter(|&moves| moves <= LONGEST_MATE).map(|moves| moves * value.signum())
    }
}
