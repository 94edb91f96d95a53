//! Othello, judged in discs.

use std::cmp::Ordering;

use super::evaluation::{Evaluation, Judgement, Level, Search, Solution, Value};
use super::othello::{choose, empties, estimate, solve};
use super::searchers::Searchers;
use crate::games::othello::{Othello, Position, Square};
use crate::games::{Line, RandomPlay, Rng, SpawnOptions};
use crate::model::Side;

const USUAL_DEPTH: u32 = 6;
const DEEPEST: u32 = 20;
/// The most moves of a better line that are kept.
const LINE: usize = 6;
/// A lead that is seldom lost.
const DECIDED: Value = 16;

impl Search for Othello {
    const UNIT: &'static str = "discs";
    const RANGE: (Value, Value) = (-24, 24);
    const HAS_EXACT_VALUES: bool = true;

    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        plies: usize,
        position: &Position,
    ) -> Result<Evaluation<Square>, String> {
        let mut position = position.after_forced_pass();
        let is_exact = empties(&position) <= searchers.settings.empties || position.legal_squares() == 0;
        let depth = searchers.settings.depth().unwrap_or(USUAL_DEPTH).min(DEEPEST);
        let mut search = |position: &Position, depth: u32| {
            if is_exact { solve(searchers.solver(), position) } else { estimate(position, depth) }
        };
        let (margin, best) = search(&position, depth);
        let value = if position.turn() == Side::Black { margin } else { -margin };
        // Only a move that was not played needs a line after it.
        let len = if line.moves.get(plies).is_some_and(|&played| Some(played) != best) {
            LINE.min(depth as usize)
        } else {
            1
        };
        let mut moves = Vec::from_iter(best);
        while moves.len() < len
            && let Some(after) = moves.last().and_then(|&last| position.after(last))
        {
            position = after.after_forced_pass();
            let Some(next) = search(&position, depth - moves.len() as u32).1 else { break };
            moves.push(next);
        }
        Ok(Evaluation { value, line: moves, is_exact, played: None })
    }

    fn choose(
        searchers: &mut Searchers,
        line: &Line<Othello>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Square>, String> {
        let position = line.end.after_forced_pass();
        // The depth, the discs of chance, and the empty squares from which play is perfect.
        Ok(match level.pick([(1, 12, 0), (2, 4, 6), (4, 1, 12), (6, 0, 16), (9, 0, 20)]) {
            None => Othello::random_move(&line.end, spawn_options, rng),
            Some((_, _, solved)) if empties(&position) <= solved => solve(searchers.solver(), &position).1,
            // More chance in the opening makes the games differ.
            Some((depth, spread, _)) => {
                choose(&position, depth, if empties(&position) > 50 { spread.max(4) } else { spread }, rng)
            }
        })
    }

    fn empties(position: &Position) -> Option<u32> {
        Some(empties(position))
    }

    fn solve(searchers: &mut Searchers, position: &Position) -> Option<Solution<Square>> {
        let (margin, best) = solve(searchers.solver(), &position.after_forced_pass());
        Some(Solution { margin, best })
    }

    fn wrong_scores(searchers: &mut Searchers, position: &Position, scores: &str) -> Vec<String> {
        let check = |entry: &str| {
            let (name, score) = entry.trim().split_once(':')?;
            let score: Value = score.trim().parse().ok()?;
            let square = <[u8; 2]>::try_from(name.as_bytes())
                .ok()
                .and_then(|[column, row]| Square::from_ascii(column, row));
            let after = match square {
                Some(square) => position.after(square).filter(|_| !position.must_pass()),
                None => (position.legal_squares() == 0).then(|| position.passed()),
            };
            match after.map(|after| -solve(searchers.solver(), &after).0) {
                Some(value) => (value != score).then(|| format!("{name} is worth {value:+}, not {score:+}")),
                None => Some(format!("{name} has a score, but is not legal")),
            }
        };
        scores.split(';').filter_map(check).collect()
    }

    fn judge(before: Value, after: Value, is_exact: bool) -> (Value, Option<Judgement>) {
        let loss = (before - after).max(0);
        let by_size = Judgement::of(loss, [4, 8, 12]);
        let judgement = match (before, after) {
            _ if is_exact && before.signum() != after.signum() => by_size.max(Some(Judgement::Mistake)),
            _ if after >= DECIDED || before <= -DECIDED => by_size.min(Some(Judgement::Inaccuracy)),
            _ => by_size,
        };
        (loss, judgement)
    }

    fn standing(value: Value, is_exact: bool) -> Ordering {
        (if is_exact { value } else { value / 4 }).cmp(&0)
    }

    fn show(value: Value) -> String {
        if value == 0 { "0".to_owned() } else { format!("{value:+}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Rules, TestRng};

    /// The games that one level wins against another, with each colour in turn.
    fn wins(levels: [&str; 2], games: usize) -> usize {
        let (levels, mut searchers, mut rng) =
            (levels.map(|level| Level::parse(level).unwrap()), Searchers::default(), TestRng(1));
        let is_won = |&game: &usize| {
            let (mut line, side) =
                (Line::<Othello>::new(Position::START), [Side::Black, Side::White][game % 2]);
            loop {
                let level = levels[usize::from(Othello::mover(&line.end) != Some(side))];
                match Othello::choose(&mut searchers, &line, level, SpawnOptions::default(), &mut rng)
                    .unwrap()
                {
                    Some(played) => line.push(played),
                    None => return line.end.count(side) > line.end.count(side.other()),
                }
            }
        };
        let wins = (0..games).filter(is_won).count();
        println!("{levels:?}: {wins} of {games}");
        wins
    }

    #[test]
    fn each_low_level_beats_those_below() {
        assert!(wins(["3", "0"], 100) >= 98);
        [["1", "0"], ["2", "1"], ["3", "2"]].into_iter().for_each(|levels| assert!(wins(levels, 50) > 25));
    }

    #[test]
    #[ignore = "takes a minute"]
    fn each_high_level_beats_the_one_below() {
        [["4", "3"], ["5", "4"]].into_iter().for_each(|levels| assert!(wins(levels, 10) > 5));
    }
}
