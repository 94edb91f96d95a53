//! The reasons why an Othello move cannot be played.

use super::notation::{DiscOrPass, read};
use super::position::Position;
use super::square::Square;
use crate::model::{Code, Fault};

pub fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
    let (meant, _) = read(written)?;
    let message = match meant {
        DiscOrPass::Pass => {
            let square = Square::all_in(position.legal_squares()).next()?;
            format!("{} cannot pass while {square} can be played", position.turn.title())
        }
        DiscOrPass::Disc(square) => refusal(&position.after_forced_pass(), square),
    };
    Some(Code::IllegalMove.because(message))
}

/// Says why no disc can be placed on `square`.
fn refusal(position: &Position, square: Square) -> String {
    let mover = position.turn.title();
    if let Some(owner) = position.owner(square) {
        format!("{square} is already taken by a {} disc", owner.name())
    } else if *position == Position::START && position.after(square.mirrored()).is_some() {
        format!(
            "{square} flips no disc; it is a legal first move only on a mirrored board, \
             with the centre colours swapped"
        )
    } else if position.passed().legal_squares() & square.bit() != 0 {
        let other = position.turn.other().title();
        format!("{square} flips no disc for {mover}, whose turn it is; only {other} could play there")
    } else {
        format!("{square} flips no disc")
    }
}
