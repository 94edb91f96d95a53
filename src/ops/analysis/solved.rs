//! Single positions: those that a record gives with no moves, and the one of a theoretical score.

use crate::games::{AnyPosition, Game, Spelling};
use crate::model::{Side, tag};
use crate::read::RecordRef;
use crate::replay::RecordMut;
use crate::search::{Evaluation, Search, Searchers, Value, endgame};

/// What a record with no moves is worth to the side that it names.
pub struct PositionReview {
    pub side: Option<Side>,
    pub value: Value,
    pub is_exact: bool,
    /// For programs, and for people.
    pub best: Option<[String; 2]>,
    /// The scores that the record gives for its moves and that are wrong, in words.
    pub wrong_scores: Vec<String>,
}

impl PositionReview {
    pub fn of<G: Search>(
        record: &RecordRef<G>,
        evaluation: &Evaluation<G::Move>,
        searchers: &mut Searchers,
    ) -> PositionReview {
        let start = &record.replay.line.start;
        let (mover, value) = (G::mover(start), G::for_mover(start, evaluation.value));
        let spell = |&best| [Spelling::PLAIN, Spelling::HUMAN].map(|how| G::choice(start, best, how));
        let (side, value, best) = match G::must_pass(start) {
            true => (mover.map(Side::other), -value, Some(["pass"; 2].map(str::to_owned))),
            false => (mover, value, evaluation.line.first().map(spell)),
        };
        let wrong_scores = match record.view.tag(tag::MOVE_SCORES) {
            Some(scores) if evaluation.is_exact => G::wrong_scores(searchers, start, &scores),
            _ => Vec::new(),
        };
        PositionReview { side, value, is_exact: evaluation.is_exact, best, wrong_scores }
    }

    /// It all in a sentence or two.
    pub fn remark<G: Search>(&self) -> String {
        let side = self.side.map(|side| format!(" for {}", side.title())).unwrap_or_default();
        let how = if self.is_exact { "exactly" } else { "an estimated" };
        let best = self.best.as_ref().map(|[_, best]| format!(" Best is {best}.")).unwrap_or_default();
        format!("It is worth {how} {}{side}.{best}", G::show(self.value))
    }
}

/// Sets Black's discs under perfect play from `depth` empty squares on, in a game of Othello that gets so far
/// or ends before. If the record had another score for that depth, it returns both, the old one first.
pub fn theoretical<G: Game>(
    record: &mut RecordMut<G>,
    depth: u32,
    searchers: &mut Searchers,
) -> Option<(String, String)> {
    let line = &record.replay.line;
    let end = AnyPosition::new::<G>(line.end);
    let ends_sooner = endgame::empties(&end)? > depth && record.replay.ending.is_finished();
    let is_at_depth = |position: &AnyPosition| endgame::empties(position) == Some(depth);
    let position = line.positions().map(AnyPosition::new::<G>).find(is_at_depth);
    let position = position.or(ends_sooner.then_some(end))?;
    let margin = endgame::solve(searchers, &position)?.margin;
    let blacks_margin = if position.mover() == Some(Side::Black) { margin } else { -margin };
    let score = (32 + blacks_margin / 2).to_string();
    let view = record.view();
    let old = view
        .tag(tag::THEORETICAL_SCORE)
        .filter(|_| view.tag(tag::THEORETICAL_EMPTIES).is_some_and(|found| found == depth.to_string()));
    let old = old.filter(|old| *old != score).map(|old| old.into_owned());
    record.set_tag(tag::THEORETICAL_SCORE, &score);
    record.set_tag(tag::THEORETICAL_EMPTIES, &depth.to_string());
    old.map(|old| (old, score))
}
