//! The point at which a game left a book, and the counts of such points.

use std::ops::AddAssign;

use super::lookup::BookEntry;
use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::text::plural;

/// The point at which a game left a book.
#[derive(Clone, Debug)]
pub enum Departure {
    /// The book lacks the position that the game starts from.
    AtStart,
    ByMove(Box<LeavingMove>),
    /// The book has every position of the game, and so many of its records reach the last.
    Never {
        records: u64,
    },
}

/// The first move of a game that leads to a position which the book lacks.
#[derive(Clone, Debug)]
pub struct LeavingMove {
    /// The move's place in the game, counted from 1.
    pub ply: usize,
    pub before: AnyPosition,
    pub played: AnyMove,
    /// The book's entry for the position before the move.
    pub entry: BookEntry,
}

impl Departure {
    /// Returns the number of moves after which the position is first in no record of the book.
    pub fn ply(&self) -> Option<usize> {
        match self {
            Departure::AtStart => Some(0),
            Departure::ByMove(leaving) => Some(leaving.ply),
            Departure::Never { .. } => None,
        }
    }

    /// Spells the move that the book plays most often in place of the one that left it.
    pub fn book_move(&self, how: Spelling) -> Option<String> {
        let Departure::ByMove(leaving) = self else { return None };
        let commonest = leaving.entry.moves.first()?;
        Some(leaving.before.move_string(commonest.played, how))
    }
}

/// The number of games with each kind of [`Departure`].
#[derive(Clone, Copy, Default)]
pub struct DepartureCounts {
    at_start: u64,
    by_move: u64,
    never: u64,
}

impl DepartureCounts {
    pub fn count(&mut self, departure: &Departure) {
        match departure {
            Departure::AtStart => self.at_start += 1,
            Departure::ByMove(_) => self.by_move += 1,
            Departure::Never { .. } => self.never += 1,
        }
    }

    /// Returns a note for the user if some games were never in the book, or if none left it.
    pub fn note(self) -> Option<String> {
        if self.at_start > 0 {
            let records = plural(self.at_start, "record");
            Some(format!("--book lacks the start of {records}, whose left_book is therefore 0"))
        } else if self.by_move == 0 && self.never > 0 {
            let records = plural(self.never, "record");
            Some(format!("--book has every position of {records}: no game left it, so left_book is empty"))
        } else {
            None
        }
    }
}

impl AddAssign for DepartureCounts {
    fn add_assign(&mut self, other: DepartureCounts) {
        self.at_start += other.at_start;
        self.by_move += other.by_move;
        self.never += other.never;
    }
}
