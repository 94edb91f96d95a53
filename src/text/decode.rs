//! Decoding on demand. Merged files mix UTF-8 with Windows-1252, so each field decides for itself.

use std::borrow::Cow;

/// The byte order mark, in UTF-8.
pub const BOM: &[u8] = b"\xEF\xBB\xBF";

/// A field ends with a quote, a line break or a mark that parts cells.
const FIELD_ENDS: &[u8] = b"\"\n\r\t,;{}[]";

/// Reads `bytes` as UTF-8, or failing that as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let (text, _had_errors) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes);
    text
}

/// Decodes text that will only be copied. On a few bytes, this is quicker than [`decode`].
#[inline(always)]
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    if bytes.is_ascii() {
        return Cow::Borrowed(bytes);
    }
    match decode(bytes) {
        Cow::Borrowed(_) => Cow::Borrowed(bytes),
        Cow::Owned(text) => Cow::Owned(text.into_bytes()),
    }
}

/// Splits a text into fields, and returns the bytes of each with what they decode to by themselves.
pub fn decode_fields(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Cow<'_, str>)> {
    let fields = bytes.split_inclusive(|byte| FIELD_ENDS.contains(byte));
    fields.map(|field| (field, decode(field)))
}

/// Returns each character with its width in bytes. A byte that is not UTF-8 is read as Windows-1252.
pub fn chars(mut bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    std::iter::from_fn(move || {
        let (character, width) = first_char(bytes)?;
        bytes = &bytes[width..];
        Some((character, width))
    })
}

#[inline]
fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    // In UTF-8, the leading ones of a character's first byte count its bytes. ASCII has none.
    let leading_ones = bytes.first()?.leading_ones() as usize;
    let width = leading_ones.clamp(1, bytes.len());
    match str::from_utf8(&bytes[..width]) {
        Ok(text) => Some((text.chars().next()?, width)),
        Err(_) => Some((decode(&bytes[..1]).chars().next()?, 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_field_has_its_own_encoding() {
        assert_eq!(decode("Zoé".as_bytes()), "Zoé");
        assert_eq!(decode(b"Zo\xE9 \x93a\x94"), "Zoé “a”");
    }

    #[test]
    fn characters_keep_their_widths() {
        let found: Vec<_> = chars(b"a\xC3\xA9\xE9b").collect();
        assert_eq!(found, [('a', 1), ('é', 2), ('é', 1), ('b', 1)]);
    }
}
