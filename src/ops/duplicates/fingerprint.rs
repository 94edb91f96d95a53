//! The little that is remembered of each record while duplicates are searched for.

use std::sync::Arc;

use crate::facts::{Date, DateReading, Fact, PlayerName};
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
    pub date: ComparedDate,
    /// The numbers between the dots of the round. A part that is no number is `None`.
    pub round: Box<[Option<u32>]>,
}

impl Likeness {
    /// Says whether the moves are or begin the other's, and no part of the date or the round is known to differ.
    pub fn is_within(&self, other: &Likeness) -> bool {
        other.moves.starts_with(&self.moves)
            && may_be_same_round(&self.round, &other.round)
            && self.date.may_be_same_as(&other.date)
    }
}

fn may_be_same_round(first: &[Option<u32>], second: &[Option<u32>]) -> bool {
    first.iter().zip(second).all(|(&first, &second)| may_be_equal(first, second))
}

/// A record's date, as far as it tells one game from another.
pub struct ComparedDate {
    reading: Fact<DateReading>,
    /// The text of a date that could not be read whole.
    doubtful_text: Option<Box<str>>,
}

impl ComparedDate {
    pub fn of(view: View) -> ComparedDate {
        let reading = DateReading::of(view);
        let doubtful_date = if reading.is_in_doubt() { view.date() } else { None };
        let doubtful_text = doubtful_date.map(|text| Box::from(text.trim()));
        ComparedDate { reading, doubtful_text }
    }

    /// Says whether two dates may be one. Unless they are written alike, all of both must have been read.
    fn may_be_same_as(&self, other: &ComparedDate) -> bool {
        use DateReading::{Swappable, Whole};
        match (self.reading, other.reading) {
            (Fact::Absent, _) | (_, Fact::Absent) => true,
            (Fact::Known(Whole(date)), Fact::Known(reading @ (Whole(_) | Swappable { .. })))
            | (Fact::Known(reading @ Swappable { .. }), Fact::Known(Whole(date))) => {
                reading.candidates().into_iter().any(|candidate| may_be_same_day(candidate, date))
            }
            _ => self.doubtful_text == other.doubtful_text,
        }
    }
}

fn may_be_same_day(first: Date, second: Date) -> bool {
    first.year == second.year
        && may_be_equal(first.month, second.month)
        && may_be_equal(first.day, second.day)
}

/// Says whether two values are equal, or one of them is not known.
fn may_be_equal<T: PartialEq>(first: Option<T>, second: Option<T>) -> bool {
    first.is_none() || second.is_none() || first == second
}
