//! Othello, judged in discs.

use std::cmp::Ordering;

use super::kept::solve_or_recall;
use super::positions::{choose, empties, estimate, solve};
use crate::games::othello::{Othello, Position, Square};
use crate::games::{Line, RandomPlay, Rng, SpawnOptions};
use crate::model::Side;
use crate::search::evaluation::{Evaluation, GraphRange, Value, Worth};
use crate::search::game::Search;
use crate::search::judgement::{Cost, Judgement, Thresholds};
use crate::search::level::Level;
use crate::search::searchers::Searchers;
use crate::search::solution::Solution;

const USUAL_DEPTH: u32 = 6;
/// The most moves of a better line that are kept.
const LONGEST_LINE: u32 = 6;

const THRESHOLDS: Thresholds<Value> = Thresholds { inaccuracy: 4, mistake: 8, blunder: 12 };
/// A lead that is seldom lost.
const DECIDED_LEAD: Value = 16;
/// The least lead that counts as winning, if it is only estimated.
const CLEAR_LEAD: Value = 4;

/// The way in which the computer plays at one level.
#[derive(Clone, Copy)]
struct Strength {
    depth: u32,
    /// The most discs that are added to a move's value at random.
    spread: i32,
    /// The number of empty squares from which on play is perfect.
    solves_from: u32,
}

const STRENGTH_BY_LEVEL: [Strength; 5] = [
    Strength { depth: 1, spread: 12, solves_from: 0 },
    Strength { depth: 2, spread: 4, solves_from: 6 },
    Strength { depth: 4, spread: 1, solves_from: 12 },
    Strength { depth: 6, spread: 0, solves_from: 16 },
    Strength { depth: 9, spread: 0, solves_from: 20 },
];

/// With more empty squares than this, the game is in its opening.
const OPENING_EMPTIES: u32 = 50;
/// The least spread in the opening, which makes the games differ.
const OPENING_SPREAD: i32 = 4;

impl Search for Othello {
    const UNIT: &'static str = "discs";
    const GREATEST_DEPTH: u32 = 20;
    const GRAPH_RANGE: GraphRange = GraphRange { low: -24, high: 24 };
    const HAS_EXACT_VALUES: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        plies: usize,
        position: &Position,
    ) -> Result<Option<Evaluation<Square>>, String> {
        let position = position.after_forced_pass();
        let is_over = position.legal_squares() == 0;
        let is_exact = is_over || empties(&position) <= searchers.settings.solved_empties();
        let depth = searchers.settings.depth().unwrap_or(USUAL_DEPTH).min(Self::GREATEST_DEPTH);
        let mut search = |position: &Position, depth: u32| {
            if is_exact { solve(searchers.solver(), position) } else { estimate(position, depth) }
        };

        let found = search(&position, depth);
        let value = if position.turn() == Side::Black { found.margin } else { -found.margin };
        // The best move needs a line after it only if another was played.
        let was_missed = line.moves.get(plies).is_some_and(|&played| Some(played) != found.best);
        let best_line = match found.best {
            Some(best) if was_missed => line_from(position, best, depth, &mut search),
            Some(best) => vec![best],
            None => Vec::new(),
        };
        Ok(Some(Evaluation { is_exact, ..Evaluation::estimate(value, best_line) }))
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
        let position = line.end.after_forced_pass();
        if empties(&position) <= strength.solves_from {
            return Ok(solve(searchers.solver(), &position).best);
        }
        let is_opening = empties(&position) > OPENING_EMPTIES;
        let spread = if is_opening { strength.spread.max(OPENING_SPREAD) } else { strength.spread };
        Ok(choose(&position, strength.depth, spread, rng))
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
        Some(solve_or_recall(searchers, &position.after_forced_pass()))
    }

    fn wrong_scores(searchers: &mut Searchers, position: &Position, scores: &str) -> Vec<String> {
        scores.split(';').filter_map(|entry| wrong_score(searchers, position, entry)).collect()
    }
}

/// Returns `first` and the best moves after it. Each is found by a search that is one move shallower than the last.
fn line_from(
    mut position: Position,
    first: Square,
    depth: u32,
    search: &mut dyn FnMut(&Position, u32) -> Solution<Square>,
) -> Vec<Square> {
    let mut moves = vec![first];
    let mut last = first;
    for played in 1..depth.min(LONGEST_LINE) {
        let Some(after) = position.after(last) else { break };
        position = after.after_forced_pass();
        let Some(next) = search(&position, depth - played).best else { break };
        moves.push(next);
        last = next;
    }
    moves
}

/// Checks an entry such as `G8:+18`, and says what is wrong with it. An entry that cannot be read is passed over.
fn wrong_score(searchers: &mut Searchers, position: &Position, entry: &str) -> Option<String> {
    let (name, score) = entry.trim().split_once(':')?;
    let score: Value = score.trim().parse().ok()?;
    let Some(after) = after_named_move(position, name) else {
        return Some(format!("{name} has a score, but is not legal"));
    };
    let value = -solve_or_recall(searchers, &after).margin;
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
    #[ignore = "takes a minute even with --release"]
    fn each_high_level_beats_the_one_below() {
        for level in 4..=5 {
            assert!(wins(level, level - 1, 10) > 5);
        }
    }
}
