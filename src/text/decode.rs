//! Decoding on demand. Merged files mix UTF-8 with Windows-1252, so each field decides for itself.

use std::borrow::Cow;

/// The byte order mark, in UTF-8.
pub const BOM: &[u8] = b"\xEF\xBB\xBF";

/// Reads `bytes` as UTF-8, or failing that as Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// As [`decode`], for text that will only be copied. It is quicker on a few bytes.
#[inline(always)]
pub fn to_utf8(bytes: &[u8]) -> Cow<'_, [u8]> {
    match (!bytes.is_ascii()).then(|| decode(bytes)) {
        Some(Cow::Owned(text)) => Cow::Owned(text.into_bytes()),
        _ => Cow::Borrowed(bytes),
    }
}

/// The fields of a text, each decoded by itself. A field ends with a quote, a line break or a mark that parts cells.
pub fn decode_fields(bytes: &[u8]) -> impl Iterator<Item = (&[u8], Cow<'_, str>)> {
    bytes.split_inclusive(|byte| b"\"\n\r\t,;{}[]".contains(byte)).map(|field| (field, decode(field)))
}

/// Each character with its width in bytes. A byte that is not UTF-8 is read as Windows-1252.
pub fn chars(mut bytes: &[u8]) -> impl Iterator<Item = (char, usize)> {
    std::iter::from_fn(move || {
        let first = *bytes.first()?;
        let width = (first.leading_ones() as usize).clamp(1, bytes.len());
        let (found, width) = match str::from_utf8(&bytes[..width]) {
            Ok(text) => (text.chars().next()?, width),
            Err(_) => (decode(&bytes[..1]).chars().next()?, 1),
        };
        bytes = &bytes[width..];
        Some((found, width))
    })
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
