//! The mistakes that repair may look for in the records of a game.

use super::rules::Rules;

/// A mistake that changes every move of a record in the same way.
#[derive(Debug)]
pub struct Misreading {
    /// A sentence that says what happened, and what undoes it.
    pub advice: &'static str,
    /// The word for a move that has been put right, as in "every move is mirrored".
    pub participle: &'static str,
    /// Returns a move as it should have been written, or `None` if the text is not a move.
    pub undo: fn(&[u8]) -> Option<Vec<u8>>,
}

/// A game's help for repair. With the defaults, repair only removes and swaps moves.
pub trait Repairable: Rules {
    const MISREADINGS: &'static [Misreading] = &[];

    /// Offers each move or start tile that could be written next, spelt in the manner of `model`.
    /// The model has no check mark or glyph, and nor has any text that is offered.
    fn respellings(_position: &Self::Position, _model: &[u8], _offer: &mut dyn FnMut(&[u8])) {}
}
