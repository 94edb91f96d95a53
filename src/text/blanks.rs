//! Blanks: ASCII's whitespace, and the few other bytes that files use as such.

use nom::bytes::complete::take;
use nom::{IResult, Parser};

use super::decode::BOM;

/// The blanks beyond ASCII's whitespace: a byte order mark, a no-break space in two encodings, an
/// ideographic space, and the end-of-file byte of DOS.
const ODD_BLANKS: [&[u8]; 5] = [BOM, b"\xC2\xA0", b"\xA0", b"\xE3\x80\x80", b"\x1A"];

/// Counts the blank bytes that open `bytes`.
#[inline]
pub fn blank_len(bytes: &[u8]) -> usize {
    let mut rest = bytes.trim_ascii_start();
    while rest.first().is_some_and(|byte| !byte.is_ascii_graphic()) {
        match ODD_BLANKS.iter().find_map(|blank| rest.strip_prefix(*blank)) {
            Some(after_blank) => rest = after_blank.trim_ascii_start(),
            None => break,
        }
    }
    bytes.len() - rest.len()
}

/// Parses the blanks that [`blank_len`] counts. There may be none.
pub fn blanks(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    take(blank_len(text)).parse(text)
}

/// Returns `bytes` without the blanks that open it and the ASCII blanks that close it.
#[inline]
pub fn trim(bytes: &[u8]) -> &[u8] {
    bytes[blank_len(bytes)..].trim_ascii_end()
}

/// Returns the words of a text with one space between them.
pub fn single_spaced(text: &[u8]) -> Vec<u8> {
    let mut joined = Vec::with_capacity(text.len());
    for word in text.split(u8::is_ascii_whitespace) {
        if !word.is_empty() && !joined.is_empty() {
            joined.push(b' ');
        }
        joined.extend_from_slice(word);
    }
    joined
}
