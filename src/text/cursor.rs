//! The line and column of a byte in a file.

use memchr::{memchr, memchr_iter, memrchr2};

use super::decode::chars;

/// A byte offset in a file, with its line and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub offset: u64,
    pub line: u64,
    /// The column counts characters, from 1. A byte order mark takes no column.
    pub column: u64,
}

impl Cursor {
    pub const START: Cursor = Cursor { offset: 0, line: 1, column: 1 };

    /// Returns the place after `bytes`, which must not stop between a CR and its LF.
    pub fn after(self, bytes: &[u8]) -> Cursor {
        let offset = self.offset + bytes.len() as u64;
        match memrchr2(b'\n', b'\r', bytes) {
            Some(last_break) => Cursor {
                offset,
                line: self.line + count_line_breaks(bytes),
                column: 1 + count_columns(&bytes[last_break + 1..]),
            },
            None => Cursor { offset, line: self.line, column: self.column + count_columns(bytes) },
        }
    }
}

fn count_line_breaks(bytes: &[u8]) -> u64 {
    let line_feeds = memchr_iter(b'\n', bytes).count() as u64;
    if memchr(b'\r', bytes).is_none() {
        return line_feeds;
    }
    line_feeds + count_lone_returns(bytes)
}

/// Counts each CR that no LF follows, in bytes that are not empty.
fn count_lone_returns(bytes: &[u8]) -> u64 {
    /// The count of a chunk this short fits in a byte, which lets the compiler add with vectors.
    const CHUNK_LEN: usize = 128;
    let is_lone = |(&byte, &next): (&u8, &u8)| u8::from((byte == b'\r') & (next != b'\n'));
    let mut count = u64::from(bytes.ends_with(b"\r"));
    for (chunk, shifted) in bytes.chunks(CHUNK_LEN).zip(bytes[1..].chunks(CHUNK_LEN)) {
        let in_chunk: u8 = chunk.iter().zip(shifted).map(is_lone).sum();
        count += u64::from(in_chunk);
    }
    count
}

fn count_columns(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    chars(bytes).filter(|&(character, _)| character != '\u{FEFF}').count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        assert_eq!(Cursor::START.after(b"a\r\nb\rc\n\nd"), Cursor { offset: 9, line: 5, column: 2 });
    }

    #[test]
    fn columns_are_characters() {
        assert_eq!(Cursor::START.after("\u{FEFF}ｆ５".as_bytes()).column, 3);
    }
}
