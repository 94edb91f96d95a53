//! The stretches of a game in which it cannot end, passed over a block at a time.

use fearless_simd::Simd;
use memchr::memrchr;

use crate::text::{BLOCK_LEN, Block, before_first, through_last};

/// Where the tag after a run of plain lines begins. The first line begins at `at`, with a `[`.
///
/// A line is plain if its only `]` ends it and the next line opens with `[`. However its value is
/// quoted, it then holds one tag.
#[inline(always)]
pub fn last_plain_tag(simd: impl Simd, bytes: &[u8], at: usize) -> usize {
    /// Blocks overlap by the longest joint between two tags.
    const STRIDE: usize = BLOCK_LEN - "]\r\n[".len();
    let (mut last, mut carried) = (at, 0);
    for from in (at..bytes.len()).step_by(STRIDE) {
        let block = Block::first_of(simd, &bytes[from..]);
        let (opens, closes) = (block.any_of([b'[']), block.any_of([b']']));
        let (returns, feeds) = (block.any_of([b'\r']), block.any_of([b'\n']));
        let before_tag = feeds & opens >> 1;
        let (short, long) = (closes & before_tag >> 1, closes & returns >> 1 & before_tag >> 2);
        let joints = short | short << 1 | long | long << 1 | long << 2 | carried;
        let stops = (closes | returns | feeds) & !joints & ((1 << STRIDE) - 1);
        let passed = (short << 2 | long << 3) & before_first(stops);
        if passed != 0 {
            last = from + through_last(passed).trailing_ones() as usize - 1;
        }
        if stops != 0 {
            break;
        }
        carried = joints >> STRIDE;
    }
    last
}

/// The next byte that could end a game or hide what follows it. A comment is passed over, unless it
/// holds a `{` or does not close.
#[inline(always)]
pub fn next_mark(simd: impl Simd, bytes: &[u8], from: usize) -> Option<usize> {
    let opening_before = |end: usize| memrchr(b'{', &bytes[from..end]).map(|len| from + len);
    let mut is_open = false;
    for at in (from..bytes.len()).step_by(BLOCK_LEN) {
        let block = Block::first_of(simd, &bytes[at..]);
        let (inside, out_of_turn) = block.braces(is_open);
        let stops = block.any_of(*b"[;-*%`") & !inside | out_of_turn;
        if stops != 0 {
            let found = at + stops.trailing_zeros() as usize;
            return if bytes[found] == b'{' { opening_before(found) } else { Some(found) };
        }
        is_open = inside >> (BLOCK_LEN - 1) == 1;
    }
    is_open.then(|| opening_before(bytes.len())).flatten()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::with_simd;

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn tags_are_passed_over_as_they_would_be_line_by_line(text in r"\[(a{0,40}\]\r?\n\[|a{0,70}\]\n\[|a{0,9}\]\r\n\[|[\[\]\r\na]){0,12}") {
            let mut expected = 0;
            while let Some(len) = text[expected..].find([']', '\r', '\n'])
                && let Some(joint) = ["]\n[", "]\r\n["].iter().find(|&joint| text[expected + len..].starts_with(joint))
            {
                expected += len + joint.len() - 1;
            }
            prop_assert_eq!(with_simd!(simd => last_plain_tag(simd, text.as_bytes(), 0)), expected);
        }

        #[test]
        fn marks_are_found_as_they_would_be_byte_by_byte(text in r"(a{0,70}|\{[a%-]{0,70}\}|\{a\}|[{}*]){0,12}") {
            let mut first_of = None;
            let found = text.bytes().enumerate().find_map(|(at, byte)| match (byte, first_of) {
                (b'{', _) => first_of.replace(at),
                (b'}', Some(_)) => first_of.take().and(None),
                (b'}' | b'*', None) => Some(at),
                _ => None,
            });
            prop_assert_eq!(with_simd!(simd => next_mark(simd, text.as_bytes(), 0)), found.or(first_of));
        }
    }
}
