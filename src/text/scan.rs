//! Searches that end within a few bytes, where a call to memchr would cost more than the search,
//! and blocks of bytes that are classified all at once.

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

/// One bit for each byte of a block: bit 0 is the first.
pub type BitMask = u64;

/// The 64 bytes that open a text, with zeros past its end.
pub struct Block([u8x16; 4]);

impl Block {
    pub const LEN: usize = 64;

    #[inline(always)]
    pub fn first_of(bytes: &[u8]) -> Block {
        let of = |whole: &[u8; Block::LEN]| {
            Block(std::array::from_fn(|nth| u8x16::from(whole.as_chunks::<16>().0[nth])))
        };
        bytes.first_chunk().map(of).unwrap_or_else(|| {
            let mut padded = [0; Block::LEN];
            padded[..bytes.len()].copy_from_slice(bytes);
            of(&padded)
        })
    }

    #[inline(always)]
    fn places(&self, matches: impl Fn(u8x16) -> u8x16) -> BitMask {
        (0..4).fold(0, |places, nth| places | BitMask::from(matches(self.0[nth]).to_bitmask()) << (16 * nth))
    }

    #[inline(always)]
    pub fn any_of<const N: usize>(&self, needles: [u8; N]) -> BitMask {
        self.places(|part| any_of(part, needles))
    }

    #[inline(always)]
    pub fn digits(&self) -> BitMask {
        self.places(|part| within(part, b'0', b'9'))
    }

    /// The ASCII letters, but for one.
    #[inline(always)]
    pub fn letters_but(&self, other: u8) -> BitMask {
        self.places(|part| letters(part) & !any_of(part, [other]))
    }

    /// The places from each `{` up to its `}`, which hold as far as the first brace that is out of turn, and the braces that are out of turn.
    #[inline(always)]
    pub fn braces(&self, starts_inside: bool) -> (BitMask, BitMask) {
        let (opens, closes) = (self.any_of([b'{']), self.any_of([b'}']));
        // Subtracting borrows from each opening brace up to its closing one.
        let inside = closes.wrapping_sub(opens).wrapping_sub(starts_inside.into());
        (inside, opens & !inside | closes & inside)
    }

    /// The comments that open and close within the block, with their braces, up to any brace that is out of turn.
    #[inline(always)]
    pub fn comments(&self) -> BitMask {
        let (closes, (inside, out_of_turn)) = (self.any_of([b'}']), self.braces(false));
        (inside | closes) & through_last(closes & before_first(out_of_turn))
    }
}

/// The places before the first of a set. All of them, if it is empty.
#[inline(always)]
pub fn before_first(places: BitMask) -> BitMask {
    places.wrapping_sub(1) & !places
}

/// The places up to and with the last of a set.
#[inline(always)]
pub fn through_last(places: BitMask) -> BitMask {
    BitMask::MAX.unbounded_shr(places.leading_zeros())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_in_good_order_are_found() {
        for (text, marked) in
            [("a{b} {}c{d", ".xxx.xx..."), ("{a}{b{c}{d}", "xxx........"), ("{a}}{b}", "xxx....")]
        {
            let places = Block::first_of(text.as_bytes()).comments();
            let found: String =
                (0..text.len()).map(|at| if places >> at & 1 == 1 { 'x' } else { '.' }).collect();
            assert_eq!(found, marked);
        }
    }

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
