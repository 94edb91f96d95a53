//! The value of one cell or field, and the numbers and names that it may spell.

use crate::games::max_side_score;
use crate::model::{ParsedRecord, Span, Text, Winner};
use crate::text::{decode, folded};

/// A value, both as text of the record and as bytes, with its place in the source.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub text: Text,
    pub bytes: &'a [u8],
    pub span: Span,
}

impl<'a> Value<'a> {
    /// Returns the bytes without the blanks around them.
    pub(super) fn word(self) -> &'a [u8] {
        self.bytes.trim_ascii()
    }

    /// Returns the value as a record holds its game, its start and its variant.
    pub(super) fn placed(self) -> (Text, Span) {
        (self.text, self.span)
    }

    pub(super) fn keep_as_tag(self, name: &[u8], record: &mut ParsedRecord) {
        let name = record.store(name);
        record.push_tag(name, self.text, self.span);
    }

    /// Reads a whole number that is not negative.
    pub(super) fn count(self) -> Option<u64> {
        u64::try_from(self.whole_number()?).ok()
    }

    /// Reads one side's share of the discs.
    pub(super) fn discs(self) -> Option<u8> {
        let discs = u8::try_from(self.count()?).ok()?;
        (discs <= max_side_score()).then_some(discs)
    }

    /// Reads a winner's name, its first letter, or the 1, -1 and 0 of eOthello, where Black is 1.
    pub(super) fn winner(self) -> Option<Winner> {
        if let Some(winner) = Winner::from_name(self.word()) {
            return Some(winner);
        }
        match (self.word(), self.whole_number()) {
            (b"b" | b"B", _) | (_, Some(1)) => Some(Winner::Black),
            (b"w" | b"W", _) | (_, Some(-1)) => Some(Winner::White),
            (b"d" | b"D", _) | (_, Some(0)) => Some(Winner::Draw),
            _ => None,
        }
    }

    /// Reads a whole number, which a spreadsheet or a data frame may have written as `39.0` or `3.9E+01`.
    fn whole_number(self) -> Option<i128> {
        let decoded = decode(self.word());
        let text = folded(&decoded);
        if let Ok(number) = text.parse() {
            return Some(number);
        }
        let number: f64 = text.parse().ok()?;
        (number.fract() == 0.0).then_some(number as i128)
    }
}
