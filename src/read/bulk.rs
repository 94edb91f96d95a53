//! The size of some records together, by which a page is limited.

use std::ops::Add;

use super::owned_record::OwnedRecord;
use crate::games::with_game;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bulk {
    pub records: usize,
    /// The moves, with those of variations.
    pub moves: usize,
    pub text_bytes: usize,
}

impl Bulk {
    pub fn of(record: &OwnedRecord) -> Bulk {
        let moves = with_game!(record.game(), G => record.as_game::<G>().replay.moves_in_all_lines());
        Bulk { records: 1, moves, text_bytes: record.place().text.len() }
    }

    pub fn is_within(self, limit: Bulk) -> bool {
        self.records <= limit.records && self.moves <= limit.moves && self.text_bytes <= limit.text_bytes
    }
}

impl Add for Bulk {
    type Output = Bulk;

    fn add(self, other: Bulk) -> Bulk {
        Bulk {
            records: self.records + other.records,
            moves: self.moves + other.moves,
            text_bytes: self.text_bytes + other.text_bytes,
        }
    }
}
