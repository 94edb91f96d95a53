//! Typographic spellings of moves, converted to ASCII so that the games need to parse nothing else.

use std::borrow::Cow;

/// What `½` folds to. It has no ASCII equivalent, so it keeps its Latin-1 byte.
pub const HALF: u8 = 0xBD;

/// What any other foreign character folds to. No notation uses it.
const FOREIGN: u8 = 0xFE;

/// The single byte that stands for `character` in a move, a number or a result.
pub fn fold(character: char) -> u8 {
    match character {
        '\0'..='\x7F' => character as u8,
        '！'..='～' => (character as u32 - 0xFEE0) as u8,
        '\u{A0}' | '\u{2000}'..='\u{200B}' | '\u{202F}' | '\u{3000}' | '\u{FEFF}' => b' ',
        '\u{2010}'..='\u{2015}' | '−' | 'ー' => b'-',
        // Discs that show whose move it is, and the two characters of the Japanese for a pass.
        '●' | '○' | '◯' | '⚫' | '⚪' | '\u{FE0E}' | '\u{FE0F}' => b' ',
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

/// `text` with each character that has an ASCII equivalent replaced by it.
pub fn folded(text: &str) -> Cow<'_, str> {
    let twin = |character| Some(fold(character)).filter(u8::is_ascii).map_or(character, char::from);
    if text.is_ascii() { Cow::Borrowed(text) } else { text.chars().map(twin).collect() }
}
