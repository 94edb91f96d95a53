//! Records that were split or joined by mistake.

use super::move_text::move_texts;
use super::record::Replay;
use crate::games::{Game, Step};
use crate::model::{Code, Fault, View};

/// The end position, if the whole record can be played on from `position`.
pub fn continues<G: Game>(view: View, mut position: G::Position) -> Option<G::Position> {
    let record = view.parsed;
    let is_bare = record.start.is_none() && record.faults.error.is_none() && !record.tokens.is_empty();
    let mut moves = move_texts::<G>(view);
    (is_bare && moves.all(|written| G::step(&mut position, written.text).is_some())).then_some(position)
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
    let mut rest = later.skip_while(|written| written.span(view).start() < error.span.start());
    let (mut position, mut moves) = (G::initial(), 0);
    let is_legal = rest.all(|written| {
        let step = G::step(&mut position, written.text);
        moves += usize::from(matches!(step, Some((Step::Move(_), _))));
        step.is_some()
    });
    let is_game = if is_legal { moves > needed } else { moves > needed && G::is_over(&position) };
    let message = format!(
        "a new game begins here, with nothing to part it from the one that stops at move {}",
        ply - 1
    );
    is_game.then(|| Code::JoinedRecords.because(message).at(error.span).on_ply(ply))
}
