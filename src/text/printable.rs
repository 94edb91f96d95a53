//! Text for messages: safe on a terminal, and short.

use std::borrow::Cow;
use std::fmt::Display;

use super::decode::decode;

/// Whether a terminal would act on `character` instead of showing it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, with a visible stand-in for each control character, one for one.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.chars().any(is_unprintable) {
        return Cow::Borrowed(text);
    }
    let shown = text.chars().map(|character| match character {
        '\t' | '\n' | '\r' => ' ',
        '\0'..='\x1F' => char::from_u32(0x2400 + character as u32).unwrap_or('\u{FFFD}'),
        _ if is_unprintable(character) => '\u{FFFD}',
        _ => character,
    });
    Cow::Owned(shown.collect())
}

/// A piece of a record, in quotes, cut short if it is long.
pub fn quoted(bytes: &[u8]) -> String {
    const LONGEST: usize = 32;
    let mut end = bytes.len().min(4 * LONGEST + 8);
    while end < bytes.len() && end > 4 * LONGEST && bytes[end] & 0xC0 == 0x80 {
        end -= 1;
    }
    let text = decode(&bytes[..end]);
    let kept: String = text.chars().take(LONGEST).collect();
    let more = if kept.len() < text.len() { "..." } else { "" };
    format!("\"{}{more}\"", printable(&kept))
}

/// "1 record", "2 records".
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a number with a comma between its thousands: `137,548`.
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        leading => format!("{},{:03}", thousands(leading), number % 1000),
    }
}

/// "a", "a or b", "a, b or c".
pub fn list<T: Display>(items: &[T], conjunction: &str) -> String {
    let words: Vec<String> = items.iter().map(T::to_string).collect();
    match words.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
        None => String::new(),
    }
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
