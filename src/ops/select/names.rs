//! Names, compared without case or accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Adds `name` to `out` in lower case and without accents.
pub fn fold_name(name: &str, out: &mut Vec<u8>) {
    if name.is_ascii() {
        return out.extend(name.bytes().map(|byte| byte.to_ascii_lowercase()));
    }
    for character in name.nfkd().filter(|&found| !is_combining_mark(found)).flat_map(char::to_lowercase) {
        // These have no decomposition, but people type them without the stroke or as two letters.
        let mut buffer = [0; 4];
        let plain = match character {
            'ø' => "o",
            'ł' => "l",
            'đ' | 'ð' => "d",
            'ı' => "i",
            'ß' => "ss",
            'æ' => "ae",
            'œ' => "oe",
            'þ' => "th",
            '’' => "'",
            _ => character.encode_utf8(&mut buffer),
        };
        out.extend_from_slice(plain.as_bytes());
    }
}

/// Whether `text` holds `folded`, which [`fold_name`] made.
pub fn contains_name(text: &str, folded: &[u8]) -> bool {
    let is_within = |text: &[u8]| {
        folded.is_empty() || text.windows(folded.len()).any(|part| part.eq_ignore_ascii_case(folded))
    };
    if text.is_ascii() {
        return is_within(text.as_bytes());
    }
    let mut plain = Vec::new();
    fold_name(text, &mut plain);
    is_within(&plain)
}
