//! The search for every single edit, at or before the fault, that makes the whole record legal.

use std::cmp::Reverse;

use super::edit::{Edit, Mistake, fills_blots, is_illegible, is_near, without_marks};
use super::patch::Movetext;
use crate::games::{Game, Marks, MoveParts, Played};
use crate::model::limits::REPAIR_STEPS;
use crate::model::{Code, RecordedResult, Score, TokenKind};
use crate::replay::{MoveText, Stepper};

/// More than this many candidates tell the user nothing more.
const ENOUGH_CANDIDATES: usize = 50;

/// Looking back from a fault takes more than this many steps for each move before it.
const STEPS_PER_MOVE: u64 = 100;

/// An edit that makes the record legal.
pub struct Candidate<G: Game> {
    pub edit: Edit,
    pub mistake: Mistake,
    /// The number of moves that lack a mark for a capture, a check or a mate once the edit is made.
    missing_marks: usize,
    /// This is set if the edit puts a missing move in the place of `...` or the like.
    fills_placeholder: bool,
    /// The number of the move at the edit's index.
    pub ply: usize,
    /// With the edit made, the record has this start and these moves.
    start: G::Position,
    pub moves: Vec<G::Move>,
}

impl<G: Game> Candidate<G> {
    fn is_likelier_than(&self, other: &Candidate<G>) -> bool {
        let rank = |one: &Candidate<G>| (one.mistake, Reverse(one.fills_placeholder), one.missing_marks);
        rank(self) < rank(other)
    }

    pub fn makes_same_game_as(&self, other: &Candidate<G>) -> bool {
        self.moves == other.moves && self.start == other.start
    }
}

/// The search reached its limit of steps.
pub struct GaveUp;

/// Returns the candidates that make distinct games, likeliest first.
pub fn find_candidates<G: Game>(movetext: Movetext, start: G::Position) -> Result<Vec<Candidate<G>>, GaveUp> {
    let mut search = Search::new(movetext);
    search.play_to_fault(start)?;
    search.try_edits()?;
    // Of two slips of one kind, the one nearer to the fault is the likelier.
    search.found.sort_by_key(|candidate| (candidate.mistake, Reverse(candidate.edit.index())));
    Ok(search.found)
}

/// The games that come of putting any other move in the place of one.
pub struct OtherMoves<G: Game> {
    pub found: Vec<Candidate<G>>,
    /// This is set if the search stopped at a limit, so that there may be more.
    pub is_cut_short: bool,
}

/// Finds the moves that [`find_candidates`] leaves untried once a near spelling fits.
pub fn find_other_moves<G: Game>(movetext: Movetext, start: G::Position) -> OtherMoves<G> {
    let mut search = Search::new(movetext);
    let outcome = search.play_to_fault(start).and_then(|()| search.try_all_other_moves());
    OtherMoves { found: search.found, is_cut_short: outcome.is_err() }
}

/// The text of a move, old or new, with the kind of token that it stands in.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a [u8],
    kind: TokenKind,
}

impl<'a> Word<'a> {
    #[inline]
    fn of(written: &MoveText<'a>) -> Word<'a> {
        Word { text: written.text, kind: written.token.kind }
    }
}

/// The words that an edit writes at its index.
struct Substitution<'a> {
    words: Vec<Word<'a>>,
    /// The old text goes on from this index after them.
    resume: usize,
}

impl<'a> Substitution<'a> {
    fn of(edit: &'a Edit, written: &[MoveText<'a>]) -> Substitution<'a> {
        // A move that takes another's place is given to the same side as that one was.
        let in_place_of = |index: usize, text: &'a [u8]| Word { text, kind: written[index].token.kind };
        match *edit {
            Edit::Replace { index, ref new } => {
                Substitution { words: vec![in_place_of(index, new)], resume: index + 1 }
            }
            Edit::Insert { index, ref new } => {
                Substitution { words: vec![Word { text: new, kind: TokenKind::Moves }], resume: index }
            }
            Edit::Delete { index } => Substitution { words: Vec::new(), resume: index + 1 },
            Edit::Swap { index, later } => {
                let mut words: Vec<Word> = written[index..=later].iter().map(Word::of).collect();
                words[0].text = written[later].text;
                words[later - index].text = written[index].text;
                Substitution { words, resume: later + 1 }
            }
            Edit::ReplaceAll { ref new_moves, .. } => {
                let words =
                    new_moves.iter().enumerate().map(|(index, new)| in_place_of(index, new)).collect();
                Substitution { words, resume: written.len() }
            }
        }
    }
}

/// The state of play at one place in the record.
#[derive(Clone)]
struct Checkpoint<G: Game> {
    stepper: Stepper<G>,
    /// Whether a move on the way here is falsely marked as a capture, a check or a mate.
    has_false_mark: bool,
}

impl<G: Game> Copy for Checkpoint<G> {}

struct Search<'a, G: Game> {
    movetext: Movetext<'a>,
    /// The state before each written move, up to the first that fails.
    checkpoints: Vec<Checkpoint<G>>,
    /// The indexes of the null moves, up to the fault.
    null_moves: Vec<usize>,
    /// The number of moves that have been tried.
    steps: u64,
    found: Vec<Candidate<G>>,
}

impl<'a, G: Game> Search<'a, G> {
    fn new(movetext: Movetext<'a>) -> Self {
        Search { movetext, checkpoints: Vec::new(), null_moves: Vec::new(), steps: 0, found: Vec::new() }
    }

    /// Makes the checkpoints. It gives up at once if the fault is too far in to search back from.
    fn play_to_fault(&mut self, start: G::Position) -> Result<(), GaveUp> {
        let mut state = Checkpoint {
            stepper: Stepper::new(start, self.movetext.view.parsed.leniency),
            has_false_mark: false,
        };
        self.checkpoints.push(state);
        let Some((_, all_but_last)) = self.movetext.written.split_last() else { return Ok(()) };
        for written in all_but_last {
            if self.advance(&mut state, Word::of(written)).is_none() {
                break;
            }
            self.checkpoints.push(state);
            if self.steps > REPAIR_STEPS / STEPS_PER_MOVE {
                return Err(GaveUp);
            }
        }
        Ok(())
    }

    /// Tries the edits of each move, from the fault back to the start.
    fn try_edits(&mut self) -> Result<(), GaveUp> {
        if self.movetext.written.is_empty() {
            return Ok(());
        }
        let fails_at_first_move = self.checkpoints.len() == 1;
        if fails_at_first_move {
            self.try_misreadings();
        }
        self.try_in_place_of_null_moves()?;
        for index in (0..self.checkpoints.len()).rev() {
            if self.checkpoints[index].has_false_mark {
                continue;
            }
            self.try_small_edits_at(index);
            if self.may_be_wrong_move() {
                self.try_other_moves_at(index);
            }
            let small_edits = self.found.iter().filter(|found| found.mistake != Mistake::WrongMove);
            if small_edits.count() >= ENOUGH_CANDIDATES {
                break;
            }
            if self.steps > REPAIR_STEPS {
                return Err(GaveUp);
            }
        }
        Ok(())
    }

    /// Tries every move in the place of each null move, since people write one for a move that they do not know.
    fn try_in_place_of_null_moves(&mut self) -> Result<(), GaveUp> {
        self.null_moves = (0..self.checkpoints.len()).filter(|&index| self.is_null_move(index)).collect();
        for index in self.null_moves.clone() {
            self.try_other_moves_at(index);
            if self.steps > REPAIR_STEPS {
                return Err(GaveUp);
            }
        }
        Ok(())
    }

    /// Says whether a null move is written at `index`. In check it cannot be played, so it is tried at the start too.
    fn is_null_move(&self, index: usize) -> bool {
        [index, 0].into_iter().any(|place| {
            let mut stepper = self.checkpoints[place].stepper;
            let before = stepper.position;
            match stepper.step(self.movetext.written[index].text, TokenKind::Moves) {
                Some((Played::Move(played), _)) => G::describe(&before, played) == MoveParts::Null,
                _ => false,
            }
        })
    }

    /// Tries every legal move in the place of each move, from the fault back to the start.
    fn try_all_other_moves(&mut self) -> Result<(), GaveUp> {
        for index in (0..self.checkpoints.len()).rev() {
            if self.found.len() >= ENOUGH_CANDIDATES || self.steps > REPAIR_STEPS {
                return Err(GaveUp);
            }
            self.try_other_moves_at(index);
        }
        Ok(())
    }

    fn try_misreadings(&mut self) {
        for misreading in G::MISREADINGS {
            let undone: Option<Vec<_>> =
                self.movetext.written.iter().map(|old| (misreading.undo)(old.text)).collect();
            if let Some(new_moves) = undone {
                self.try_edit(Edit::ReplaceAll { misreading, new_moves });
            }
        }
    }

    /// Says whether it is still worth putting quite another move in the place of one.
    ///
    /// In a game with many moves, some of those nearly always fit by chance. So they count only if they are nearer
    /// to the fault than any near spelling that fits.
    fn may_be_wrong_move(&self) -> bool {
        let has_near_spelling = self.found.iter().any(|found| found.mistake == Mistake::Character);
        self.found.len() < ENOUGH_CANDIDATES && !(G::HAS_MANY_MOVES && has_near_spelling)
    }

    /// Tries every edit at `index` but the replacement of a legible move by one that is spelt quite otherwise.
    fn try_small_edits_at(&mut self, index: usize) {
        self.try_edit(Edit::Delete { index });
        for later in [index + 1, index + 2] {
            if later < self.movetext.written.len() {
                self.try_edit(Edit::Swap { index, later });
            }
        }
        let old = self.movetext.written[index].text;
        let closing = &old[without_marks(old).len()..];
        let position = self.checkpoints[index].stepper.position;
        G::respellings(&position, self.model_at(index), &mut |new| {
            self.steps += 1;
            if is_illegible(old) {
                self.try_replacement(index, new);
            } else if is_near(without_marks(old), new) || fills_blots(old, new) {
                self.try_replacement(index, &[new, closing].concat());
            }
            self.try_insertion(index, new);
        });
    }

    /// Tries every legal move in the place of the one at `index`.
    fn try_other_moves_at(&mut self, index: usize) {
        let position = self.checkpoints[index].stepper.position;
        G::respellings(&position, self.model_at(index), &mut |new| self.try_replacement(index, new));
    }

    /// Returns the move whose spelling a new one at `index` follows: the one there or a neighbour, if it is legible.
    fn model_at(&self, index: usize) -> &'a [u8] {
        let nearest_first = [Some(index), index.checked_sub(1), Some(index + 1)].into_iter().flatten();
        let real_moves = nearest_first.filter(|near| self.null_moves.binary_search(near).is_err());
        let mut texts =
            real_moves.filter_map(|near| Some(without_marks(self.movetext.written.get(near)?.text)));
        texts.find(|text| text.len() > 1 && !text.contains(&b'?')).unwrap_or_default()
    }

    fn try_edit(&mut self, edit: Edit) {
        let Substitution { words, resume } = Substitution::of(&edit, self.movetext.written);
        if self.fits(edit.index(), &words, resume) {
            self.keep(edit);
        }
    }

    /// Does as [`Search::try_edit`], without allocating. Nearly all edits are replacements and insertions.
    fn try_replacement(&mut self, index: usize, new: &[u8]) {
        let word = Word { text: new, kind: self.movetext.written[index].token.kind };
        if self.fits(index, &[word], index + 1) {
            self.keep(Edit::Replace { index, new: new.to_vec() });
        }
    }

    fn try_insertion(&mut self, index: usize, new: &[u8]) {
        let word = Word { text: new, kind: TokenKind::Moves };
        if self.fits(index, &[word], index) {
            self.keep(Edit::Insert { index, new: new.to_vec() });
        }
    }

    /// Says whether `new`, and then the old text from `resume` on, is legal from `index` and bears out
    /// the marks and the result.
    fn fits(&mut self, index: usize, new: &[Word], resume: usize) -> bool {
        let mut state = self.checkpoints[index];
        let rest = self.movetext.written[resume..].iter().map(Word::of);
        for word in new.iter().copied().chain(rest) {
            if self.advance(&mut state, word).is_none() || state.has_false_mark {
                return false;
            }
        }
        state.stepper.plies > 0 && self.matches_result(&state.stepper.position)
    }

    /// Says whether the recorded result fits a final position. Only a finished game can bear out a score.
    fn matches_result(&self, end: &G::Position) -> bool {
        let ending = G::ending(end);
        let has_score = matches!(
            self.movetext.view.parsed.result,
            RecordedResult::Score(Score::Discs { .. })
                | RecordedResult::Margin(_)
                | RecordedResult::RawMargin(_)
        );
        if has_score && !ending.is_finished() {
            return false;
        }
        let warning = G::settle(end, ending, self.movetext.view).warning;
        warning.is_none_or(|warning| warning.code != Code::ResultMismatch)
    }

    /// Plays one word, at the cost of one step.
    #[inline]
    fn advance(&mut self, state: &mut Checkpoint<G>, word: Word) -> Option<Played<G::Move>> {
        self.steps += 1;
        let before = state.stepper.position;
        let (step, _) = state.stepper.step(word.text, word.kind)?;
        if let Played::Move(played) = step
            && word.text.iter().any(|byte| b"x+#".contains(byte))
            && let Marks::False(_) = G::marks(&before, played, word.text)
        {
            state.has_false_mark = true;
        }
        Some(step)
    }

    /// Keeps an edit that fits. Of several that make the same game, only the likeliest is kept.
    fn keep(&mut self, edit: Edit) {
        let candidate = self.play_out(edit);
        match self.found.iter_mut().find(|other| other.makes_same_game_as(&candidate)) {
            Some(same) if candidate.is_likelier_than(same) => *same = candidate,
            Some(_) => {}
            None => self.found.push(candidate),
        }
    }

    /// Plays the whole record with an edit made. A new move gets its check mark, unless other checks have none.
    fn play_out(&mut self, mut edit: Edit) -> Candidate<G> {
        let mut state = self.checkpoints[0];
        let mut start = state.stepper.position;
        let mut moves = Vec::new();
        let mut missing_marks = 0;
        let mut unmarked_checks = Vec::new();
        for (index, word) in edited_words(&edit, self.movetext.written).into_iter().enumerate() {
            let before = state.stepper.position;
            match self.advance(&mut state, word) {
                Some(Played::Move(played)) => {
                    moves.push(played);
                    if let Marks::Missing(_) = G::marks(&before, played, word.text) {
                        missing_marks += 1;
                        let marked = with_check_mark::<G>(&before, played, word.text);
                        unmarked_checks.extend(marked.map(|text| MarkedMove { index, text }));
                    }
                }
                Some(Played::Setup) => start = G::normalized(&state.stepper.position),
                Some(Played::Pass) | None => {}
            }
        }
        let mistake = match edit {
            Edit::Replace { index, .. } if self.null_moves.binary_search(&index).is_ok() => Mistake::Unknown,
            _ => edit.mistake(self.movetext),
        };
        if let Edit::Replace { index, new } | Edit::Insert { index, new } = &mut edit
            && let [only] = &unmarked_checks[..]
            && only.index == *index
        {
            new.clone_from(&only.text);
            missing_marks -= 1;
        }
        let ply = self.checkpoints[edit.index()].stepper.plies + 1;
        let fills_placeholder =
            matches!(edit, Edit::Insert { index, .. } if self.movetext.has_place_for(index, ply));
        Candidate { mistake, missing_marks, fills_placeholder, edit, ply, start, moves }
    }
}

/// A word of the main line, with the check mark that it lacked.
struct MarkedMove {
    index: usize,
    text: Vec<u8>,
}

/// Returns the text of a move with `+` or `#` added, if that makes its marks right.
fn with_check_mark<G: Game>(before: &G::Position, played: G::Move, text: &[u8]) -> Option<Vec<u8>> {
    let mut marked_texts = [b"+", b"#"].into_iter().map(|mark| [without_marks(text), mark].concat());
    marked_texts.find(|marked| matches!(G::marks(before, played, marked), Marks::Right))
}

/// Returns all the words of the main line, with an edit made.
fn edited_words<'a>(edit: &'a Edit, written: &[MoveText<'a>]) -> Vec<Word<'a>> {
    let substitution = Substitution::of(edit, written);
    let mut words: Vec<Word> = written.iter().map(Word::of).collect();
    words.splice(edit.index()..substitution.resume, substitution.words);
    words
}
