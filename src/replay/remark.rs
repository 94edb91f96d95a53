//! What a record holds beside its main line.

use crate::record::{Text, Token};

/// Anything in a record but a move of the main line.
#[derive(Clone, Copy, Debug)]
pub enum Remark<M> {
    Comment(Text),
    Glyph(u8),
    Open,
    Move(M),
    Close,
    /// What a variation holds from its illegal move on.
    Unplayed(Token),
}
