//! The braces, strings and keys of an object, found without parsing it.

use super::keys;
use crate::text::{find_any, line_at};

/// The start of a value is looked for within this many bytes after its key. A framer may look a little further.
const VALUE_WITHIN: usize = 60;

pub enum Mark {
    /// An object within the outermost one opens.
    Open { at: usize },
    /// An object within the outermost one closes.
    Close,
    /// A string, with its quotes.
    String { start: usize, end: usize },
    /// The outermost object closes.
    End { len: usize },
    /// The next record begins, though the outermost object was never closed.
    Broken { len: usize },
}

/// The marks of the object that opens a text. There are no more once the bytes run out.
pub struct Marks<'a> {
    bytes: &'a [u8],
    at: usize,
    /// The number of objects that are open.
    pub depth: usize,
}

impl<'a> Marks<'a> {
    pub fn of(object: &'a [u8]) -> Marks<'a> {
        Marks { bytes: object, at: 1, depth: 1 }
    }

    /// Passes over the rest of the object, and returns the length of the whole.
    pub fn finish(mut self) -> Option<usize> {
        loop {
            if let Mark::End { len } | Mark::Broken { len } = self.next()? {
                return Some(len);
            }
        }
    }
}

impl Iterator for Marks<'_> {
    type Item = Mark;

    #[inline(always)]
    fn next(&mut self) -> Option<Mark> {
        let bytes = self.bytes;
        loop {
            let at = self.at + find_any(&bytes[self.at..], *b"{}\"\n\r")?;
            self.at = at + 1;
            match bytes[at] {
                b'{' => {
                    self.depth += 1;
                    return Some(Mark::Open { at });
                }
                b'}' if self.depth == 1 => return Some(Mark::End { len: at + 1 }),
                b'}' => {
                    self.depth -= 1;
                    return Some(Mark::Close);
                }
                b'"' => {
                    self.at = string_end(bytes, at)?;
                    return Some(Mark::String { start: at, end: self.at });
                }
                _ => {
                    let next_line = line_at(bytes, at).next;
                    if *bytes.get(next_line)? == b'{' && !awaits_list_item(&bytes[..at]) {
                        return Some(Mark::Broken { len: next_line });
                    }
                }
            }
        }
    }
}

/// Returns the offset of the first key that passes the test, among those of the object itself.
pub fn own_key(object: &[u8], test: impl Fn(&Key) -> bool) -> Option<usize> {
    let mut marks = Marks::of(object);
    loop {
        match marks.next()? {
            Mark::String { start, end }
                if marks.depth == 1 && Key::at(object, start, end).is_some_and(|key| test(&key)) =>
            {
                return Some(start);
            }
            Mark::End { .. } | Mark::Broken { .. } => return None,
            _ => {}
        }
    }
}

/// Says whether a text stops in a list of objects, at a place where the next item is due.
pub fn awaits_list_item(text: &[u8]) -> bool {
    matches!(text.trim_ascii_end(), [.., b'['] | [.., b'}', b','])
}

/// Returns the offset just past the string that opens at `at`. A line break ends a string too.
pub fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += 1 + find_any(bytes.get(at + 1..)?, *b"\"\\\n\r")?;
        if bytes[at] != b'\\' {
            let is_quote = bytes[at] == b'"';
            return Some(at + usize::from(is_quote));
        }
        // Only these two escapes could be mistaken for the end of the string, or for another escape.
        let must_skip = matches!(bytes.get(at + 1)?, b'"' | b'\\');
        at += usize::from(must_skip);
    }
}

/// A string that a colon follows.
pub struct Key<'a> {
    /// The key without its quotes.
    pub name: &'a [u8],
    /// The offset of its first quote.
    pub offset: usize,
    /// The first byte of its value.
    pub value_opener: u8,
}

impl<'a> Key<'a> {
    /// Returns the string at `start..end` as a key, if it is one.
    #[inline]
    pub fn at(bytes: &'a [u8], start: usize, end: usize) -> Option<Key<'a>> {
        let after = &bytes[end..bytes.len().min(end + VALUE_WITHIN)];
        let value = after.trim_ascii_start().strip_prefix(b":")?;
        let value_opener = *value.trim_ascii_start().first()?;
        Some(Key { name: bytes.get(start + 1..end - 1)?, offset: start, value_opener })
    }

    /// Says whether the key is one for moves, and has a string or a list. In kifu's own reports it has a number.
    #[inline]
    pub fn has_moves(&self) -> bool {
        matches!(self.value_opener, b'"' | b'[') && keys::names_moves(self.name)
    }

    #[inline]
    pub fn has_games(&self) -> bool {
        self.value_opener == b'[' && keys::names_games(self.name)
    }
}
