//! Blocks of bytes that are classified all at once.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// A set of places in a block, with one bit for each byte. Bit 0 is the first byte.
pub type BitMask = u64;

pub const BLOCK_LEN: usize = 64;

/// Setting this bit turns an ASCII letter into lower case.
pub(super) const LOWER_CASE_BIT: u8 = 0x20;

/// Evaluates an expression with the widest vectors that the processor has. Only code that is inlined into
/// the expression gains from them.
macro_rules! with_simd {
    ($simd:ident => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}
pub(crate) use with_simd;

/// The 64 bytes that open a text, with zeros past its end.
pub struct Block<S: Simd>(u8x64<S>);

/// How the braces of a block pair up. The default stands for the start of a text, where no brace is open.
#[derive(Clone, Copy, Default)]
pub struct Braces {
    /// The places from each `{` up to its `}`, that one left out. They are right only as far as the first
    /// brace that is out of turn.
    pub inside: BitMask,
    /// Each `{` that stands inside a comment, and each `}` that stands outside one.
    pub out_of_turn: BitMask,
}

impl Braces {
    /// Says whether a comment is still open at the end of the block.
    #[inline(always)]
    pub fn ends_inside(self) -> bool {
        self.inside >> (BLOCK_LEN - 1) == 1
    }
}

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

    /// Returns the places of all bytes that are among the needles.
    #[inline(always)]
    pub fn any_of<const N: usize>(&self, needles: [u8; N]) -> BitMask {
        let mut found = self.0.simd_eq(needles[0]);
        for &needle in &needles[1..] {
            found |= self.0.simd_eq(needle);
        }
        found.to_bitmask()
    }

    /// Returns the places of the ASCII digits.
    #[inline(always)]
    pub fn digits(&self) -> BitMask {
        // The subtraction wraps, so one comparison tests both ends of the range.
        (self.0 - b'0').simd_le(9).to_bitmask()
    }

    /// Returns the places of all ASCII letters but one.
    #[inline(always)]
    pub fn letters_but(&self, excluded: u8) -> BitMask {
        let lower_case = self.0 | LOWER_CASE_BIT;
        let letters = (lower_case - b'a').simd_le(b'z' - b'a');
        (letters & !self.0.simd_eq(excluded)).to_bitmask()
    }

    /// Pairs up the braces, given those of the block before.
    #[inline(always)]
    pub fn braces_after(&self, previous: Braces) -> Braces {
        let opens = self.any_of([b'{']);
        let closes = self.any_of([b'}']);
        // Subtracting an opening brace borrows from its closing one, which sets every bit between them.
        // A comment that is already open counts as opening at the first place.
        let already_open = BitMask::from(previous.ends_inside());
        let inside = closes.wrapping_sub(opens).wrapping_sub(already_open);
        Braces { inside, out_of_turn: (opens & !inside) | (closes & inside) }
    }

    /// Returns the places of the comments that open and close within the block, with their braces.
    /// It stops at the first brace that is out of turn.
    #[inline(always)]
    pub fn comments(&self) -> BitMask {
        let closes = self.any_of([b'}']);
        let braces = self.braces_after(Braces::default());
        let closes_in_turn = closes & before_first(braces.out_of_turn);
        (braces.inside | closes) & through_last(closes_in_turn)
    }
}

/// Returns the places before the first of a set, or all places if the set is empty.
#[inline(always)]
pub fn before_first(places: BitMask) -> BitMask {
    places.wrapping_sub(1) & !places
}

/// Returns the places up to the last of a set, that one included. An empty set gives none.
#[inline(always)]
pub fn through_last(places: BitMask) -> BitMask {
    BitMask::MAX.unbounded_shr(places.leading_zeros())
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    fn check_classes(level: Level, byte: u8, place: usize) {
        let mut bytes = [b' '; BLOCK_LEN];
        bytes[place] = byte;
        let found = dispatch!(level, simd => {
            let block = Block::first_of(simd, &bytes);
            [block.digits(), block.letters_but(b'p'), block.any_of(*b"+#")]
        });
        let is_digit = byte.is_ascii_digit();
        let is_letter = byte.is_ascii_alphabetic() && byte != b'p';
        let is_needle = b"+#".contains(&byte);
        let expected = [is_digit, is_letter, is_needle].map(|is_set| BitMask::from(is_set) << place);
        assert_eq!(found, expected, "{byte:#x} at {place}");
    }

    #[test]
    fn every_byte_is_classified_at_every_place_by_the_narrowest_and_the_widest_vectors() {
        for level in [Level::baseline(), Level::new()] {
            for byte in 0..=u8::MAX {
                for place in 0..BLOCK_LEN {
                    check_classes(level, byte, place);
                }
            }
        }
    }

    /// Returns an `x` for each byte of a comment, and a dot for each other byte.
    fn marked_comments(text: &str) -> String {
        let places = with_simd!(simd => Block::first_of(simd, text.as_bytes()).comments());
        (0..text.len()).map(|at| if (places >> at) & 1 == 1 { 'x' } else { '.' }).collect()
    }

    #[test]
    fn only_comments_in_good_order_are_found() {
        assert_eq!(marked_comments("a{b} {}c{d"), ".xxx.xx...");
        assert_eq!(marked_comments("{a}{b{c}{d}"), "xxx........");
        assert_eq!(marked_comments("{a}}{b}"), "xxx....");
    }
}
