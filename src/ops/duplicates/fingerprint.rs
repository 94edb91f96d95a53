//! The little that is remembered of each record while duplicates are searched for.

use std::sync::Arc;

use crate::facts::{Date, DateReading, PlayerName};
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
    reading: Option<DateReading>,
    /// The text of a date that could not be read whole.
    doubtful_text: Option<Box<str>>,
}

impl ComparedDate {
    pub fn of(view: View) -> ComparedDate {
        let reading = DateReading::of(view);
        let doubtful_date = if reading.is_in_doubt() { view.date() } else { None };
        let doubtful_text = doubtful_date.map(|text| Box::from(text.trim()));
        ComparedDate { reading: reading.known(), doubtful_text }
    }

    /// Says whether two dates may be one. Two that are both in doubt must be written alike.
    fn may_be_same_as(&self, other: &ComparedDate) -> bool {
        if let (Some(own_text), Some(other_text)) = (&self.doubtful_text, &other.doubtful_text) {
            return own_text == other_text;
        }
        let (Some(own), Some(other)) = (self.reading, other.reading) else { return true };
        // At most one of the two has candidates that differ.
        own.candidates().into_iter().zip(other.candidates()).any(|(own, other)| may_be_same_day(own, other))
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
