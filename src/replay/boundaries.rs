//! Records that were split or joined by mistake.

use super::move_text::move_texts;
use super::record::Replay;
use super::stepper::Stepper;
use crate::games::Game;
use crate::model::{Code, Fault, Leniency, View};

/// The end position, if the whole record can be played on from `position`.
pub fn continues<G: Game>(view: View, position: G::Position) -> Option<G::Position> {
    let record = view.parsed;
    let is_bare = record.start.is_none() && record.faults.error.is_none() && !record.tokens.is_empty();
    let mut stepper = Stepper::<G>::new(position, Leniency::Exact);
    (is_bare && stepper.play_all(move_texts::<G>(view))).then_some(stepper.position)
}

/// The fault to report instead of the record's error, if a new game begins at that place.
pub fn find_join<G: Game>(view: View, replay: &Replay<G>) -> Option<Fault> {
    let error = replay.faults.error.as_ref()?;
    let ply = error.ply.filter(|&ply| ply > 1)?;
    // After an unfinished game it takes more moves, on both sides, to rule out a doubled opening or a chance fit.
    let needed = if replay.ending.is_finished() { 1 } else { 6 };
    if ply <= needed {
        return None;
    }
    // No fewer things than moves were written before the fault, so the search for it starts there.
    let later = move_texts::<G>(view).skip(ply - 1);
    let rest = later.skip_while(|written| written.span(view).start() < error.span.start());
    let mut stepper = Stepper::<G>::new(G::initial(replay.game()), Leniency::Exact);
    let is_legal = stepper.play_all(rest);
    let is_game = stepper.plies > needed && (is_legal || G::is_over(&stepper.position));
    let message = format!(
        "a new game begins here, with nothing to part it from the one that stops at move {}",
        ply - 1
    );
    is_game.then(|| Code::JoinedRecords.because(message).at(error.span).on_ply(ply))
}
