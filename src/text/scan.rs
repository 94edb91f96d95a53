//! Searches that end within a few bytes, where a call to memchr would cost more than the search.

use wide::u8x16;

/// The first byte that `matches` sets, sixteen at a time.
#[inline(always)]
fn first(bytes: &[u8], matches: impl Fn(u8x16) -> u8x16) -> Option<usize> {
    let mut at = 0;
    while let Some(&block) = bytes[at..].first_chunk() {
        let found = matches(u8x16::from(block)).to_bitmask();
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += 16;
    }
    Some(at + matches(sixteen(&bytes[at..])).to_bitmask().trailing_zeros() as usize)
        .filter(|&at| at < bytes.len())
}

#[inline(always)]
fn any_of<const N: usize>(block: u8x16, needles: [u8; N]) -> u8x16 {
    needles.iter().fold(u8x16::splat(0), |found, &needle| found | block.simd_eq(u8x16::splat(needle)))
}

#[inline(always)]
fn within(block: u8x16, first: u8, last: u8) -> u8x16 {
    let offset = block - u8x16::splat(first);
    offset.min(u8x16::splat(last - first)).simd_eq(offset)
}

#[inline(always)]
fn letters(block: u8x16) -> u8x16 {
    within(block | u8x16::splat(0x20), b'a', b'z')
}

/// Where the first of these bytes stands.
#[inline(always)]
pub fn find_any<const N: usize>(bytes: &[u8], needles: [u8; N]) -> Option<usize> {
    first(bytes, |block| any_of(block, needles))
}

/// How many bytes, from the first, are ASCII letters, digits or one of `others`.
#[inline(always)]
pub fn word_len<const N: usize>(bytes: &[u8], others: [u8; N]) -> usize {
    let is_word = |block: u8x16| letters(block) | within(block, b'0', b'9') | any_of(block, others);
    first(bytes, |block| !is_word(block)).unwrap_or(bytes.len())
}

/// Appends the first `len` bytes. Copying a fixed number and cutting back is quicker than copying a few.
#[inline(always)]
pub fn push_first<const N: usize>(out: &mut Vec<u8>, bytes: [u8; N], len: usize) {
    let end = out.len() + len;
    out.extend_from_slice(&bytes);
    out.truncate(end);
}

/// Whether the first `len` bytes have no blank but single spaces, and none of `others`. It is quickest if more bytes follow.
#[inline(always)]
pub fn is_single_spaced<const N: usize>(bytes: &[u8], len: usize, others: [u8; N]) -> bool {
    let mut at = 0;
    loop {
        let part = sixteen(&bytes[at..]);
        let spaces = any_of(part, [b' ']).to_bitmask();
        let odd = (within(part, b'\t', b'\r') | any_of(part, others)).to_bitmask() | spaces & spaces << 1;
        if odd != 0 || len - at <= 16 {
            return odd.trailing_zeros() as usize >= len - at;
        }
        at += 15;
    }
}

/// The bytes that open a text, with zeros past its end.
#[inline(always)]
fn sixteen(bytes: &[u8]) -> u8x16 {
    u8x16::from(bytes.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..bytes.len()].copy_from_slice(bytes);
        padded
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_found_at_every_place() {
        for byte in 0..=u8::MAX {
            for place in 0..40 {
                let mut bytes = [b'a'; 40];
                bytes[place] = byte;
                let is_word = byte.is_ascii_alphanumeric() || byte == b'+';
                assert_eq!(
                    word_len(&bytes, [b'+']),
                    if is_word { 40 } else { place },
                    "{byte:#x} at {place}"
                );
                assert_eq!(find_any(&bytes, [b'{', 0]), matches!(byte, b'{' | 0).then_some(place));
            }
        }
    }
}
