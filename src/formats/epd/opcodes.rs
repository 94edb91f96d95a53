//! The opcodes that do not stand for tags of the same name.

use crate::games::{GameKind, likeness};

/// The opcode for the fifth field of a FEN, which counts the plies since a capture or a pawn's move.
pub const HALFMOVE_CLOCK: &str = "hmvc";

/// The opcode for the sixth field of a FEN, which is the number of the next move.
pub const MOVE_NUMBER: &str = "fmvn";

/// The opcode in which Fairy-Stockfish names a variant.
pub const VARIANT: &str = "variant";

/// Says whether a word is plainly a move of chess, and so no opcode.
pub fn is_move(word: &[u8]) -> bool {
    const LIKENESS_OF_ONE_MOVE: u32 = 8;
    likeness(GameKind::Chess, word) >= LIKENESS_OF_ONE_MOVE
}

/// Says whether a word is a square, and so may be a pawn's move as well as an opcode.
pub fn is_square(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'h', b'1'..=b'8'])
}
