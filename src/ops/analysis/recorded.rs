//! The evaluations that a record has in its comments, which can stand in for an engine's.

use crate::facts::{Eval, EvalSource, RecordedEval};
use crate::games::{AnyMove, Line, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::MainLineFacts;
use crate::search::{Evaluation, Search, Value, Worth};

/// The evaluation of the start and of the position after each move, where there is one.
type Evaluations = Vec<Option<Evaluation<AnyMove>>>;

/// Says whether a record has evaluations that can be used. Those of a game that kifu searches itself are never used.
pub fn has_evaluations(record: &OwnedRecord) -> bool {
    fn has_evaluations<G: Search>(record: &RecordRef<G>) -> bool {
        G::NEEDS_ENGINE && usable(record).is_some()
    }
    with_game!(record.game(), G => has_evaluations(&record.as_game::<G>()))
}

/// Returns the record's evaluation of each position, where it has one. A game that is over has its true value.
pub fn evaluations<G: Search>(record: &RecordRef<G>) -> Evaluations {
    let line = &record.replay.line;
    let mut found = usable(record).unwrap_or_else(|| vec![None; line.moves.len() + 1]);
    if let Some(value) = G::final_value(&line.end) {
        found[line.moves.len()] = Some(Evaluation::exact(value, Vec::new()));
    }
    found
}

/// Returns an annotator's evaluations or those of the engines that played, whichever cover more of the game.
fn usable<G: Search>(record: &RecordRef<G>) -> Option<Evaluations> {
    let line = &record.replay.line;
    let by_ply = MainLineFacts::of(record.view, record.replay).evals.by_ply;
    let mut annotated = annotators_evaluations::<G>(&by_ply);
    let scored = match_evaluations(line, &by_ply);
    let scored_moves = scored.iter().flatten().filter(|found| found.played.is_some()).count();
    let annotated_positions = annotated.iter().flatten().count();
    if scored_moves > annotated_positions {
        return Some(scored);
    }
    if annotated_positions == 0 {
        return None;
    }
    if annotated[0].is_none() {
        annotated[0] = G::start_value(&line.start).map(|value| Evaluation::estimate(value, Vec::new()));
    }
    Some(annotated)
}

fn eval_from(source: EvalSource, recorded: Option<RecordedEval>) -> Option<Eval> {
    recorded.filter(|recorded| recorded.source == source).map(|recorded| recorded.eval)
}

fn annotators_evaluations<G: Search>(by_ply: &[Option<RecordedEval>]) -> Evaluations {
    let evaluation = |&recorded| {
        let value = G::value_of(eval_from(EvalSource::Annotator, recorded)?)?;
        Some(Evaluation::estimate(value, Vec::new()))
    };
    by_ply.iter().map(evaluation).collect()
}

/// Values each move of an engine match by the scores that the opponent gave just before and after it.
///
/// An engine knows nothing of its own mistakes, and two engines have two scales. But the opponent's last score
/// counted on the best reply, and its next is that of the position after the reply that came.
fn match_evaluations<G: Search>(line: &Line<G>, by_ply: &[Option<RecordedEval>]) -> Evaluations {
    let scores = MatchScores { line, by_ply };
    let positions = Vec::from_iter(line.positions());
    let mut found = Vec::new();
    for (plies, pair) in positions.windows(2).enumerate() {
        found.push(scores.around_move(plies + 1, &pair[0], &pair[1]));
    }
    let last_score = scores.after_move(line.moves.len());
    found.push(last_score.map(|value| Evaluation::estimate(value, Vec::new())));
    found
}

/// The scores that the engines of a match gave with their moves. A `ply` is a move's number, from 1.
struct MatchScores<'a, G: Search> {
    line: &'a Line<G>,
    by_ply: &'a [Option<RecordedEval>],
}

impl<G: Search> MatchScores<'_, G> {
    /// Returns the evaluation of the position `before` a move, with the value of that move.
    fn around_move(
        &self,
        ply: usize,
        before: &G::Position,
        after: &G::Position,
    ) -> Option<Evaluation<AnyMove>> {
        let expected = self.after_move(ply - 1)?;
        let is_last = ply == self.line.moves.len();
        let played = if is_last { G::final_value(after)? } else { self.before_move(ply + 1, after)? };

        // An opponent that sees a gain, and takes that back at its next turn, was wrong itself.
        let for_mover = |value| Worth::estimate(G::for_mover(before, value));
        let is_bad = |value| G::judge(for_mover(expected), for_mover(value)).judgement.is_some();
        let is_taken_back = self.after_move(ply + 3).is_some_and(|later| !is_bad(later));
        if is_bad(played) && is_taken_back {
            return None;
        }
        Some(Evaluation { played: Some(played), ..Evaluation::estimate(expected, Vec::new()) })
    }

    fn score(&self, ply: usize) -> Option<Eval> {
        eval_from(EvalSource::Mover, *self.by_ply.get(ply)?)
    }

    /// Returns a move's score as the value of the position after it.
    fn after_move(&self, ply: usize) -> Option<Value> {
        G::value_of(self.score(ply)?)
    }

    /// Returns a move's score as the value of the position `before` it, where a mate that the mover gives is one
    /// move further off.
    fn before_move(&self, ply: usize, before: &G::Position) -> Option<Value> {
        let movers_sign = G::for_mover(before, 1);
        G::value_of(match self.score(ply)? {
            Eval::Mate(moves) if moves.signum() != -movers_sign => {
                Eval::Mate(moves.saturating_add(movers_sign))
            }
            other => other,
        })
    }
}
