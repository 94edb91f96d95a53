//! The search for every single edit, at or before the fault, that makes the whole record legal.

use super::edit::{Edit, Mistake, is_near};
use crate::games::{Game, Marks, Step};
use crate::model::limits::REPAIR_STEPS;
use crate::model::{Code, RecordedResult, Score, TokenKind, View};
use crate::replay::{MoveText, Stepper};

pub struct Candidate<G: Game> {
    pub edit: Edit,
    pub mistake: Mistake,
    /// The number of the move at the edit's index.
    pub ply: usize,
    pub moves: Vec<G::Move>,
    start: G::Position,
}

/// The search reached its limit of steps.
pub struct GaveUp;

/// Which edits a pass tries.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// Near spellings, and the edits that shift every later move, which seldom fit by chance.
    Near,
    All,
}

/// A place in the record, and whether a move on the way to it has a mark that is false.
#[derive(Clone)]
struct Point<G: Game> {
    stepper: Stepper<G>,
    has_false_mark: bool,
}

impl<G: Game> Copy for Point<G> {}

pub struct Search<'a, G: Game> {
    view: View<'a>,
    written: &'a [MoveText<'a>],
    /// Before each thing written, up to the first that fails.
    points: Vec<Point<G>>,
    steps: u64,
    found: Vec<Candidate<G>>,
}

impl<'a, G: Game> Search<'a, G> {
    /// More than this many candidates tell the user nothing more.
    const ENOUGH: usize = 50;

    /// The distinct candidates, likeliest first.
    pub fn run(
        view: View<'a>,
        written: &'a [MoveText<'a>],
        start: G::Position,
    ) -> Result<Vec<Candidate<G>>, GaveUp> {
        let mut point = Point { stepper: Stepper::new(start, view.parsed.leniency), has_false_mark: false };
        let mut search = Search { view, written, points: vec![point], steps: 0, found: Vec::new() };
        for next in written.iter().take(written.len().saturating_sub(1)) {
            if search.advance(&mut point, next.text, next.token.kind).is_none() {
                break;
            }
            search.points.push(point);
            // Looking back from a fault takes more than a hundred steps for each move before it.
            if search.steps > REPAIR_STEPS / 100 {
                return Err(GaveUp);
            }
        }
        if G::HAS_MANY_MOVES {
            search.pass(Reach::Near)?;
        }
        if search.found.is_empty() {
            search.pass(Reach::All)?;
        }
        search.found.sort_by_key(|found| (found.mistake, std::cmp::Reverse(found.edit.index())));
        Ok(search.found)
    }

    fn pass(&mut self, reach: Reach) -> Result<(), GaveUp> {
        let written = self.written;
        for misreading in G::MISREADINGS {
            if let Some(undone) =
                written.iter().map(|old| (misreading.undo)(old.text)).collect::<Option<Vec<_>>>()
                && self.points.len() == 1
                && !undone.is_empty()
            {
                self.consider(Edit::All(misreading, undone));
            }
        }
        for index in (0..self.points.len().min(written.len())).rev() {
            let (point, old) = (self.points[index], written[index]);
            if point.has_false_mark {
                continue;
            }
            let has_later_moves = index + 2 < written.len();
            if reach == Reach::All
                || has_later_moves
                || Edit::Delete(index).mistake(written) == Mistake::Doubled
            {
                self.consider(Edit::Delete(index));
            }
            (index + 1..written.len().min(index + 3))
                .for_each(|other| self.consider(Edit::Swap(index, other)));
            G::respellings(&point.stepper.position, old.text, &mut |new| {
                self.steps += 1;
                if (reach == Reach::All || is_near(old.text, new) || old.text.starts_with(b"?"))
                    && self.fits(index, &[(new, old.token.kind)], index + 1)
                {
                    self.keep(Edit::Replace(index, new.to_vec()));
                }
                // What is added has none of the marks of the move that it was spelt after.
                let bare =
                    &new[..new.iter().rposition(|byte| !b"+#!?".contains(byte)).map_or(0, |last| last + 1)];
                if (reach == Reach::All || has_later_moves)
                    && self.fits(index, &[(bare, TokenKind::Moves)], index)
                {
                    self.keep(Edit::Insert(index, bare.to_vec()));
                }
            });
            if self.found.len() >= Self::ENOUGH {
                break;
            } else if self.steps > REPAIR_STEPS {
                return Err(GaveUp);
            }
        }
        Ok(())
    }

    fn consider(&mut self, edit: Edit) {
        let (new, resume) = self.replacement(&edit);
        if self.fits(edit.index(), &new, resume) {
            self.keep(edit);
        }
    }

    /// What an edit writes at its index, and where the old text goes on after that.
    fn replacement<'e>(&self, edit: &'e Edit) -> (Vec<(&'e [u8], TokenKind)>, usize)
    where
        'a: 'e,
    {
        let written = self.written;
        let kind = |index: usize| written[index].token.kind;
        match *edit {
            Edit::Replace(index, ref new) => (vec![(new, kind(index))], index + 1),
            Edit::Insert(index, ref new) => (vec![(new, TokenKind::Moves)], index),
            Edit::Delete(index) => (Vec::new(), index + 1),
            Edit::Swap(index, other) => {
                let swapped = |at: usize| if at == index || at == other { index + other - at } else { at };
                ((index..=other).map(|at| (written[swapped(at)].text, kind(at))).collect(), other + 1)
            }
            Edit::All(_, ref new) => {
                (new.iter().enumerate().map(|(index, new)| (&new[..], kind(index))).collect(), written.len())
            }
        }
    }

    /// Whether `new`, and then the old text from `resume` on, is legal from `index` and bears out
    /// the marks and the result.
    fn fits(&mut self, index: usize, new: &[(&[u8], TokenKind)], resume: usize) -> bool {
        let mut point = self.points[index];
        let rest = self.written[resume..].iter().map(|old| (old.text, old.token.kind));
        let is_legal = new
            .iter()
            .copied()
            .chain(rest)
            .all(|(text, kind)| self.advance(&mut point, text, kind).is_some() && !point.has_false_mark);
        is_legal && self.matches_result(&point)
    }

    fn matches_result(&self, end: &Point<G>) -> bool {
        let ending = G::ending(&end.stepper.position);
        let is_scored = matches!(
            self.view.parsed.result,
            RecordedResult::Score(Score::Discs { .. })
                | RecordedResult::Margin(_)
                | RecordedResult::RawMargin(_)
        );
        let warning = G::settle(&end.stepper.position, ending, self.view).warning;
        end.stepper.plies > 0
            && (ending.is_finished() || !is_scored)
            && warning.is_none_or(|warning| warning.code != Code::ResultMismatch)
    }

    #[inline]
    fn advance(&mut self, point: &mut Point<G>, text: &[u8], kind: TokenKind) -> Option<Step<G::Move>> {
        self.steps += 1;
        let before = point.stepper.position;
        let (step, _) = point.stepper.step(text, kind)?;
        if let Step::Move(played) = step {
            point.has_false_mark |= text.iter().any(|byte| b"x+#".contains(byte))
                && matches!(G::marks(&before, played, text), Marks::False(_));
        }
        Some(step)
    }

    /// Keeps an edit that fits. Of several that make the same game, only the likeliest is kept.
    fn keep(&mut self, edit: Edit) {
        let (index, (new, resume)) = (edit.index(), self.replacement(&edit));
        let old = |written: &'a [MoveText<'a>]| written.iter().map(|old| (old.text, old.token.kind));
        let (mut point, mut moves) = (self.points[0], Vec::new());
        let mut start = point.stepper.position;
        for (text, kind) in old(&self.written[..index]).chain(new).chain(old(&self.written[resume..])) {
            match self.advance(&mut point, text, kind) {
                Some(Step::Move(played)) => moves.push(played),
                Some(Step::Setup) => start = G::normalized(&point.stepper.position),
                _ => {}
            }
        }
        let candidate = Candidate {
            mistake: edit.mistake(self.written),
            edit,
            ply: self.points[index].stepper.plies + 1,
            moves,
            start,
        };
        match self
            .found
            .iter_mut()
            .find(|found| found.moves == candidate.moves && found.start == candidate.start)
        {
            Some(same) if candidate.mistake < same.mistake => *same = candidate,
            Some(_) => {}
            None => self.found.push(candidate),
        }
    }
}
