//! The search for the end of a record that is too large to be held.

use super::marks::awaits_list_item;
use crate::formats::Skipper;
use crate::text::{find_any, is_line_break};

/// Follows an object, a field of a wrapper or an item of a list. It ends strings and damaged objects where
/// [`Marks`](super::marks::Marks) does.
#[derive(Default)]
pub struct ValueSkipper {
    place: Place,
    /// The number of objects that are open.
    depth: usize,
    /// The last two bytes that were neither blank nor inside a string.
    last_marks: [u8; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Place {
    #[default]
    WithinLine,
    LineStart,
    String,
    /// The last byte was a backslash in a string.
    Escape,
}

impl Skipper for ValueSkipper {
    fn find_end(&mut self, bytes: &[u8]) -> Option<usize> {
        let mut at = 0;
        loop {
            if self.place == Place::String {
                at += find_any(&bytes[at..], *b"\"\\\n\r")?;
            }
            let byte = *bytes.get(at)?;
            match self.place {
                Place::String if byte == b'"' => self.place = Place::WithinLine,
                Place::String if byte == b'\\' => self.place = Place::Escape,
                Place::Escape if !is_line_break(byte) => self.place = Place::String,
                _ if self.ends_before(byte) => return Some(at),
                _ if byte == b'}' && self.depth == 1 => return Some(at + 1),
                _ => self.take_mark(byte),
            }
            at += 1;
        }
    }
}

impl ValueSkipper {
    /// Says whether a byte outside any string belongs to whatever follows the value.
    fn ends_before(&self, byte: u8) -> bool {
        if self.depth > 0 {
            return byte == b'{' && self.place == Place::LineStart && !awaits_list_item(&self.last_marks);
        }
        let awaits_value = self.last_marks.ends_with(b":");
        matches!(byte, b',' | b']' | b'}') || (is_line_break(byte) && !awaits_value)
    }

    /// Takes a byte outside any string.
    fn take_mark(&mut self, byte: u8) {
        self.place = match byte {
            b'"' => Place::String,
            b'\n' | b'\r' => Place::LineStart,
            _ => Place::WithinLine,
        };
        match byte {
            b'{' => self.depth += 1,
            b'}' => self.depth -= 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            self.last_marks = [self.last_marks[1], byte];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_ends_in_the_same_place_however_it_is_cut() {
        for (value, rest) in [
            (r#"{"a":"}\"}\\","b":[{"c":1},{}]}"#, r#",{"moves":"e4"}"#),
            ("{\"a\":[\n{},\n{}\n]\n}", "\n{}"),
            ("{\"a\":\"never closed\\\r\n", "{}"),
            (r#""note": "a, b""#, r#","games":[]"#),
            ("\"Round 1\":\n{\"moves\":\"e4\"}", "}"),
            ("12345", "]"),
        ] {
            let text = format!("{value}{rest}");
            for cut in 0..text.len() {
                let (head, tail) = text.as_bytes().split_at(cut);
                let mut skipper = ValueSkipper::default();
                let end = skipper.find_end(head).or_else(|| Some(cut + skipper.find_end(tail)?));
                assert_eq!(end, Some(value.len()), "{text} at {cut}");
            }
        }
    }
}
