//! Othello, judged in discs.

use std::cmp::Ordering;
use std::ops::Range;

use super::computer::STRENGTH_BY_LEVEL;
use super::ending::{ending_start, evaluate_ending};
use super::kept::solve_or_recall;
use super::moment::{Comparison, Moment};
use super::plan::{GREATEST_DEPTH, Plan};
use super::positions::{discs_of, empties, square_at};
use super::weights::DISC;
use crate::games::othello::{Othello, Position, Square};
use crate::games::{Line, RandomPlay, Rng, SpawnOptions};
use crate::search::evaluation::{Evaluation, GraphRange, Value, Worth};
use crate::search::game::Search;
use crate::search::judgement::{Cost, Judgement, Thresholds};
use crate::search::level::Level;
use crate::search::searchers::{Searchers, Settings};
use crate::search::solution::Solution;

/// The number of moves that a position usually has.
const USUAL_MOVES: usize = 10;

const THRESHOLDS: Thresholds<Value> = Thresholds { inaccuracy: 4, mistake: 8, blunder: 12 };
/// A lead that is seldom lost.
const DECIDED_LEAD: Value = 16;
/// The least lead that counts as winning, if it is only estimated.
const CLEAR_LEAD: Value = 4;

impl Search for Othello {
    const UNIT: &'static str = "discs";
    const GREATEST_DEPTH: u32 = GREATEST_DEPTH;
    const WINNING_LEAD: Value = CLEAR_LEAD;
    const GRAPH_RANGE: GraphRange = GraphRange { low: -24, high: 24 };
    const HAS_EXACT_VALUES: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        plies: usize,
        position: &Position,
    ) -> Result<Option<Evaluation<Square>>, String> {
        let plan = Plan::of(&searchers.settings);
        let lines = searchers.settings.lines;
        let moment = Moment::new(position, line.moves.get(plies).copied());
        let empties = empties(position);
        if empties <= plan.solved_empties {
            let comparison = Comparison::exact(solve_or_recall(searchers, &moment.position, None), None);
            return Ok(Some(moment.solved(searchers.othello(), comparison, lines)));
        }
        let allowance = if line.moves.is_empty() { plan.alone(empties) } else { plan.in_game(empties) };
        Ok(Some(moment.estimated(searchers.othello(), allowance, None, lines)))
    }

    fn ending_start(settings: &Settings, line: &Line<Othello>) -> Option<usize> {
        ending_start(&Plan::of(settings), line)
    }

    fn evaluate_ending(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        plies: Range<usize>,
    ) -> Vec<Evaluation<Square>> {
        let plan = Plan::of(&searchers.settings);
        evaluate_ending(searchers, &plan, line, plies)
    }

    fn seconds(settings: &Settings, line: &Line<Othello>) -> f64 {
        // Each further move that is valued costs about half as much as the best one.
        let valued_moves = settings.lines.among(USUAL_MOVES).max(1);
        let factor = (valued_moves + 1) as f64 / 2.0;
        factor * Plan::of(settings).seconds(empties(&line.start), empties(&line.end))
    }

    fn choose(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Square>, String> {
        let Some(strength) = level.pick(STRENGTH_BY_LEVEL) else {
            return Ok(Othello::random_move(&line.end, spawn_options, rng));
        };
        let discs = discs_of(&line.end.after_forced_pass());
        Ok(searchers.othello().choose(discs, strength, rng).map(square_at))
    }

    fn judge(before: Worth, after: Worth) -> Cost {
        let loss = (before.value - after.value).max(0);
        let by_size = THRESHOLDS.judge(loss);
        let changes_result =
            before.is_exact && after.is_exact && before.value.signum() != after.value.signum();
        let is_decided = after.value >= DECIDED_LEAD || before.value <= -DECIDED_LEAD;
        let judgement = if changes_result {
            // However little it loses, it is at least a mistake.
            by_size.max(Some(Judgement::Mistake))
        } else if is_decided {
            // However much it loses, it is at most an inaccuracy.
            by_size.min(Some(Judgement::Inaccuracy))
        } else {
            by_size
        };
        Cost { loss, judgement }
    }

    fn standing(worth: Worth) -> Ordering {
        let is_too_close = !worth.is_exact && worth.value.abs() < CLEAR_LEAD;
        if is_too_close { Ordering::Equal } else { worth.value.cmp(&0) }
    }

    fn show(value: Value) -> String {
        if value == 0 { "0".to_owned() } else { format!("{value:+}") }
    }

    fn empties(position: &Position) -> Option<u32> {
        Some(empties(position))
    }

    fn solve(searchers: &mut Searchers, position: &Position) -> Option<Solution<Square>> {
        let found = solve_or_recall(searchers, &position.after_forced_pass(), None);
        Some(Solution { margin: found.value / DISC, best: found.best.map(square_at) })
    }

    fn wrong_scores(searchers: &mut Searchers, position: &Position, scores: &str) -> Vec<String> {
        scores.split(';').filter_map(|entry| wrong_score(searchers, position, entry)).collect()
    }
}

/// Checks an entry such as `G8:+18`, and says what is wrong with it. An entry that cannot be read is passed over.
fn wrong_score(searchers: &mut Searchers, position: &Position, entry: &str) -> Option<String> {
    let (name, score) = entry.trim().split_once(':')?;
    let score: Value = score.trim().parse().ok()?;
    let Some(after) = after_named_move(position, name) else {
        return Some(format!("{name} has a score, but is not legal"));
    };
    let value = -solve_or_recall(searchers, &after, None).value / DISC;
    (value != score).then(|| format!("{name} is worth {value:+}, not {score:+}"))
}

/// Plays a move for the side whose turn it is, if it is legal. Any name that is not a square's stands for a pass.
fn after_named_move(position: &Position, name: &str) -> Option<Position> {
    let square = match *name.as_bytes() {
        [column, row] => Square::from_ascii(column, row),
        _ => None,
    };
    match square {
        Some(_) if position.must_pass() => None,
        Some(square) => position.after(square),
        None if position.legal_squares() == 0 => Some(position.passed()),
        None => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Rules, TestRng};
    use crate::model::Side;

    fn level(number: u8) -> Level {
        Level::parse(&number.to_string()).unwrap()
    }

    /// Counts the games that one level wins against another, with each colour in turn.
    fn wins(ours: u8, theirs: u8, games: usize) -> usize {
        let mut searchers = Searchers::default();
        let mut rng = TestRng(1);
        let mut wins = 0;
        for game in 0..games {
            let our_side = if game % 2 == 0 { Side::Black } else { Side::White };
            let mut line = Line::<Othello>::new(Position::START);
            loop {
                let mover = level(if Othello::mover(&line.end) == Some(our_side) { ours } else { theirs });
                let chosen = Othello::choose(&mut searchers, &line, mover, SpawnOptions::default(), &mut rng);
                let Some(played) = chosen.unwrap() else { break };
                line.push(played);
            }
            wins += usize::from(line.end.count(our_side) > line.end.count(our_side.other()));
        }
        println!("level {ours} against level {theirs}: {wins} of {games}");
        wins
    }

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn each_low_level_beats_those_below() {
        assert!(wins(3, 0, 100) >= 98);
        for level in 1..=3 {
            assert!(wins(level, level - 1, 50) > 25);
        }
    }

    #[test]
    #[ignore = "too slow without --release"]
    fn each_high_level_beats_the_one_below() {
        for level in 4..=5 {
            assert!(wins(level, level - 1, 10) > 5);
        }
    }
}
