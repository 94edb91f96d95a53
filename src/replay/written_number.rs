//! The move number that stands before a move in the source. A lenient reading makes no tokens of numbers, so the
//! few places that need one look back for it.

use super::numbering::move_number;
use crate::model::{Numbering, Side, Token, View};

/// A number such as `12.` or `12...`.
#[derive(Clone, Copy)]
pub struct WrittenMoveNumber {
    number: u32,
    /// One dot stands before White's move, and more stand before Black's.
    side: Side,
}

impl WrittenMoveNumber {
    /// Returns the number right before a token, if one with a dot stands there.
    pub fn before(view: View, token: &Token) -> Option<WrittenMoveNumber> {
        let mut rest = view.source.get(..token.at as usize)?.trim_ascii_end();
        let mut dots = 0;
        loop {
            if let Some(before_dot) = rest.strip_suffix(b".") {
                dots += 1;
                rest = before_dot.trim_ascii_end();
            } else if let Some(before_ellipsis) = rest.strip_suffix("…".as_bytes()) {
                dots += 3;
                rest = before_ellipsis.trim_ascii_end();
            } else {
                break;
            }
        }
        let digit_count = rest.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let (before, digits) = rest.split_at(rest.len() - digit_count);
        let ends_another_word = before.last().is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'$');
        if dots == 0 || digits.is_empty() || ends_another_word {
            return None;
        }
        let side = if dots == 1 { Side::White } else { Side::Black };
        Some(WrittenMoveNumber { number: move_number(digits), side })
    }

    /// Returns the numbering of a line whose first move has this number.
    pub fn numbering(self) -> Numbering {
        Numbering::Pairs(self.number, self.side)
    }

    /// Spells the number with its dots.
    pub fn text(self) -> String {
        let dots = if self.side == Side::White { "." } else { "..." };
        format!("{}{dots}", self.number)
    }
}
