//! Piece letters in other languages.

use super::read::read;
use super::square::is_file_letter;
use crate::games::Language;

const ENGLISH_LETTERS: &[u8] = b"KQRBN";

pub const LANGUAGES: &[Language] = &[
    Language { codes: &["en"], name: "English", letters: ENGLISH_LETTERS },
    Language { codes: &["de", "sv", "da", "no"], name: "German", letters: b"KDTLS" },
    Language { codes: &["fr"], name: "French", letters: b"RDTFC" },
    Language { codes: &["es", "it"], name: "Spanish or Italian", letters: b"RDTAC" },
    Language { codes: &["nl"], name: "Dutch", letters: b"KDTLP" },
    Language { codes: &["pt"], name: "Portuguese", letters: b"RDTBC" },
    Language { codes: &["pl"], name: "Polish", letters: b"KHWGS" },
    Language { codes: &["cs"], name: "Czech", letters: b"KDVSJ" },
];

/// Respells a move in English letters. Returns `None` if it has a piece letter that is not the language's.
pub fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
    let mut english = text.to_vec();
    // A move with no lower-case file is castling, a null move or coordinates in capitals.
    if !text.iter().copied().any(is_file_letter) {
        return Some(english);
    }
    for byte in &mut english {
        // `X` marks a capture.
        if byte.is_ascii_uppercase() && *byte != b'X' {
            let piece = language.letters.iter().position(|letter| letter == byte)?;
            *byte = ENGLISH_LETTERS[piece];
        }
    }
    Some(english)
}

/// Says whether a word is a piece's move in some other language.
pub fn is_foreign_move(word: &[u8]) -> bool {
    let opens_like_piece_move = matches!(word, [b'A'..=b'Z', b'a'..=b'h' | b'x' | b'1'..=b'8', _, ..]);
    let is_move_in = |language| translate(word, language).is_some_and(|english| read(&english).is_some());
    opens_like_piece_move && LANGUAGES.iter().any(is_move_in)
}
