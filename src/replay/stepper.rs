//! The playing of written moves one at a time. Every replay but the quick main-line loop and the kernel uses this.

use crate::games::{Game, Played};
use crate::model::{Code, Fault, Leniency, Side, TokenKind};
use crate::text::{decode, quoted};

/// The way in which a written move was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Exact,
    /// The move is not legal as written, but only one legal move fits it.
    Guessed,
}

#[derive(Clone, Debug)]
pub struct Stepper<G: Game> {
    pub position: G::Position,
    /// The number of moves played, without passes or start tiles.
    pub plies: usize,
    leniency: Leniency,
}

impl<G: Game> Copy for Stepper<G> {}

impl<G: Game> Stepper<G> {
    pub fn new(position: G::Position, leniency: Leniency) -> Stepper<G> {
        Stepper { position, plies: 0, leniency }
    }

    /// Plays `text`, which is one move from a token of this kind. If it cannot, nothing changes.
    #[inline]
    pub fn step(&mut self, text: &[u8], kind: TokenKind) -> Option<(Played<G::Move>, Match)> {
        let mut after = self.position;
        let (step, how) = match G::step(&mut after, text) {
            Some((step, len)) if len == text.len() => (step, Match::Exact),
            None if self.leniency == Leniency::Typed => {
                let played = G::guess(&after, text)?;
                G::play(&mut after, played);
                (Played::Move(played), Match::Guessed)
            }
            _ => return None,
        };
        if let Played::Move(_) = step {
            if let TokenKind::MoveBy(side) = kind
                && G::mover(&self.position) != Some(side)
            {
                return None;
            }
            self.plies += 1;
        }
        self.position = after;
        Some((step, how))
    }

    /// Says why [`Stepper::step`] refused a move. `as_typed` is its text in the source.
    /// `main_line_plies` counts the moves before it, unless it is in a variation.
    #[cold]
    pub fn explain(
        &self,
        text: &[u8],
        kind: TokenKind,
        as_typed: &[u8],
        main_line_plies: Option<usize>,
    ) -> Fault {
        if let TokenKind::MoveBy(side) = kind
            && self.can_play(text)
        {
            return wrong_side(text, side);
        }
        let is_one_move = !text.is_empty() && G::move_len(text) == text.len();
        match G::explain(&self.position, text) {
            Some(fault) if is_one_move => {
                let is_past_the_end = fault.code == Code::IllegalMove && G::is_over(&self.position);
                if is_past_the_end {
                    Code::IllegalMove.because(self.describe_end(main_line_plies))
                } else {
                    fault
                }
            }
            _ => {
                let game = G::game(&self.position).title();
                Code::UnreadableMove.because(format!("{} is not a move in {game}", quoted(as_typed)))
            }
        }
    }

    /// Says whether the side to move could play `text`.
    fn can_play(&self, text: &[u8]) -> bool {
        let mut copy = *self;
        copy.step(text, TokenKind::Moves).is_some()
    }

    fn describe_end(&self, main_line_plies: Option<usize>) -> String {
        match main_line_plies {
            None => "the game has ended".to_owned(),
            Some(0) => "the game is over in its start position".to_owned(),
            Some(plies) => format!("the game ended at move {}", self.last_move_number().unwrap_or(plies)),
        }
    }

    /// Returns the number of the last move, in a game where White's move and Black's share a number.
    fn last_move_number(&self) -> Option<usize> {
        let next = G::move_number(&self.position)? as usize;
        let opens_a_pair = G::mover(&self.position) == Some(Side::White);
        Some(if opens_a_pair { next - 1 } else { next })
    }
}

fn wrong_side(text: &[u8], given_to: Side) -> Fault {
    let message = format!(
        "{} is given to {}, but it is {}'s move",
        decode(text),
        given_to.title(),
        given_to.other().title()
    );
    Code::WrongSide.because(message)
}
