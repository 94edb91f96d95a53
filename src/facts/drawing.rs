//! The arrows and the marked squares that a comment draws on the board: `[%cal Ge2e4]` and `[%csl Rd5]`.

use nom::Parser;
use nom::character::complete::anychar;
use nom::combinator::{all_consuming, verify};
use nom::multi::many1;

use super::command::commands;
use super::written_square::WrittenSquare;

/// The colour that a mark is drawn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pen {
    Green,
    Red,
    Blue,
    Yellow,
}

/// An arrow or a marked square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawnMark {
    Square { pen: Pen, square: WrittenSquare },
    Arrow { pen: Pen, from: WrittenSquare, to: WrittenSquare },
}

/// One part of the list in a `[%cal]` or a `[%csl]`, as it is written: a letter for a colour, and then squares.
pub struct WrittenMark {
    pub colour: char,
    pub squares: Vec<WrittenSquare>,
}

impl WrittenMark {
    pub fn read(part: &str) -> Option<WrittenMark> {
        let colour = verify(anychar, char::is_ascii_alphabetic);
        let (_, (colour, squares)) = all_consuming((colour, many1(WrittenSquare::parse))).parse(part).ok()?;
        Some(WrittenMark { colour, squares })
    }

    /// Returns the mark that is meant, or `None` if the colour is unknown or there are too many squares.
    fn meaning(&self) -> Option<DrawnMark> {
        let pen = match self.colour.to_ascii_uppercase() {
            'G' => Pen::Green,
            'R' => Pen::Red,
            'B' => Pen::Blue,
            'Y' => Pen::Yellow,
            _ => return None,
        };
        match self.squares[..] {
            [from, to] if from.column != to.column || from.row != to.row => {
                Some(DrawnMark::Arrow { pen, from, to })
            }
            // An arrow that ends where it begins marks its square.
            [square] | [square, _] => Some(DrawnMark::Square { pen, square }),
            _ => None,
        }
    }
}

/// Says whether a command of this name draws on the board.
pub fn is_drawing_command(name: &str) -> bool {
    matches!(name, "cal" | "csl")
}

/// Returns the marks that a comment draws, in their order. A mark that cannot be read is passed over.
pub fn drawn_marks(comment: &str) -> impl Iterator<Item = DrawnMark> {
    let lists = commands(comment).filter(|command| is_drawing_command(command.name));
    let parts = lists.flat_map(|list| list.value.split(|sign: char| sign == ',' || sign.is_whitespace()));
    parts.filter_map(|part| WrittenMark::read(part)?.meaning())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelt(comment: &str) -> Vec<String> {
        let spell = |mark| match mark {
            DrawnMark::Square { pen, square } => format!("{pen:?} {}", square.spelt()),
            DrawnMark::Arrow { pen, from, to } => format!("{pen:?} {}-{}", from.spelt(), to.spelt()),
        };
        drawn_marks(comment).map(spell).collect()
    }

    #[test]
    fn every_command_of_a_comment_is_read() {
        let comment = "Sharp. [%csl Rd5,Ya1][%clk 0:01:00] [%cal\nGe2e4,\n bG1F3] [%cal Rc3c3]";
        assert_eq!(spelt(comment), ["Red d5", "Yellow a1", "Green e2-e4", "Blue G1-F3", "Red c3"]);
    }

    #[test]
    fn a_bad_mark_does_not_hide_the_good_ones() {
        let comment = "[%cal Ge2e9,Xe2e4,e2e4,G,,Ge2e4e5,Gé2e4,Gi1,Ra1h8] [%csl] [%cal Ga1a2";
        assert_eq!(spelt(comment), ["Red a1-h8"]);
    }
}
