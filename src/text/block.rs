//! Blocks of bytes that are classified all at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// One bit for each byte of a block: bit 0 is the first.
pub type BitMask = u64;

pub const BLOCK_LEN: usize = 64;

/// Evaluates an expression with the widest vectors that the processor has. Only what is inlined into it gains from them.
macro_rules! with_simd {
    ($simd:ident => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}
pub(crate) use with_simd;

/// The 64 bytes that open a text, with zeros past its end.
pub struct Block<S: Simd>(u8x64<S>);

impl<S: Simd> Block<S> {
    #[inline(always)]
    pub fn first_of(simd: S, bytes: &[u8]) -> Block<S> {
        if let Some(whole) = bytes.first_chunk() {
            return Block(u8x64::load_array_ref(simd, whole));
        }
        let mut padded = [0; BLOCK_LEN];
        padded[..bytes.len()].copy_from_slice(bytes);
        Block(u8x64::load_array(simd, padded))
    }

    #[inline(always)]
    pub fn any_of<const N: usize>(&self, needles: [u8; N]) -> BitMask {
        let mut found = self.0.simd_eq(needles[0]);
        for &needle in &needles[1..] {
            found |= self.0.simd_eq(needle);
        }
        found.to_bitmask()
    }

    #[inline(always)]
    pub fn digits(&self) -> BitMask {
        (self.0 - b'0').simd_le(9).to_bitmask()
    }

    /// The ASCII letters, but for one.
    #[inline(always)]
    pub fn letters_but(&self, other: u8) -> BitMask {
        (((self.0 | 0x20) - b'a').simd_le(b'z' - b'a') & !self.0.simd_eq(other)).to_bitmask()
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
    use fearless_simd::{Level, dispatch};

    use super::*;

    #[test]
    fn every_byte_is_classified_at_every_place_by_the_narrowest_and_the_widest_vectors() {
        for level in [Level::baseline(), Level::new()] {
            for (byte, place) in (0..=u8::MAX).flat_map(|byte| (0..BLOCK_LEN).map(move |place| (byte, place)))
            {
                let mut bytes = [b' '; BLOCK_LEN];
                bytes[place] = byte;
                let found = dispatch!(level, simd => {
                    let block = Block::first_of(simd, &bytes);
                    [block.digits(), block.letters_but(b'p'), block.any_of(*b"+#")]
                });
                let due = [
                    byte.is_ascii_digit(),
                    byte.is_ascii_alphabetic() && byte != b'p',
                    b"+#".contains(&byte),
                ];
                assert_eq!(found, due.map(|is_due| BitMask::from(is_due) << place), "{byte:#x} at {place}");
            }
        }
    }

    #[test]
    fn only_comments_in_good_order_are_found() {
        for (text, marked) in
            [("a{b} {}c{d", ".xxx.xx..."), ("{a}{b{c}{d}", "xxx........"), ("{a}}{b}", "xxx....")]
        {
            let places = with_simd!(simd => Block::first_of(simd, text.as_bytes()).comments());
            let found: String =
                (0..text.len()).map(|at| if places >> at & 1 == 1 { 'x' } else { '.' }).collect();
            assert_eq!(found, marked);
        }
    }
}
