//! The search for the end of a row of many lines that is too large to be held.

use super::cells::is_line_break;
use crate::formats::Skipper;
use crate::text::line_at;

pub struct RowSkipper {
    delimiter: u8,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    /// A quote here opens a cell, or is the second of a doubled one.
    QuoteMayOpen,
    InQuotes,
    InPlainCell,
}

impl RowSkipper {
    pub fn new(delimiter: u8) -> RowSkipper {
        RowSkipper { delimiter, place: Place::QuoteMayOpen }
    }
}

impl Skipper for RowSkipper {
    fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        for (at, &byte) in bytes.iter().enumerate() {
            self.place = match self.place {
                Place::InQuotes if byte == b'"' => Place::QuoteMayOpen,
                Place::InQuotes => Place::InQuotes,
                Place::QuoteMayOpen if byte == b'"' => Place::InQuotes,
                _ if is_line_break(byte) => return Some(line_at(bytes, at).next),
                _ if byte == self.delimiter => Place::QuoteMayOpen,
                _ => Place::InPlainCell,
            };
        }
        None
    }
}
