//! Squares, tiles and turns. a1 is at the top left.

use std::fmt;

use crate::games::board::Edge;
use crate::games::{Coordinates, Symmetry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// Returns the square of a column and a row. Both are counted from 0, and taken modulo 8.
    #[inline]
    pub fn new(column: u8, row: u8) -> Square {
        Square((row % 8) * 8 + column % 8)
    }

    /// Returns the square that has this [`Square::index`].
    #[inline]
    pub fn from_index(index: u32) -> Square {
        Square(index as u8 % 64)
    }

    #[inline]
    pub fn column(self) -> u8 {
        self.0 % 8
    }

    #[inline]
    pub fn row(self) -> u8 {
        self.0 / 8
    }

    /// Returns the square's place on the largest board, row by row.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0 % 64)
    }

    #[inline(always)]
    pub fn coordinates(self) -> Coordinates {
        Coordinates { column: self.column(), row: self.row() }
    }

    /// Reads a column letter in either case, and a row digit.
    #[inline(always)]
    pub fn from_ascii(column: u8, row: u8) -> Option<Square> {
        let place = Coordinates::from_ascii(column, row)?;
        Some(Square::new(place.column, place.row))
    }

    /// Returns the square that this one goes to, on a board of so many columns and rows.
    pub fn transformed(self, symmetry: Symmetry, columns: u8, rows: u8) -> Square {
        let place = symmetry.apply(self.coordinates(), columns, rows);
        Square::new(place.column, place.row)
    }

    pub fn ascii(self) -> [u8; 2] {
        self.coordinates().ascii()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coordinates().fmt(f)
    }
}

/// The base-2 logarithm of a tile's value. Zero is an empty square.
pub type Exponent = u8;

/// The largest tile that a position may be set up with. It keeps values and scores in 64 bits.
const LARGEST_SET_UP: u64 = 1 << 48;

/// Returns the exponent of a tile's value, if a position may be set up with it.
pub fn exponent(value: u64) -> Option<Exponent> {
    let fits = value.is_power_of_two() && (2..=LARGEST_SET_UP).contains(&value);
    fits.then_some(value.trailing_zeros() as Exponent)
}

/// Returns a tile's value, or 0 for an empty square.
pub fn value(exponent: Exponent) -> u64 {
    if exponent == 0 { 0 } else { 1 << exponent }
}

/// The direction of a slide. They are listed in the order of their letters.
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
        let square = symmetry.apply(self.beside_centre(), 3, 3);
        Direction::ALL.into_iter().find(|direction| direction.beside_centre() == square).unwrap_or(self)
    }

    /// Returns the square that this direction leads to from the centre of a 3x3 board.
    fn beside_centre(self) -> Coordinates {
        match self {
            Direction::Down => Coordinates { column: 1, row: 2 },
            Direction::Left => Coordinates { column: 0, row: 1 },
            Direction::Right => Coordinates { column: 2, row: 1 },
            Direction::Up => Coordinates { column: 1, row: 0 },
        }
    }

    /// Returns the edge that the tiles slide towards.
    pub fn edge(self) -> Edge {
        match self {
            Direction::Down => Edge::Bottom,
            Direction::Left => Edge::Left,
            Direction::Right => Edge::Right,
            Direction::Up => Edge::Top,
        }
    }

    pub const fn letter(self) -> u8 {
        b"DLRU"[self as usize]
    }

    pub fn name(self) -> &'static str {
        ["down", "left", "right", "up"][self as usize]
    }
}

/// A tile that appears after a slide. Its number is its [`Exponent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NewTile {
    Two = 1,
    Four = 2,
}

/// A slide, and the tile that then appears on `square`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub direction: Direction,
    pub square: Square,
    pub tile: NewTile,
}
