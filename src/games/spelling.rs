//! The ways in which a move can be written.

/// A notation for chess moves. The other games have one notation each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Bare coordinates, as in `g1f3`.
    Uci,
    /// Standard algebraic notation, as in `Nf3`.
    San,
    /// Long algebraic notation, as in `Ng1-f3`.
    Lan,
}

/// The way that moves are set out: run together on a line, or each standing alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Joined,
    Alone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub notation: Notation,
    pub layout: Layout,
}

impl Spelling {
    /// The spelling of the `compact` format.
    pub const COMPACT: Spelling = Spelling { notation: Notation::Uci, layout: Layout::Joined };
    /// The spelling of the `lines` and `jsonl` formats.
    pub const PLAIN: Spelling = Spelling { notation: Notation::Uci, layout: Layout::Alone };
    /// The spelling that people read.
    pub const HUMAN: Spelling = Spelling { notation: Notation::San, layout: Layout::Alone };
}
