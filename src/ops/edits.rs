//! The changes that `convert` makes to each record before it is written.

use crate::games::Game;
use crate::ops::analysis::theoretical;
use crate::read::Place;
use crate::replay::RecordMut;
use crate::search::Tools;

#[derive(Clone, Default)]
pub struct Edits {
    /// The empty squares at which Othello is solved.
    pub theoretical: Option<u32>,
}

impl Edits {
    pub fn is_empty(&self) -> bool {
        self.theoretical.is_none()
    }

    pub fn apply<G: Game>(
        &self,
        record: &mut RecordMut<G>,
        place: Place,
        tools: &mut Tools,
        notes: &mut Vec<String>,
    ) {
        if let Some(depth) = self.theoretical
            && let Some((old, new)) = theoretical(record, depth, tools)
        {
            notes.push(format!(
                "record {} in {}: the theoretical score at {depth} empties is {new}, not the recorded {old}",
                place.number, place.source.name
            ));
        }
    }
}
