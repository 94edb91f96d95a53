//! Chess, judged by an engine.

use std::cmp::Ordering;

use super::engine::{Limit, Score};
use super::evaluation::{Evaluation, Judgement, Level, Search, Value};
use super::tools::Tools;
use crate::games::chess::Chess;
use crate::games::{Line, Notate, RandomPlay, Rng, Rules, SpawnOptions, Spelling};
use crate::model::Winner;

type Position = <Chess as Rules>::Position;
type Move = <Chess as Rules>::Move;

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
fn position_command(line: &Line<Chess>, plies: usize) -> String {
    let mut command = format!("position fen {} moves", Chess::position_string(&line.start));
    for (mut position, played) in line.steps().take(plies) {
        if Chess::legal_moves(&position).contains(&played) {
            command += &format!(" {}", Chess::move_string(&position, played, Spelling::PLAIN));
        } else {
            // Engines do not take a null move.
            Chess::play(&mut position, played);
            command = format!("position fen {} moves", Chess::position_string(&position));
        }
    }
    command.trim_end_matches(" moves").to_owned()
}

fn ask(
    tools: &mut Tools,
    line: &Line<Chess>,
    plies: usize,
    position: &Position,
    limit: Limit,
) -> Result<Evaluation<Move>, String> {
    let engine = tools.engine()?;
    let answer = engine.search(&position_command(line, plies), Chess::variant(&line.start), limit)?;
    let mut reached = *position;
    let play = |text: &String| {
        let is_meant = |&legal: &Move| Chess::move_string(&reached, legal, Spelling::PLAIN) == *text;
        Chess::legal_moves(&reached)
            .into_iter()
            .find(is_meant)
            .inspect(|&played| Chess::play(&mut reached, played))
    };
    let moves = Vec::from_iter(answer.line.iter().take(LINE).map_while(play));
    let failure = |what: &str| engine.failure(&format!("{what} in {}", Chess::position_string(position)));
    match answer.score {
        _ if moves.is_empty() => Err(failure(&format!("named the illegal move \"{:.12}\"", answer.line[0]))),
        Some(score) => Ok(Evaluation::estimate(Chess::for_mover(position, value_of(score)), moves)),
        None => Err(failure("gave no score")),
    }
}

impl Search for Chess {
    const UNIT: &'static str = "centipawns";
    const RANGE: (Value, Value) = (-600, 600);
    const NEEDS_ENGINE: bool = true;

    fn evaluate(
        tools: &mut Tools,
        line: &Line<Chess>,
        plies: usize,
        position: &Position,
    ) -> Result<Evaluation<Move>, String> {
        match Chess::final_value(position) {
            Some(value) => Ok(Evaluation::exact(value, Vec::new())),
            None => ask(tools, line, plies, position, tools.settings.limit.unwrap_or(USUAL_LIMIT)),
        }
    }

    fn choose(
        tools: &mut Tools,
        line: &Line<Chess>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Move>, String> {
        match level.pick([1, 2, 5, 9, 14]).filter(|_| Chess::final_value(&line.end).is_none()) {
            Some(depth) => {
                Ok(ask(tools, line, line.moves.len(), &line.end, Limit::Depth(depth))?.line.first().copied())
            }
            None => Ok(Chess::random_move(&line.end, spawn_options, rng)),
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
        Chess::mate(value)
            .map_or_else(|| format!("{:+.2}", f64::from(value) / 100.0), |moves| format!("#{moves}"))
    }

    fn read_value(text: &str) -> Option<Value> {
        let text = text.split(',').next()?.trim();
        let score = match text.strip_prefix('#') {
            Some(moves) => Score::Mate(moves.parse().ok().filter(|&moves| moves != 0)?),
            None => Score::Centipawns(
                (text.parse::<f64>().ok().filter(|pawns| pawns.is_finite())? * 100.0).round() as i32,
            ),
        };
        Some(value_of(score))
    }

    fn final_value(position: &Position) -> Option<Value> {
        let ending = Chess::ending(position);
        ending.is_finished().then(|| match Chess::board_outcome(position, ending).winner {
            Winner::White => MATE,
            Winner::Black => -MATE,
            _ => 0,
        })
    }

    fn mate(value: Value) -> Option<i32> {
        Some(MATE - value.abs()).filter(|&moves| moves <= LONGEST_MATE).map(|moves| moves * value.signum())
    }
}
