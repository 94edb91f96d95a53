//! Playing written moves one at a time. Every replay but the quick main-line loop and the kernel uses this.

use crate::games::{Game, Step};
use crate::model::{Code, Fault, Leniency, Side, TokenKind};
use crate::text::{decode, quoted};

/// How a written move was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Exact,
    /// It is not legal as written, but only one legal move fits it.
    Guessed,
}

#[derive(Clone, Debug)]
pub struct Stepper<G: Game> {
    pub position: G::Position,
    /// The moves played, without passes or start tiles.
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
    pub fn step(&mut self, text: &[u8], kind: TokenKind) -> Option<(Step<G::Move>, Match)> {
        let mut after = self.position;
        let (step, how) = match G::step(&mut after, text) {
            Some((step, len)) => ((len == text.len()).then_some(step)?, Match::Exact),
            None if self.leniency == Leniency::Typed => {
                let played = G::guess(&after, text)?;
                G::play(&mut after, played);
                (Step::Move(played), Match::Guessed)
            }
            None => return None,
        };
        if let Step::Move(_) = step {
            if matches!(kind, TokenKind::MoveBy(side) if G::mover(&self.position) != Some(side)) {
                return None;
            }
            self.plies += 1;
        }
        self.position = after;
        Some((step, how))
    }

    /// Why [`Stepper::step`] refused a move. `as_typed` is its text in the source.
    #[cold]
    pub fn explain(&self, text: &[u8], kind: TokenKind, as_typed: &[u8], ended_at: Option<usize>) -> Fault {
        let is_playable = { *self }.step(text, TokenKind::Moves).is_some();
        if let (true, TokenKind::MoveBy(side)) = (is_playable, kind) {
            let (text, side, other) = (decode(text), side.title(), side.other().title());
            return Code::WrongSide.because(format!("{text} is given to {side}, but it is {other}'s move"));
        }
        match G::explain(&self.position, text).filter(|_| !text.is_empty() && G::move_len(text) == text.len())
        {
            None => Code::UnreadableMove.because(format!(
                "{} is not a move in {}",
                quoted(as_typed),
                G::game(&self.position).title()
            )),
            Some(fault) if fault.code != Code::IllegalMove || !G::is_over(&self.position) => fault,
            Some(_) => Code::IllegalMove.because(match ended_at {
                Some(0) => "the game is over in its start position".to_owned(),
                Some(moves) => {
                    let by_pairs = G::move_number(&self.position)
                        .map(|next| next - u32::from(G::mover(&self.position) == Some(Side::White)));
                    format!("the game ended at move {}", by_pairs.map_or(moves, |number| number as usize))
                }
                None => "the game has ended".to_owned(),
            }),
        }
    }
}
