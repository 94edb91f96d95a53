//! Typographic spellings of moves, converted to ASCII so that the games need to parse nothing else.

use std::borrow::Cow;

/// The byte that `½` folds to. It has no ASCII equivalent, so it keeps its Latin-1 byte.
pub const HALF: u8 = 0xBD;

/// The byte that any other foreign character folds to. No notation uses it.
const FOREIGN: u8 = 0xFE;

/// The full-width forms of ASCII stand this far above it.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// Returns the single byte that stands for `character` in a move, a number or a result.
pub fn fold(character: char) -> u8 {
    match character {
        '\0'..='\x7F' => character as u8,
        '！'..='～' => (character as u32 - FULL_WIDTH_OFFSET) as u8,
        // These are spaces of every width, and the byte order mark.
        '\u{A0}' | '\u{2000}'..='\u{200B}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}' => b' ',
        // These are hyphens, dashes and what looks like them.
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => b'-',
        // A disc, perhaps with a variation selector after it, only shows whose move it is.
        '●' | '○' | '◯' | '⚫' | '⚪' | '\u{FE0E}' | '\u{FE0F}' => b' ',
        // These two characters are the Japanese for a pass.
        'パ' => b'p',
        'ス' => b's',
        '…' | '。' => b'.',
        '、' => b',',
        '×' => b'x',
        '†' => b'+',
        '‡' => b'#',
        '½' => HALF,
        '♔' | '♚' => b'K',
        '♕' | '♛' => b'Q',
        '♖' | '♜' => b'R',
        '♗' | '♝' => b'B',
        '♘' | '♞' => b'N',
        '♙' | '♟' => b'P',
        _ => FOREIGN,
    }
}

/// Returns `text` with each character that has an ASCII equivalent replaced by it.
pub fn folded(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    text.chars().map(ascii_if_possible).collect()
}

fn ascii_if_possible(character: char) -> char {
    let byte = fold(character);
    if byte.is_ascii() { char::from(byte) } else { character }
}
