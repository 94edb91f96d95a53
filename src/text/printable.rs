//! A record's text as messages show it: safe on a terminal, and short.

use std::borrow::Cow;

use super::decode::decode;

/// Unicode's pictures of the ASCII control characters begin here, in the same order.
const FIRST_CONTROL_PICTURE: u32 = 0x2400;

/// A quotation shows at most this many characters.
const QUOTED_CHARS: usize = 32;

/// Says whether a terminal would act on `character` instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    let changes_direction = matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    character.is_control() || changes_direction
}

/// Returns `text` on one line, with one visible stand-in for each control character.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_unprintable) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().map(visible).collect())
}

fn visible(character: char) -> char {
    match character {
        '\t' | '\n' | '\r' => ' ',
        '\0'..='\x1F' => {
            let picture = char::from_u32(FIRST_CONTROL_PICTURE + character as u32);
            picture.unwrap_or(char::REPLACEMENT_CHARACTER)
        }
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Returns a text as it is, or its first `most` characters and an ellipsis if it has more.
#[inline]
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    // A text has no more characters than bytes.
    let cut = if text.len() > most { text.char_indices().nth(most) } else { None };
    match cut {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// Returns a piece of a record in quotes, cut short if it is long.
pub fn quoted(bytes: &[u8]) -> String {
    let text = decode(enough_to_quote(bytes));
    let kept: String = text.chars().take(QUOTED_CHARS).collect();
    let ellipsis = if kept.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", printable(&kept))
}

/// Returns the first bytes of a text: a few more than a quotation can show, and cut between characters,
/// so that UTF-8 stays valid.
fn enough_to_quote(bytes: &[u8]) -> &[u8] {
    const WIDEST_CHAR: usize = 4;
    const MOST_SHOWN: usize = WIDEST_CHAR * QUOTED_CHARS;
    let continues_char = |byte: u8| byte & 0xC0 == 0x80;
    let mut end = bytes.len().min(MOST_SHOWN + 2 * WIDEST_CHAR);
    while end < bytes.len() && end > MOST_SHOWN && continues_char(bytes[end]) {
        end -= 1;
    }
    &bytes[..end]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}\tb"), "a␛[2J\u{FFFD} b");
    }

    #[test]
    fn long_quotations_are_cut_between_characters() {
        assert_eq!(quoted("日".repeat(100).as_bytes()), format!("\"{}...\"", "日".repeat(32)));
    }
}
