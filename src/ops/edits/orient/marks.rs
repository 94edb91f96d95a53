//! The tags and the commands whose values are known to be squares: marks, arrows, labels and the scores of moves.

use nom::bytes::complete::take;
use nom::character::complete::{anychar, char};
use nom::combinator::{all_consuming, map_opt, rest, verify};
use nom::multi::many1;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use crate::games::{Coordinates, Symmetry};
use crate::model::tag;

/// The number of columns, and of rows.
const SIZE: u8 = 8;

/// The way in which a value names squares.
#[derive(Clone, Copy)]
enum Shape {
    /// A square, or the rectangle between two: `d6` or `a1:c3`.
    Area,
    /// A line from one square to another: `d6:e7`.
    Line,
    /// A square and a text: `d6:A`.
    Label,
    /// A list in which each part has a colour, and then a square or the two ends of an arrow: `Gd6,Rc3c5`.
    Colored,
    /// A list of moves with their scores: `G8:+18; H1:+12`.
    Scores,
}

impl Shape {
    fn named(name: &str) -> Option<Shape> {
        match name {
            "CR" | "DD" | "MA" | "SL" | "SQ" | "TB" | "TR" | "TW" | "VW" => Some(Shape::Area),
            "AR" | "LN" => Some(Shape::Line),
            "LB" => Some(Shape::Label),
            "csl" | "cal" => Some(Shape::Colored),
            _ if name.eq_ignore_ascii_case(tag::MOVE_SCORES) => Some(Shape::Scores),
            _ => None,
        }
    }
}

/// Says whether a tag or a command of this name holds squares.
pub fn is_known(name: &str) -> bool {
    Shape::named(name).is_some()
}

/// Turns the value of a tag or a command. Returns `None` if it is not known to hold squares, or cannot be read.
pub fn turned_value(name: &str, value: &str, symmetry: Symmetry) -> Option<String> {
    let shape = Shape::named(name)?;
    // An empty list of squares takes earlier marks off the board.
    if value.trim().is_empty() {
        return Some(value.to_owned());
    }
    match shape {
        Shape::Area => turned_area(value.trim(), symmetry),
        Shape::Line => {
            let (from, to) = two_squares(value.trim())?;
            Some(format!("{}:{}", from.turned(symmetry).spelt(), to.turned(symmetry).spelt()))
        }
        Shape::Label => turned_label(value.trim_start(), symmetry),
        Shape::Colored => turned_list(value, ',', |part| turned_colored(part, symmetry)),
        Shape::Scores => turned_list(value, ';', |part| turned_label(part, symmetry)),
    }
}

fn turned_area(value: &str, symmetry: Symmetry) -> Option<String> {
    if let Ok((_, only)) = all_consuming(square).parse(value) {
        return Some(only.turned(symmetry).spelt());
    }
    let (first, last) = two_squares(value)?;
    let one = first.turned(symmetry).place;
    let other = last.turned(symmetry).place;
    // SGF gives the upper left corner first.
    let upper_left = Coordinates { column: one.column.min(other.column), row: one.row.min(other.row) };
    let lower_right = Coordinates { column: one.column.max(other.column), row: one.row.max(other.row) };
    let first = WrittenSquare { place: upper_left, ..first };
    let last = WrittenSquare { place: lower_right, ..last };
    Some(format!("{}:{}", first.spelt(), last.spelt()))
}

fn turned_label(value: &str, symmetry: Symmetry) -> Option<String> {
    let (_, (labelled, text)) = separated_pair(square, char(':'), rest).parse(value).ok()?;
    Some(format!("{}:{text}", labelled.turned(symmetry).spelt()))
}

fn turned_colored(part: &str, symmetry: Symmetry) -> Option<String> {
    let color = verify(anychar, char::is_ascii_alphabetic);
    let (_, (color, squares)) = all_consuming((color, many1(square))).parse(part).ok()?;
    let mut turned = color.to_string();
    turned.extend(squares.iter().map(|square| square.turned(symmetry).spelt()));
    Some(turned)
}

/// Turns each part of a list, and keeps the blanks around it.
fn turned_list(value: &str, separator: char, turn: impl Fn(&str) -> Option<String>) -> Option<String> {
    let mut parts = Vec::new();
    for part in value.split(separator) {
        match part.trim() {
            "" => parts.push(part.to_owned()),
            bare => parts.push(part.replacen(bare, &turn(bare)?, 1)),
        }
    }
    Some(parts.join(&separator.to_string()))
}

fn two_squares(value: &str) -> Option<(WrittenSquare, WrittenSquare)> {
    let (_, both) = all_consuming(separated_pair(square, char(':'), square)).parse(value).ok()?;
    Some(both)
}

fn square(text: &str) -> IResult<&str, WrittenSquare, ()> {
    map_opt(take(2usize), |two: &str| WrittenSquare::read(two.as_bytes())).parse(text)
}

/// A square with its spelling: `f5`, `F5`, or `fe` in the two letters of Go.
#[derive(Clone, Copy)]
pub struct WrittenSquare {
    place: Coordinates,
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
        let place = Coordinates { column: column - first_column, row: row - first_row };
        Some(WrittenSquare { place, first_column, first_row })
    }

    pub fn turned(self, symmetry: Symmetry) -> WrittenSquare {
        WrittenSquare { place: symmetry.apply(self.place, SIZE, SIZE), ..self }
    }

    pub fn spelt(self) -> String {
        let column = char::from(self.first_column + self.place.column);
        let row = char::from(self.first_row + self.place.row);
        String::from_iter([column, row])
    }
}
