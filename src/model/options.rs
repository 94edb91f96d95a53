//! The options that say how much of a record a job needs, how strictly it is checked, and how its dates are read.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    /// The job needs only enough to check a record. Comments, and tags that cost time to make, may be left out.
    Moves,
    /// The job needs every tag too.
    Tags,
    /// The job needs the annotations too.
    #[default]
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strictness {
    #[default]
    Lenient,
    /// Marks and move numbers are checked too.
    Strict,
}

/// The order of the day and the month in a date such as `03/04/2021`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ParseOptions {
    pub detail: Detail,
    pub strictness: Strictness,
}

impl ParseOptions {
    pub const fn of(detail: Detail) -> ParseOptions {
        ParseOptions { detail, strictness: Strictness::Lenient }
    }

    #[inline]
    pub fn keeps_tags(self) -> bool {
        self.detail != Detail::Moves
    }

    #[inline]
    pub fn keeps_annotations(self) -> bool {
        self.detail == Detail::Full
    }

    #[inline]
    pub fn is_strict(self) -> bool {
        self.strictness == Strictness::Strict
    }
}
