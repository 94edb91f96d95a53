//! The things that a replayed record is a list of.

use std::borrow::Cow;

use crate::model::{Side, Text, Token, TokenKind, View};

/// A move or an annotation. `M` is the type of a move, and `C` that of a comment.
///
/// A variation lies between `Open` and `Close`, and replaces the move before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item<M, C> {
    Move(M),
    /// A forced pass, just before the move that follows it.
    Pass(Side),
    Comment(C),
    Glyph(u8),
    Open,
    Close,
}

/// An item that is not a move of the main line, as a replay stores it. Passes are not stored.
pub type Annotation<M> = Item<M, Comment>;

#[derive(Clone, Copy, Debug)]
pub enum Comment {
    Text(Text),
    /// A token of a variation that has an illegal move at this token or before it.
    Unplayed(Token),
}

impl Comment {
    #[inline]
    pub fn text<'a>(self, view: View<'a>) -> Cow<'a, str> {
        match self {
            Comment::Text(text) => view.string(text),
            Comment::Unplayed(token) => match token.kind {
                TokenKind::Glyph(glyph) => format!("${glyph}").into(),
                TokenKind::Open => "(".into(),
                TokenKind::Close => ")".into(),
                _ => view.string(token.text),
            },
        }
    }
}
