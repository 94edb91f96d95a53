//! The options that say how much of a record a job needs, and how strictly it is checked.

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
