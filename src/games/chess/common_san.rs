//! A shortcut that reads the commonest shapes of SAN by table, with no branch on which of them it has.

use std::hint::select_unpredictable;

use super::square::{Square, Squares, file_squares, rank_squares};
use super::written::WrittenPath;
use crate::games::board::Role;

/// A move such as `e4`, `exd5`, `Nf3`, `Nxf3`, `Nbd2` or `Nbxd2`, with or without `+`.
#[derive(Clone, Copy, Debug)]
pub struct CommonSan {
    pub role: Role,
    /// The squares that the text allows the piece to come from.
    pub from: Squares,
    pub to: Square,
}

impl CommonSan {
    /// Reads a word, if it has one of the common shapes.
    #[inline(always)]
    pub fn read(text: &[u8]) -> Option<CommonSan> {
        let (&last, before_last) = text.split_last()?;
        let text = &text[..select_unpredictable(last == b'+', before_last.len(), text.len())];
        let len @ 2..=5 = text.len() else { return None };
        let to = Square::from_ascii(text[len - 2], text[len - 1])?;
        let first = FIRST_BYTES[usize::from(text[0])];
        let has_x = text[len.saturating_sub(3)] == b'x';
        let has_hint = len - usize::from(has_x) == 4;
        let from = first.from & select_unpredictable(has_hint, HINTS[usize::from(text[1])], Squares::MAX);
        let has_common_shape = (first.shapes >> shape(len, has_x)) & 1 == 1;
        (has_common_shape && from != 0).then_some(CommonSan { role: first.role, from, to })
    }

    /// Returns the path that the full [reader](super::read::read) gives for the same word.
    #[inline]
    pub fn path(self) -> WrittenPath {
        WrittenPath { role: Some(self.role), from: self.from, to: self.to, promotion: None }
    }
}

/// The meaning of the first byte of a move.
#[derive(Clone, Copy)]
struct FirstByte {
    role: Role,
    from: Squares,
    /// A bit for each [`shape`] that the move may have.
    shapes: u16,
}

/// Numbers the shape of a move of `len` bytes, with an `x` or without.
const fn shape(len: usize, has_x: bool) -> usize {
    2 * len + has_x as usize
}

/// The shapes of `e4` and `exd5`.
const PAWN_SHAPES: u16 = 1 << shape(2, false) | 1 << shape(4, true);

/// The shapes of `Nf3`, `Nbd2`, `Nxf3` and `Nbxd2`.
const PIECE_SHAPES: u16 =
    1 << shape(3, false) | 1 << shape(4, false) | 1 << shape(4, true) | 1 << shape(5, true);

/// The meaning of each byte. One that can open no common move has no shapes.
static FIRST_BYTES: [FirstByte; 256] = {
    let mut table = [FirstByte { role: Role::Pawn, from: 0, shapes: 0 }; 256];
    let mut file = 0;
    while file < 8 {
        table[(b'a' + file) as usize] =
            FirstByte { role: Role::Pawn, from: file_squares(file), shapes: PAWN_SHAPES };
        file += 1;
    }
    let mut index = Role::Knight as usize;
    while index < Role::ALL.len() {
        let role = Role::ALL[index];
        table[role.letter() as usize] = FirstByte { role, from: Squares::MAX, shapes: PIECE_SHAPES };
        index += 1;
    }
    table
};

/// For each byte, the squares that it allows as a hint after a piece's letter.
static HINTS: [Squares; 256] = {
    let mut table = [0; 256];
    let mut nth = 0;
    while nth < 8 {
        table[(b'a' + nth) as usize] = file_squares(nth);
        table[(b'1' + nth) as usize] = rank_squares(nth);
        nth += 1;
    }
    table
};
