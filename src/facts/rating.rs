//! A player's rating.

use std::fmt;

use super::number::number;
use crate::model::{Side, View, tag};

/// A rating, rounded to a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// Returns the name of the tag that holds a side's rating.
    pub(crate) fn tag(side: Side) -> &'static str {
        match side {
            Side::White => tag::WHITE_ELO,
            Side::Black => tag::BLACK_ELO,
        }
    }

    /// Reads a side's rating. A rating of 0 stands for none.
    pub(crate) fn of(record: View, side: Side) -> Option<Rating> {
        let points = number(&record.tag(Rating::tag(side))?)?.round() as u16;
        (points > 0).then_some(Rating(points))
    }

    /// Returns the rating as a number.
    pub fn points(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
