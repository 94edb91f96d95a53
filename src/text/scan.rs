//! Searches that end within a few bytes, where a call to memchr would cost more than the search.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x16, u8x16};

use self::baseline::Baseline;

/// The vectors that every processor of its kind has. Choosing wider ones would cost more than a search takes.
mod baseline {
    #[cfg(not(any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64")))]
    pub use fearless_simd::Fallback as Baseline;
    #[cfg(target_arch = "aarch64")]
    pub use fearless_simd::Neon as Baseline;
    #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
    pub use fearless_simd::Sse2 as Baseline;

    #[inline(always)]
    pub fn vectors() -> Baseline {
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        return fearless_simd::Level::baseline().as_sse2().expect("Rust's x86 targets have SSE2");
        #[cfg(target_arch = "aarch64")]
        return fearless_simd::Level::baseline().as_neon().expect("Rust's AArch64 targets have Neon");
        #[cfg(not(any(target_arch = "x86_64", target_arch = "x86", target_arch = "aarch64")))]
        return Baseline::new();
    }
}

type Bytes = u8x16<Baseline>;
type Matches = mask8x16<Baseline>;

/// Returns the place of the first byte that `matches` sets. It looks at sixteen bytes at a time.
#[inline(always)]
fn first(bytes: &[u8], matches: impl Fn(Bytes) -> Matches) -> Option<usize> {
    let mut at = 0;
    while let Some(&block) = bytes[at..].first_chunk() {
        let found = matches(load(block)).to_bitmask();
        if found != 0 {
            return Some(at + found.trailing_zeros() as usize);
        }
        at += 16;
    }
    let found = matches(sixteen(&bytes[at..])).to_bitmask();
    let place = at + found.trailing_zeros() as usize;
    (place < bytes.len()).then_some(place)
}

#[inline(always)]
fn load(bytes: [u8; 16]) -> Bytes {
    Bytes::load_array(baseline::vectors(), bytes)
}

#[inline(always)]
fn any_of<const N: usize>(block: Bytes, needles: [u8; N]) -> Matches {
    let mut found = Matches::splat(baseline::vectors(), false);
    for needle in needles {
        found |= block.simd_eq(needle);
    }
    found
}

#[inline(always)]
fn within(block: Bytes, first: u8, last: u8) -> Matches {
    (block - first).simd_le(last - first)
}

#[inline(always)]
fn letters(block: Bytes) -> Matches {
    within(block | 0x20, b'a', b'z')
}

/// Where the first of these bytes stands.
#[inline(always)]
pub fn find_any<const N: usize>(bytes: &[u8], needles: [u8; N]) -> Option<usize> {
    first(bytes, |block| any_of(block, needles))
}

/// How many bytes, from the first, are ASCII letters, digits or one of `others`.
#[inline(always)]
pub fn word_len<const N: usize>(bytes: &[u8], others: [u8; N]) -> usize {
    let is_word = |block: Bytes| letters(block) | within(block, b'0', b'9') | any_of(block, others);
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
fn sixteen(bytes: &[u8]) -> Bytes {
    load(bytes.first_chunk().copied().unwrap_or_else(|| {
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
