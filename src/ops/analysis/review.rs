//! The review of one record: each of its moves judged, and the one that decided the game.

use super::judged_move::{JudgedMove, Surroundings};
use super::position::PositionReview;
use super::source::Source;
use super::totals::PlayerTotals;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Line, with_game};
use crate::model::Side;
use crate::read::OwnedRecord;
use crate::search::{Evaluation, Searchers, Valuation, Worth};

#[derive(Clone, Debug)]
pub struct Review {
    pub game: GameKind,
    pub source: Source,
    /// The moves of the main line.
    pub moves: Vec<JudgedMove>,
    /// The review of the record's one position, if it has no moves.
    pub position: Option<PositionReview>,
    /// The last value that is known.
    end: Option<Worth>,
}

impl Review {
    /// Reviews a record, given the evaluations of its start and of the position after each move.
    /// `searchers` are needed only to check the scores that a record with no moves gives.
    pub(super) fn of(
        record: &OwnedRecord,
        evaluations: &[Option<Evaluation<AnyMove>>],
        source: Source,
        searchers: &mut Searchers,
    ) -> Review {
        let game = record.game();
        let line = with_game!(game, G => AnyLine::of(&record.as_game::<G>().replay.line));
        let position = match evaluations {
            [Some(only)] => Some(PositionReview::of(line.start, only, record.view(), searchers)),
            _ => None,
        };
        let end = evaluations.iter().flatten().next_back().map(Evaluation::worth);
        Review { game, source, moves: judge_moves(&line, evaluations), position, end }
    }

    pub fn valuation(&self) -> Valuation {
        Valuation::of(self.game)
    }

    /// Returns the last move that changed who was winning. A drift that is too small to be judged does not count.
    pub fn decisive(&self) -> Option<&JudgedMove> {
        let end = self.end?;
        self.moves.iter().rfind(|judged| judged.judgement().is_some() && judged.changed_standing(end))
    }

    /// Returns the sums over a side's moves. `None` is the side of the only player in a game for one.
    pub fn totals(&self, side: Option<Side>) -> PlayerTotals {
        let mut totals = PlayerTotals::default();
        self.add_to_totals(side, &mut totals);
        totals
    }

    pub fn add_to_totals(&self, side: Option<Side>, totals: &mut PlayerTotals) {
        for judged in &self.moves {
            if judged.side == side {
                totals.add(judged);
            }
        }
    }
}

/// A main line in types that do not name its game.
struct AnyLine {
    start: AnyPosition,
    moves: Vec<AnyMove>,
}

impl AnyLine {
    fn of<G: Game>(line: &Line<G>) -> AnyLine {
        let moves = line.moves.iter().map(|&played| AnyMove::new::<G>(played)).collect();
        AnyLine { start: AnyPosition::new::<G>(line.start), moves }
    }
}

fn judge_moves(line: &AnyLine, evaluations: &[Option<Evaluation<AnyMove>>]) -> Vec<JudgedMove> {
    let mut judged = Vec::with_capacity(line.moves.len());
    let mut position = line.start;
    for (index, &played) in line.moves.iter().enumerate() {
        let around =
            Surroundings { before: evaluations[index].as_ref(), after: evaluations[index + 1].as_ref() };
        judged.push(JudgedMove::new(index + 1, position, played, around));
        position = position.after(played);
    }
    judged
}
