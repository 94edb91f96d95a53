//! The result of searching a game that is won by a margin.

/// The outcome of best play, with a move of the type `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// The final margin of the side to move.
    pub margin: i32,
    /// A move that gets that margin, unless the side has none.
    pub best: Option<M>,
}
