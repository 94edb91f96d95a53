//! A square as a comment or a tag spells it.

use nom::bytes::complete::take;
use nom::character::complete::char;
use nom::combinator::{all_consuming, map_opt, rest};
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

/// A square with its spelling: `f5`, `F5`, or `fe` in the two letters of Go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenSquare {
    /// The column, from 0 for `a` to 7.
    pub column: u8,
    /// The row, from 0 for `1` to 7.
    pub row: u8,
    /// The character that stands for the first column in this spelling.
    first_column: u8,
    /// The character that stands for the first row.
    first_row: u8,
}

impl WrittenSquare {
    pub fn read(text: &[u8]) -> Option<WrittenSquare> {
        let &[column, row] = text else { return None };
        let (first_column, first_row) = match (column, row) {
            (b'a'..=b'h', b'1'..=b'8') => (b'a', b'1'),
            (b'A'..=b'H', b'1'..=b'8') => (b'A', b'1'),
            (b'a'..=b'h', b'a'..=b'h') => (b'a', b'a'),
            _ => return None,
        };
        Some(WrittenSquare { column: column - first_column, row: row - first_row, first_column, first_row })
    }

    /// Reads the square that a text begins with.
    pub fn parse(text: &str) -> IResult<&str, WrittenSquare, ()> {
        map_opt(take(2usize), |two: &str| WrittenSquare::read(two.as_bytes())).parse(text)
    }

    /// Reads two squares as SGF joins them: `a1:c3`.
    pub fn read_two(text: &str) -> Option<(WrittenSquare, WrittenSquare)> {
        let two = separated_pair(WrittenSquare::parse, char(':'), WrittenSquare::parse);
        all_consuming(two).parse(text).ok().map(|(_, both)| both)
    }

    /// Reads a square and the text that belongs to it: `d6:A`.
    pub fn read_labelled(text: &str) -> Option<(WrittenSquare, &str)> {
        separated_pair(WrittenSquare::parse, char(':'), rest).parse(text).ok().map(|(_, both)| both)
    }

    /// Returns another square in the same spelling.
    pub fn moved_to(self, column: u8, row: u8) -> WrittenSquare {
        WrittenSquare { column, row, ..self }
    }

    pub fn spelt(self) -> String {
        let column = char::from(self.first_column + self.column);
        let row = char::from(self.first_row + self.row);
        String::from_iter([column, row])
    }
}
