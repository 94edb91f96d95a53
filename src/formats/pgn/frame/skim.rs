//! The stretches of a game in which it cannot end, passed over a block at a time.
//!
//! In a set of places, `set << 1` is the place after each of them, and `set >> 1` the place before.

use fearless_simd::Simd;
use memchr::memrchr;

use crate::text::{BLOCK_LEN, BitMask, Block, Braces, before_first, through_last};

/// Returns where the tag after a run of plain lines begins. `bytes` must open with a `[`.
///
/// A line is plain if its only `]` ends it and the next line opens with `[`. However its value is
/// quoted, it then holds one tag. That `]` and the line break after it are called a joint here.
#[inline(always)]
pub fn last_plain_tag(simd: impl Simd, bytes: &[u8]) -> usize {
    /// Blocks overlap, so that each sees the whole of a joint that begins in its stride, and the `[` after it.
    const STRIDE: usize = BLOCK_LEN - "]\r\n[".len();
    const IN_STRIDE: BitMask = (1 << STRIDE) - 1;
    let mut last_tag = 0;
    let mut joints_of_last_block = 0;
    for block_start in (0..bytes.len()).step_by(STRIDE) {
        let block = Block::first_of(simd, &bytes[block_start..]);
        let opens = block.any_of([b'[']);
        let closes = block.any_of([b']']);
        let returns = block.any_of([b'\r']);
        let feeds = block.any_of([b'\n']);

        // Each joint is first found by the place of its `]`, and then widened to all its bytes.
        let feeds_before_tag = feeds & (opens >> 1);
        let with_lf = closes & (feeds_before_tag >> 1);
        let with_crlf = closes & (returns >> 1) & (feeds_before_tag >> 2);
        let lf_joints = with_lf | (with_lf << 1);
        let crlf_joints = with_crlf | (with_crlf << 1) | (with_crlf << 2);
        let joints = lf_joints | crlf_joints | joints_of_last_block;

        let stops = (closes | returns | feeds) & !joints & IN_STRIDE;
        let tag_starts = ((with_lf << 2) | (with_crlf << 3)) & before_first(stops);
        if tag_starts != 0 {
            let last_place = through_last(tag_starts).trailing_ones() as usize - 1;
            last_tag = block_start + last_place;
        }
        if stops != 0 {
            break;
        }
        joints_of_last_block = joints >> STRIDE;
    }
    last_tag
}

/// Returns the place of the next byte that could end a game or hide what follows it. A comment is passed
/// over, unless it holds a `{` or does not close. Its own `{` is then the mark.
#[inline(always)]
pub fn next_mark(simd: impl Simd, bytes: &[u8]) -> Option<usize> {
    let mut braces = Braces::default();
    for block_start in (0..bytes.len()).step_by(BLOCK_LEN) {
        let block = Block::first_of(simd, &bytes[block_start..]);
        braces = block.braces_after(braces);
        let marks = (block.any_of(*b"[;-*%`") & !braces.inside) | braces.out_of_turn;
        if marks != 0 {
            let mark = block_start + marks.trailing_zeros() as usize;
            let is_second_opening = bytes[mark] == b'{';
            return if is_second_opening { memrchr(b'{', &bytes[..mark]) } else { Some(mark) };
        }
    }
    if braces.ends_inside() { memrchr(b'{', bytes) } else { None }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::with_simd;

    /// A pattern for lines of tags, short and long, with stray brackets and line breaks among them.
    const TAGS: &str = r"\[(a{0,40}\]\r?\n\[|a{0,70}\]\n\[|a{0,9}\]\r\n\[|[\[\]\r\na]){0,12}";

    /// A pattern for text and comments, short and long, with stray braces and stars among them.
    const MOVETEXT: &str = r"(a{0,70}|\{[a%-]{0,70}\}|\{a\}|[{}*]){0,12}";

    fn last_plain_tag_line_by_line(text: &str) -> usize {
        let mut tag = 0;
        while let Some(len) = text[tag..].find([']', '\r', '\n']) {
            let rest = &text[tag + len..];
            let after_joint = rest.strip_prefix("]\n").or(rest.strip_prefix("]\r\n"));
            match after_joint {
                Some(next) if next.starts_with('[') => tag = text.len() - next.len(),
                _ => break,
            }
        }
        tag
    }

    fn next_mark_byte_by_byte(text: &str) -> Option<usize> {
        let mut open_comment = None;
        for (at, byte) in text.bytes().enumerate() {
            match (byte, open_comment) {
                (b'{', None) => open_comment = Some(at),
                (b'{', Some(start)) => return Some(start),
                (b'}', Some(_)) => open_comment = None,
                (b'}' | b'*', None) => return Some(at),
                _ => {}
            }
        }
        open_comment
    }

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn tags_are_passed_over_as_they_would_be_line_by_line(text in TAGS) {
            let found = with_simd!(simd => last_plain_tag(simd, text.as_bytes()));
            prop_assert_eq!(found, last_plain_tag_line_by_line(&text));
        }

        #[test]
        fn marks_are_found_as_they_would_be_byte_by_byte(text in MOVETEXT) {
            let found = with_simd!(simd => next_mark(simd, text.as_bytes()));
            prop_assert_eq!(found, next_mark_byte_by_byte(&text));
        }
    }
}
