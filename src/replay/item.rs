//! What a record holds beside its main line.

use crate::model::{Text, Token};

/// Anything in a record but a move of the main line.
#[derive(Clone, Copy, Debug)]
pub enum Annotation<M> {
    Comment(Text),
    Glyph(u8),
    Open,
    Move(M),
    Close,
    /// What a variation holds from its illegal move on.
    Unplayed(Token),
}
