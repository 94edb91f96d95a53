//! Chess and its variants, judged by an engine.

use std::cmp::Ordering;

use super::engine::{EngineScore, Limit};
use super::engine_evaluation;
use super::engine_query::EnginePosition;
use super::evaluation::{Evaluation, GraphRange, Value, Worth};
use super::game::Search;
use super::judgement::{Cost, Judgement, Thresholds};
use super::level::Level;
use super::searchers::{Searchers, Settings};
use crate::facts::Eval;
use crate::games::chess::Chess;
use crate::games::chess::variants::ChessVariant;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Line, Rng, SpawnOptions};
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

const DEPTH_BY_LEVEL: [u32; 5] = [1, 2, 5, 9, 14];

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
        _position: &G::Position,
    ) -> Result<Option<Evaluation<G::Move>>, String> {
        let start = AnyPosition::new::<G>(line.start);
        let found = engine_evaluation::evaluate(searchers, &start, any_moves::<G>(&line.moves[..plies]))?;
        Ok(found.map(|evaluation| evaluation.map_moves(AnyMove::typed::<G>)))
    }

    fn seconds(settings: &Settings, line: &Line<G>) -> f64 {
        (line.moves.len() + 1) as f64 * engine_evaluation::seconds_per_position(settings)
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
                let asked =
                    EnginePosition::after(&AnyPosition::new::<G>(line.start), &any_moves::<G>(&line.moves));
                let choice = asked.ask(searchers, Limit::Depth(depth))?;
                Ok(choice.map(|choice| choice.best.typed::<G>()))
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
        let position = AnyPosition::new::<G>(*position);
        if !position.ending().is_finished() {
            return None;
        }
        Some(match position.board_winner() {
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

fn any_moves<G: Game>(moves: &[G::Move]) -> Vec<AnyMove> {
    moves.iter().map(|&played| AnyMove::new::<G>(played)).collect()
}

/// Returns the mover's value before a move, given the one after it. A mate that the mover gives is then further off.
pub(super) fn value_before_move(after: Value) -> Value {
    if after > MATE - LONGEST_MATE { after - 1 } else { after }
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
