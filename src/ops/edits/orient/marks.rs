//! The tags and the commands whose values are known to be squares: marks, arrows, labels and the scores of moves.

use crate::facts::{WrittenMark, WrittenSquare, is_drawing_command};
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
            _ if is_drawing_command(name) => Some(Shape::Colored),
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
            let (from, to) = WrittenSquare::read_two(value.trim())?;
            Some(format!("{}:{}", turned_square(from, symmetry), turned_square(to, symmetry)))
        }
        Shape::Label => turned_label(value.trim_start(), symmetry),
        Shape::Colored => turned_list(value, ',', |part| turned_colored(part, symmetry)),
        Shape::Scores => turned_list(value, ';', |part| turned_label(part, symmetry)),
    }
}

fn turned_area(value: &str, symmetry: Symmetry) -> Option<String> {
    if let Some(only) = WrittenSquare::read(value.as_bytes()) {
        return Some(turned_square(only, symmetry));
    }
    let (first, last) = WrittenSquare::read_two(value)?;
    let one = turned_place(first, symmetry);
    let other = turned_place(last, symmetry);
    // SGF gives the upper left corner first.
    let first = first.moved_to(one.column.min(other.column), one.row.min(other.row));
    let last = last.moved_to(one.column.max(other.column), one.row.max(other.row));
    Some(format!("{}:{}", first.spelt(), last.spelt()))
}

fn turned_label(value: &str, symmetry: Symmetry) -> Option<String> {
    let (labelled, text) = WrittenSquare::read_labelled(value)?;
    Some(format!("{}:{text}", turned_square(labelled, symmetry)))
}

fn turned_colored(part: &str, symmetry: Symmetry) -> Option<String> {
    let mark = WrittenMark::read(part)?;
    let mut turned = mark.colour.to_string();
    turned.extend(mark.squares.into_iter().map(|square| turned_square(square, symmetry)));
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

/// Spells the square that a symmetry turns this one into, in the same way as this one.
pub fn turned_square(square: WrittenSquare, symmetry: Symmetry) -> String {
    let place = turned_place(square, symmetry);
    square.moved_to(place.column, place.row).spelt()
}

fn turned_place(square: WrittenSquare, symmetry: Symmetry) -> Coordinates {
    symmetry.apply(square.into(), SIZE, SIZE)
}
