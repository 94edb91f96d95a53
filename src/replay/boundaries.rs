//! Records that were split or joined by mistake.

use super::move_text::{move_texts, play_all};
use super::record::Replay;
use super::stepper::Stepper;
use crate::games::Game;
use crate::model::{Code, Fault, Leniency, View};

/// After an unfinished game, both games need more moves than this, to rule out a doubled opening or a chance fit.
const DOUBTFUL_MOVES: usize = 6;

/// Plays a whole record on from `position`, and returns the position at its end if that is legal.
pub fn continues<G: Game>(view: View, position: G::Position) -> Option<G::Position> {
    let record = view.parsed;
    if record.start.is_some() || record.faults.error.is_some() || record.tokens.is_empty() {
        return None;
    }
    let mut stepper = Stepper::<G>::new(position, Leniency::Exact);
    let is_legal = play_all(&mut stepper, move_texts::<G>(view));
    is_legal.then_some(stepper.position)
}

/// Returns the fault to report instead of a record's error, if a new game begins at that place.
pub fn find_join<G: Game>(view: View, replay: &Replay<G>) -> Option<Fault> {
    let error = replay.faults.error.as_ref()?;
    let ply = error.ply?;
    let too_few_moves = if replay.ending.is_finished() { 1 } else { DOUBTFUL_MOVES };
    if ply <= too_few_moves {
        return None;
    }
    // Passes and start tiles are written too, so the faulty move is the one at this index or a later one.
    let last_legal_move = ply - 1;
    let candidates = move_texts::<G>(view).skip(last_legal_move);
    let from_the_fault = candidates.skip_while(|written| written.span(view).start() < error.span.start());

    let mut stepper = Stepper::<G>::new(G::initial(replay.game()), Leniency::Exact);
    let is_legal = play_all(&mut stepper, from_the_fault);
    let is_new_game = stepper.plies > too_few_moves && (is_legal || G::is_over(&stepper.position));
    if !is_new_game {
        return None;
    }
    let message = format!(
        "a new game begins here, with nothing to part it from the one that stops at move {last_legal_move}"
    );
    Some(Code::JoinedRecords.because(message).at(error.span).on_ply(ply))
}
