//! The ways in which a move can be written.

/// A notation for chess moves. The other games have one notation each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `g1f3`.
    Uci,
    /// `Nf3`.
    San,
    /// `Ng1-f3`.
    Lan,
}

/// Whether moves run together on a line or each stands alone.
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
    /// As `compact` writes moves.
    pub const COMPACT: Spelling = Spelling { notation: Notation::Uci, layout: Layout::Joined };
    /// As `lines` and `jsonl` write moves.
    pub const PLAIN: Spelling = Spelling { notation: Notation::Uci, layout: Layout::Alone };
    /// As people read moves.
    pub const HUMAN: Spelling = Spelling { notation: Notation::San, layout: Layout::Alone };
}
