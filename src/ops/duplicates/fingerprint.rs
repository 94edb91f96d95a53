//! The little that is remembered of each record while duplicates are searched for.

use std::sync::Arc;

use crate::facts::{Date, PlayerName};
use crate::model::{Side, View};
use crate::ops::identity::Digest;

/// All that is needed to compare a record with the others, and to name it.
pub struct Fingerprint {
    pub file: Arc<str>,
    pub number: u64,
    pub digest: Digest,
    pub heading: WrittenNames,
    pub plies: usize,
    pub annotations: usize,
    /// This is `None` unless near duplicates are searched for, and the game is long enough to have any.
    pub likeness: Option<Box<Likeness>>,
}

/// The players and the date of a record, as they are written.
pub struct WrittenNames {
    pub white: Option<Box<str>>,
    pub black: Option<Box<str>>,
    pub date: Option<Box<str>>,
}

impl WrittenNames {
    pub fn of(view: View) -> WrittenNames {
        let player = |side| PlayerName::of(view, Some(side)).map(|name| Box::from(name.into_text()));
        WrittenNames {
            white: player(Side::White),
            black: player(Side::Black),
            date: view.date().map(Box::from),
        }
    }
}

/// The marks by which a near duplicate is told.
pub struct Likeness {
    /// A digest of the start, the first moves and the surnames. Only records of one group are compared.
    pub group: Digest,
    pub moves: Box<[u8]>,
    pub date: Option<Date>,
    /// The numbers between the dots of the round. A part that is no number is `None`.
    pub round: Box<[Option<u32>]>,
}

impl Likeness {
    /// Says whether the moves are or begin the other's, and no part of the date or the round is known to differ.
    pub fn is_within(&self, other: &Likeness) -> bool {
        other.moves.starts_with(&self.moves)
            && may_be_same_round(&self.round, &other.round)
            && may_be_same_date(self.date, other.date)
    }
}

fn may_be_same_round(first: &[Option<u32>], second: &[Option<u32>]) -> bool {
    first.iter().zip(second).all(|(&first, &second)| may_be_equal(first, second))
}

fn may_be_same_date(first: Option<Date>, second: Option<Date>) -> bool {
    let (Some(first), Some(second)) = (first, second) else { return true };
    first.year == second.year
        && may_be_equal(first.month, second.month)
        && may_be_equal(first.day, second.day)
}

/// Says whether two values are equal, or one of them is not known.
fn may_be_equal<T: PartialEq>(first: Option<T>, second: Option<T>) -> bool {
    first.is_none() || second.is_none() || first == second
}
