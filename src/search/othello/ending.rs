//! The last positions of a game, which are solved from the end backwards.
//!
//! The value of the move that was played is then known from the next position, so each solve need only ask whether
//! another move is better.

use std::ops::Range;

use super::kept::solve_or_recall;
use super::moment::{Comparison, Moment};
use super::plan::{Hunt, Plan};
use super::positions::{blacks_margin, empties};
use super::searcher::MoveValue;
use super::weights::DISC;
use crate::games::Line;
use crate::games::othello::{Othello, Square};
use crate::model::Side;
use crate::search::evaluation::{Evaluation, Value};
use crate::search::searchers::Searchers;

/// Past the promised positions a hunt goes on only while it has used less than one part in so many of its nodes.
const CHEAP_SHARE: u64 = 8;

/// Returns the number of moves before the first position of a line's ending, if its last position is to be solved.
/// The ending begins one position before the first that may be solved, with an estimate, which is corrected if the
/// next position is solved.
pub fn ending_start(plan: &Plan, line: &Line<Othello>) -> Option<usize> {
    let end = line.end.after_forced_pass();
    let is_over = end.legal_squares() == 0;
    if !is_over && empties(&end) > plan.solved_empties {
        return None;
    }
    let solvable_moves = plan.most_solved_empties().saturating_sub(empties(&end)) as usize;
    let first_solvable = line.moves.len().saturating_sub(solvable_moves);
    Some(first_solvable.saturating_sub(1))
}

/// Evaluates the positions of an ending. `plies` are the numbers of moves before them.
pub fn evaluate_ending(
    searchers: &mut Searchers,
    plan: &Plan,
    line: &Line<Othello>,
    plies: Range<usize>,
) -> Vec<Evaluation<Square>> {
    let lines = searchers.settings.lines;
    let mut moments = Vec::new();
    for (ply, position) in plies.clone().zip(line.positions().skip(plies.start)) {
        moments.push(Moment::new(&position, line.moves.get(ply).copied()));
    }
    moments.reverse();

    let mut ending = Backwards { moments: &moments, solved: Vec::new() };
    ending.solve_up_to(searchers, plan.solved_empties);
    if let Some(hunt) = plan.hunt {
        ending.hunt(searchers, hunt);
    }

    // The rest is done only now, so that the hunt goes as far whatever else is asked for.
    let searcher = searchers.othello();
    let mut evaluations = Vec::new();
    for (moment, &comparison) in moments.iter().zip(&ending.solved) {
        evaluations.push(moment.solved(searcher, comparison, lines));
    }
    let mut exact_played = ending.next_played();
    for moment in &moments[ending.solved.len()..] {
        let allowance = plan.in_game(empties(&moment.position));
        evaluations.push(moment.estimated(searcher, allowance, exact_played.take(), lines));
    }
    evaluations.reverse();
    evaluations
}

/// The positions of an ending from the last to the first, and the solutions of as many as have been solved.
struct Backwards<'a> {
    moments: &'a [Moment],
    solved: Vec<Comparison>,
}

impl Backwards<'_> {
    /// Returns the next position to solve, if it has no more empty squares than this. The last is solved in any case.
    fn next_within(&self, most_empties: u32) -> Option<Moment> {
        let moment = *self.moments.get(self.solved.len())?;
        (self.solved.is_empty() || empties(&moment.position) <= most_empties).then_some(moment)
    }

    /// Returns Black's margin in a position that has been solved, by its number from the last.
    fn margin(&self, number: usize) -> Value {
        blacks_margin(&self.moments[number].position, self.solved[number].best.found.value)
    }

    /// Returns the move that was played in the next position to solve, with its exact value.
    fn next_played(&self) -> Option<MoveValue> {
        let moment = self.moments.get(self.solved.len())?;
        let margin = self.margin(self.solved.len().checked_sub(1)?);
        Some(MoveValue { square: moment.played?, value: sign_of(moment) * margin * DISC })
    }

    fn solve_up_to(&mut self, searchers: &mut Searchers, most_empties: u32) {
        while let Some(moment) = self.next_within(most_empties) {
            let played = self.next_played();
            let found = solve_or_recall(searchers, &moment.position, played);
            self.solved.push(Comparison::exact(found, played));
        }
    }

    fn hunt(&mut self, searchers: &mut Searchers, hunt: Hunt) {
        let searcher = searchers.othello();
        searcher.solver.forget();
        let first_node = searcher.nodes();
        while !self.has_decisive_move() {
            let spent = searcher.nodes() - first_node;
            let is_cheap = spent < hunt.nodes / CHEAP_SHARE;
            let most_empties = if is_cheap { hunt.most_empties } else { hunt.promised_empties };
            let Some(moment) = self.next_within(most_empties) else { return };
            let played = self.next_played();
            let nodes_left = hunt.nodes.saturating_sub(spent);
            let Ok(found) = searcher.solve_within(moment.discs(), played, Some(nodes_left)) else { return };
            self.solved.push(Comparison::exact(found, played));
        }
    }

    /// Says whether a solved move gave up a win or a draw that its player did not have at the end.
    fn has_decisive_move(&self) -> bool {
        (1..self.solved.len()).any(|number| self.is_decisive(number))
    }

    fn is_decisive(&self, number: usize) -> bool {
        let sign = sign_of(&self.moments[number]);
        let before = (sign * self.margin(number)).signum();
        let after = (sign * self.margin(number - 1)).signum();
        let at_end = (sign * self.margin(0)).signum();
        after < before && at_end < before
    }
}

/// Returns the factor that turns Black's margin into the mover's.
fn sign_of(moment: &Moment) -> i32 {
    if moment.position.turn() == Side::Black { 1 } else { -1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::othello::Position;
    use crate::games::{SpawnOptions, TestRng};
    use crate::search::othello::estimate::Allowance;
    use crate::search::{Level, Search};

    /// Returns a game between weak players, who decide most of their games late.
    fn weak_game(rng: &mut TestRng) -> Line<Othello> {
        let mut searchers = Searchers::default();
        let mut line = Line::<Othello>::new(Position::START);
        let level = Level::parse("1").unwrap();
        while let Some(played) =
            Othello::choose(&mut searchers, &line, level, SpawnOptions::default(), rng).unwrap()
        {
            line.push(played);
        }
        line
    }

    /// Returns Black's exact margins, from the end of the game backwards, as far as the plan finds them.
    fn exact_margins(line: &Line<Othello>, solved_empties: u32, hunt: Option<Hunt>) -> Vec<Value> {
        let plan = Plan { solved_empties, hunt, usual: Allowance::Depth(1) };
        let plies = ending_start(&plan, line).unwrap()..line.moves.len() + 1;
        let evaluations = evaluate_ending(&mut Searchers::default(), &plan, line, plies);
        evaluations.iter().rev().take_while(|found| found.is_exact).map(|found| found.value).collect()
    }

    #[test]
    fn a_hunt_stops_at_the_decisive_move() {
        let mut rng = TestRng(1);
        let hunt = Hunt { promised_empties: 12, most_empties: 12, nodes: u64::MAX / 2 };
        let mut stopped_early = 0;
        for _ in 0..20 {
            let line = weak_game(&mut rng);
            let all = exact_margins(&line, 12, None);
            let usual = exact_margins(&line, 4, None).len();
            let same_outcome = all.iter().take_while(|margin| margin.signum() == all[0].signum()).count();
            let wanted = (same_outcome + 1).clamp(usual, all.len());
            assert_eq!(exact_margins(&line, 4, Some(hunt)), all[..wanted]);
            stopped_early += usize::from(usual < wanted && wanted < all.len());
        }
        assert!(stopped_early > 0);
    }

    #[test]
    fn a_hunt_stops_when_its_nodes_are_spent() {
        let mut rng = TestRng(2);
        let reach = |line: &Line<Othello>, nodes| {
            exact_margins(line, 4, Some(Hunt { promised_empties: 15, most_empties: 15, nodes })).len()
        };
        let lines = Vec::from_iter((0..6).map(|_| weak_game(&mut rng)));
        assert!(lines.iter().any(|line| reach(line, 100) < reach(line, 1_000_000)));
    }
}
