//! Searches that end within a few bytes, where a call to memchr would cost more than the search.

use wide::u8x16;

/// The first byte that `matches` sets, sixteen at a time.
#[inline(always)]
fn first(bytes: &[u8], matches: impl Fn(u8x16) -> u8x16) -> Option<usize> {
    let mut at = 0;
    while let Some(&block) = bytes[at..].first_chunk() {
        let found = matches(u8x16::new(block)).to_bitmask();
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += 16;
    }
    let mut block = [0; 16];
    block[..bytes.len() - at].copy_from_slice(&bytes[at..]);
    Some(at + matches(u8x16::new(block)).to_bitmask().trailing_zeros() as usize)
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

/// Where the first of these bytes stands.
#[inline(always)]
pub fn find_any<const N: usize>(bytes: &[u8], needles: [u8; N]) -> Option<usize> {
    first(bytes, |block| any_of(block, needles))
}

/// How many bytes, from the first, are ASCII letters, digits or one of `others`.
#[inline(always)]
pub fn word_len<const N: usize>(bytes: &[u8], others: [u8; N]) -> usize {
    let is_word = |block: u8x16| {
        within(block | u8x16::splat(0x20), b'a', b'z') | within(block, b'0', b'9') | any_of(block, others)
    };
    first(bytes, |block| !is_word(block)).unwrap_or(bytes.len())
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
