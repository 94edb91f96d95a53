//! The moves of a record one by one, as they were written.

use super::stepper::Stepper;
use crate::games::{Game, Line, Step};
use crate::model::{Fault, Span, Token, TokenKind, View};

/// One move, pass or start tile, readable or not.
#[derive(Clone, Copy, Debug)]
pub struct MoveText<'a> {
    pub text: &'a [u8],
    pub token: Token,
    offset: usize,
}

impl<'a> MoveText<'a> {
    /// The move that begins `offset` bytes into a token.
    pub fn at<G: Game>(view: View<'a>, token: Token, offset: usize) -> MoveText<'a> {
        let rest = &view.bytes(token.text)[offset..];
        let len = if token.kind == TokenKind::Moves { G::move_len(rest) } else { rest.len() };
        MoveText { text: &rest[..len], token, offset }
    }

    pub fn span(self, view: View) -> Span {
        view.locate(&self.token, self.offset, self.offset + self.text.len())
    }

    /// Why `stepper` refuses it. See [`Stepper::explain`].
    pub fn explain<G: Game>(self, view: View, stepper: &Stepper<G>, ended_at: Option<usize>) -> Fault {
        let as_typed = if self.text.is_ascii() { self.text } else { &view.source[self.span(view).range()] };
        stepper.explain(self.text, self.token.kind, as_typed, ended_at)
    }
}

/// The written moves of the main line.
pub fn move_texts<G: Game>(view: View<'_>) -> impl Iterator<Item = MoveText<'_>> {
    let mut depth = 0usize;
    let main = view.parsed.tokens.iter().filter(move |token| {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(token.kind, TokenKind::Moves | TokenKind::MoveBy(_))
    });
    main.flat_map(move |&token| {
        let mut offset = 0;
        std::iter::from_fn(move || {
            let written = (offset < token.text.len()).then(|| MoveText::at::<G>(view, token, offset))?;
            offset += written.text.len();
            Some(written)
        })
    })
}

/// Where a move of a replayed line was written. `ply` is counted from 1.
pub fn span_of_ply<G: Game>(view: View, line: &Line<G>, ply: usize) -> Option<Span> {
    let mut stepper = Stepper::<G>::new(line.start, view.parsed.leniency);
    let mut counted = move_texts::<G>(view)
        .filter(|written| matches!(stepper.step(written.text, written.token.kind), Some((Step::Move(_), _))));
    counted.nth(ply.checked_sub(1)?).map(|written| written.span(view))
}

impl<G: Game> Stepper<G> {
    /// Plays moves until one fails, and returns whether none did.
    pub fn play_all<'a>(&mut self, mut moves: impl Iterator<Item = MoveText<'a>>) -> bool {
        moves.all(|written| self.step(written.text, written.token.kind).is_some())
    }
}
