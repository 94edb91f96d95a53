//! Lines that end in LF, CRLF or a lone CR, mixed freely.

use memchr::{memchr, memchr_iter, memchr2, memrchr2};
use nom::bytes::complete::take;
use nom::{IResult, Parser};

use super::decode::{BOM, chars};

/// One line of a buffer.
#[derive(Clone, Copy, Debug)]
pub struct TextLine<'a> {
    /// The line without its line break.
    pub text: &'a [u8],
    pub start: usize,
    /// Where the next line begins.
    pub next: usize,
}

/// The line that begins at `start`, which may be empty at the end of `bytes`.
#[inline]
pub fn line_at(bytes: &[u8], start: usize) -> TextLine<'_> {
    let rest = &bytes[start..];
    let len = memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
    let ending = match rest[len..] {
        [b'\r', b'\n', ..] => 2,
        [] => 0,
        _ => 1,
    };
    TextLine { text: &rest[..len], start, next: start + len + ending }
}

/// Every line of `bytes`.
pub fn lines(bytes: &[u8]) -> impl Iterator<Item = TextLine<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let line = (at < bytes.len()).then(|| line_at(bytes, at))?;
        at = line.next;
        Some(line)
    })
}

/// Blanks beyond ASCII: a byte order mark, a no-break space in two encodings, an ideographic
/// space, and the end-of-file byte of DOS.
const ODD_BLANKS: [&[u8]; 5] = [BOM, b"\xC2\xA0", b"\xA0", b"\xE3\x80\x80", b"\x1A"];

/// How many blank bytes open `bytes`.
#[inline]
pub fn blank_len(bytes: &[u8]) -> usize {
    let mut rest = bytes.trim_ascii_start();
    while rest.first().is_some_and(|byte| !byte.is_ascii_graphic()) {
        match ODD_BLANKS.iter().find_map(|blank| rest.strip_prefix(*blank)) {
            Some(shorter) => rest = shorter.trim_ascii_start(),
            None => break,
        }
    }
    bytes.len() - rest.len()
}

/// [`blank_len`] as a nom parser.
pub fn blanks(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    take(blank_len(text)).parse(text)
}

/// `bytes` without the blanks that open it and the ASCII blanks that close it.
#[inline]
pub fn trim(bytes: &[u8]) -> &[u8] {
    bytes[blank_len(bytes)..].trim_ascii_end()
}

/// A byte offset in a file, with its line and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub offset: u64,
    pub line: u64,
    /// In characters, from 1. A byte order mark takes no column.
    pub column: u64,
}

impl Cursor {
    pub const START: Cursor = Cursor { offset: 0, line: 1, column: 1 };

    /// The place after `bytes`, which must not stop between a CR and its LF.
    pub fn after(self, bytes: &[u8]) -> Cursor {
        let offset = self.offset + bytes.len() as u64;
        match memrchr2(b'\n', b'\r', bytes) {
            Some(last) => Cursor {
                offset,
                line: self.line + line_breaks(bytes),
                column: 1 + columns(&bytes[last + 1..]),
            },
            None => Cursor { offset, line: self.line, column: self.column + columns(bytes) },
        }
    }
}

fn line_breaks(bytes: &[u8]) -> u64 {
    let mut count = memchr_iter(b'\n', bytes).count() as u64;
    if memchr(b'\r', bytes).is_some() {
        // Byte-wide sums over short chunks, which the compiler turns into vector code.
        for (chunk, next) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
            let lone = chunk.iter().zip(next).map(|(&a, &b)| u8::from((a == b'\r') & (b != b'\n')));
            count += u64::from(lone.sum::<u8>());
        }
        count += u64::from(bytes.ends_with(b"\r"));
    }
    count
}

fn columns(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    chars(bytes).filter(|&(found, _)| found != '\u{FEFF}').count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        let text = b"a\r\nb\rc\n\nd";
        let found: Vec<_> = lines(text).map(|line| line.text).collect();
        assert_eq!(found, [&b"a"[..], b"b", b"c", b"", b"d"]);
        assert_eq!(Cursor::START.after(text), Cursor { offset: 9, line: 5, column: 2 });
    }

    #[test]
    fn columns_are_characters() {
        assert_eq!(Cursor::START.after("\u{FEFF}ｆ５".as_bytes()).column, 3);
    }
}
