//! The types of integer that an array may hold.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ElementType {
    /// The bytes that an integer takes: 1, 2, 4 or 8.
    pub len: usize,
    pub is_signed: bool,
    pub is_big_endian: bool,
}

impl ElementType {
    pub const INT8: ElementType = ElementType { len: 1, is_signed: true, is_big_endian: false };

    /// Reads NumPy's name for a type of integer, such as `<i8`: the byte order, the kind and the length.
    pub fn named(name: &[u8]) -> Option<ElementType> {
        let (order, [kind @ (b'i' | b'u'), digit @ (b'1' | b'2' | b'4' | b'8')]) = name.split_last_chunk()?
        else {
            return None;
        };
        let is_big_endian = match order {
            b">" => true,
            b"<" => false,
            b"" | b"|" | b"=" => cfg!(target_endian = "big"),
            _ => return None,
        };
        Some(ElementType { len: usize::from(digit - b'0'), is_signed: *kind == b'i', is_big_endian })
    }

    /// Returns the value of one integer of this type.
    #[inline]
    pub fn value<const LEN: usize>(self, mut bytes: [u8; LEN]) -> i128 {
        if self.is_big_endian {
            bytes.reverse();
        }
        let is_negative = self.is_signed && bytes[LEN - 1] >= 0x80;
        let mut widened = [if is_negative { 0xFF } else { 0 }; size_of::<i128>()];
        widened[..LEN].copy_from_slice(&bytes);
        i128::from_le_bytes(widened)
    }
}

/// Spells the type as NumPy names it.
impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let order = match self {
            ElementType { len: 1, .. } => '|',
            ElementType { is_big_endian: true, .. } => '>',
            _ => '<',
        };
        let kind = if self.is_signed { 'i' } else { 'u' };
        write!(f, "{order}{kind}{}", self.len)
    }
}
