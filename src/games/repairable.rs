//! What a game tells the search for a repair.

use super::rules::Rules;

/// A mistake that changes every move of a record in the same way.
#[derive(Debug)]
pub struct Misreading {
    /// What happened, and what undoes it.
    pub advice: &'static str,
    /// What undoing it does to each move, as in "every move is mirrored".
    pub participle: &'static str,
    /// A move as it should have been written. `None` if the text is not a move.
    pub undo: fn(&[u8]) -> Option<Vec<u8>>,
}

/// With the defaults, repair only removes and swaps moves.
pub trait Repairable: Rules {
    const MISREADINGS: &'static [Misreading] = &[];

    /// Offers each thing that could be written next, spelt in the manner of `model`.
    fn respellings(_position: &Self::Position, _model: &[u8], _offer: &mut dyn FnMut(&[u8])) {}
}
