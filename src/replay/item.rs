//! The things that a replayed record is a list of.

use std::borrow::Cow;

use super::written_number::WrittenMoveNumber;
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
                TokenKind::Moves => numbered_moves(view, &token),
                _ => view.string(token.text),
            },
        }
    }
}

/// Returns the text of a token of moves, after the move number that it has in the source.
#[cold]
fn numbered_moves<'a>(view: View<'a>, token: &Token) -> Cow<'a, str> {
    let moves = view.string(token.text);
    match WrittenMoveNumber::before(view, token) {
        Some(number) => format!("{} {moves}", number.text()).into(),
        None => moves,
    }
}
