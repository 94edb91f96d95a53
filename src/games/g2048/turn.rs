//! Squares, tiles and turns. a1 is at the top left.

use std::fmt;

use crate::games::Symmetry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// Both are counted from 0, and taken modulo 8.
    #[inline]
    pub fn new(column: u8, row: u8) -> Square {
        Square((row % 8) * 8 + column % 8)
    }

    #[inline]
    pub fn column(self) -> u8 {
        self.0 % 8
    }

    #[inline]
    pub fn row(self) -> u8 {
        self.0 / 8
    }

    /// Its place on the largest board, row by row.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 64)
    }

    /// `size` is the board's columns and rows.
    pub fn transformed(self, symmetry: Symmetry, size: (u8, u8)) -> Square {
        let (column, row) = symmetry.apply((self.column(), self.row()), size);
        Square::new(column, row)
    }

    pub fn ascii(self) -> [u8; 2] {
        [b'a' + self.column(), b'1' + self.row()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [column, row] = self.ascii();
        write!(f, "{}{}", char::from(column), char::from(row))
    }
}

/// The base-2 logarithm of a tile's value. Zero is an empty square.
pub type Exponent = u8;

/// The largest tile that a position may be set up with. It keeps values and scores in 64 bits.
const LARGEST_SET_UP: u64 = 1 << 48;

/// The exponent of a tile's value, if a position may be set up with it.
pub fn exponent(value: u64) -> Option<Exponent> {
    let fits = value.is_power_of_two() && (2..=LARGEST_SET_UP).contains(&value);
    fits.then_some(value.trailing_zeros() as Exponent)
}

pub fn value(exponent: Exponent) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// In the order of their letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Down,
    Left,
    Right,
    Up,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Down, Direction::Left, Direction::Right, Direction::Up];

    /// Reads the letter in either case.
    #[inline]
    pub fn from_ascii(letter: u8) -> Option<Direction> {
        const BY_LETTER: [Option<Direction>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < 4 {
                let direction = Direction::ALL[index];
                table[direction.letter() as usize] = Some(direction);
                table[direction.letter().to_ascii_lowercase() as usize] = Some(direction);
                index += 1;
            }
            table
        };
        BY_LETTER[usize::from(letter)]
    }

    pub fn transformed(self, symmetry: Symmetry) -> Direction {
        // The square that each leads to from the middle of a 3x3 board.
        const SQUARES: [(u8, u8); 4] = [(1, 2), (0, 1), (2, 1), (1, 0)];
        let square = symmetry.apply(SQUARES[self as usize], (3, 3));
        Direction::ALL.into_iter().find(|&direction| SQUARES[direction as usize] == square).unwrap_or(self)
    }

    pub const fn letter(self) -> u8 {
        b"DLRU"[self as usize]
    }

    pub fn name(self) -> &'static str {
        ["down", "left", "right", "up"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewTile {
    Two = 1,
    Four = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub direction: Direction,
    pub square: Square,
    pub tile: NewTile,
}
