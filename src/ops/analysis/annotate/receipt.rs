//! The command by which a later analysis knows what an earlier one added to a record.

use std::fmt;
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use crate::facts::commands;
use crate::games::{AnyMove, AnyPosition, Spelling};

/// The name of the command.
const NAME: &str = "kifu";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// The engine chose this move too, though the evaluation fell after it.
    Best,
    /// A remark on a lone position follows.
    Position,
    /// A verdict on a move follows.
    Verdict(Additions),
}

/// The things that were added with a verdict.
///
/// A glyph or a line that the move had before is not among them, and so it outlasts the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Additions {
    pub has_glyph: bool,
    pub line: Option<LineHash>,
}

/// A short hash of a line's moves, which shows whether anyone has changed them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineHash(u16);

impl LineHash {
    /// Hashes a line that is played from `position`. Records keep the result, so it must never change.
    pub fn of(mut position: AnyPosition, line: &[AnyMove]) -> LineHash {
        let mut spelt = Vec::new();
        for &played in line {
            spelt.push(position.move_string(played, Spelling::PLAIN));
            position = position.after(played);
        }
        LineHash(xxh3_64(spelt.join(" ").as_bytes()) as u16)
    }
}

/// A receipt, and its place in a comment.
pub struct PlacedReceipt {
    pub receipt: Receipt,
    pub range: Range<usize>,
}

impl Receipt {
    /// Returns the receipts of a comment. A command that kifu would not have written is not one.
    pub fn all_in(comment: &str) -> impl Iterator<Item = PlacedReceipt> {
        let named = commands(comment).filter(|command| command.name == NAME);
        named.filter_map(|command| {
            Some(PlacedReceipt { receipt: Receipt::parse(command.value)?, range: command.range })
        })
    }

    fn parse(value: &str) -> Option<Receipt> {
        let line = |digits: &str| u16::from_str_radix(digits, 16).ok().map(LineHash);
        let additions = match Vec::from_iter(value.split_whitespace())[..] {
            ["best"] => return Some(Receipt::Best),
            ["position"] => return Some(Receipt::Position),
            ["remark"] => Additions { has_glyph: false, line: None },
            ["glyph"] => Additions { has_glyph: true, line: None },
            ["line", hash] => Additions { has_glyph: false, line: Some(line(hash)?) },
            ["glyph", "line", hash] => Additions { has_glyph: true, line: Some(line(hash)?) },
            _ => return None,
        };
        Some(Receipt::Verdict(additions))
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = match *self {
            Receipt::Best => "best".to_owned(),
            Receipt::Position => "position".to_owned(),
            Receipt::Verdict(Additions { has_glyph, line }) => match (has_glyph, line) {
                (false, None) => "remark".to_owned(),
                (true, None) => "glyph".to_owned(),
                (false, Some(LineHash(hash))) => format!("line {hash:04x}"),
                (true, Some(LineHash(hash))) => format!("glyph line {hash:04x}"),
            },
        };
        write!(f, "[%{NAME} {value}]")
    }
}
