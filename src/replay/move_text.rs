//! The moves of a record one by one, as they were written.

use super::stepper::Stepper;
use crate::games::{Game, Line, Played};
use crate::model::{Fault, Span, Token, TokenKind, View};

/// One move, pass or start tile, readable or not.
#[derive(Clone, Copy, Debug)]
pub struct MoveText<'a> {
    pub text: &'a [u8],
    /// The token that holds the move, perhaps with others.
    pub token: Token,
    /// The number of bytes in the token before the move.
    pub(super) offset: usize,
}

impl<'a> MoveText<'a> {
    /// Returns the move that begins `offset` bytes into a token.
    pub fn at<G: Game>(view: View<'a>, token: Token, offset: usize) -> MoveText<'a> {
        let rest = &view.bytes(token.text)[offset..];
        let len = if token.kind == TokenKind::Moves { G::move_len(rest) } else { rest.len() };
        MoveText { text: &rest[..len], token, offset }
    }

    /// Returns the place of the move in the source.
    pub fn span(self, view: View) -> Span {
        view.locate(&self.token, self.offset, self.offset + self.text.len())
    }

    /// Says why `stepper` refuses the move. See [`Stepper::explain`].
    pub fn explain<G: Game>(self, view: View, stepper: &Stepper<G>, main_line_plies: Option<usize>) -> Fault {
        let as_typed = if self.text.is_ascii() { self.text } else { &view.source[self.span(view).range()] };
        stepper.explain(self.text, self.token.kind, as_typed, main_line_plies)
    }
}

/// Returns the written moves of the main line.
pub fn move_texts<G: Game>(view: View<'_>) -> impl Iterator<Item = MoveText<'_>> {
    main_line_tokens(view).flat_map(move |token| moves_in_token::<G>(view, token))
}

/// Returns the tokens that hold moves and are in no variation.
fn main_line_tokens(view: View<'_>) -> impl Iterator<Item = Token> {
    let mut depth = 0usize;
    view.parsed.tokens.iter().copied().filter(move |token| {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(token.kind, TokenKind::Moves | TokenKind::MoveBy(_))
    })
}

/// Returns the written moves of one token.
pub fn moves_in_token<G: Game>(view: View<'_>, token: Token) -> impl Iterator<Item = MoveText<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        if offset >= token.text.len() {
            return None;
        }
        let written = MoveText::at::<G>(view, token, offset);
        offset += written.text.len();
        Some(written)
    })
}

/// Returns the place where a move of a replayed line was written. `ply` is counted from 1.
pub fn span_of_ply<G: Game>(view: View, line: &Line<G>, ply: usize) -> Option<Span> {
    let mut stepper = Stepper::<G>::new(line.start, view.parsed.leniency);
    for written in move_texts::<G>(view) {
        let is_move = matches!(stepper.step(written.text, written.token.kind), Some((Played::Move(_), _)));
        if is_move && stepper.plies == ply {
            return Some(written.span(view));
        }
    }
    None
}

/// Returns the place of a record's first token, where a fault of its movetext as a whole is shown.
pub fn first_token_span(view: View) -> Span {
    view.parsed.tokens.first().map_or(Span::default(), |token| view.span(token))
}

/// Plays moves until one fails, and says whether all could be played.
pub fn play_all<'a, G: Game>(
    stepper: &mut Stepper<G>,
    mut moves: impl Iterator<Item = MoveText<'a>>,
) -> bool {
    moves.all(|written| stepper.step(written.text, written.token.kind).is_some())
}
