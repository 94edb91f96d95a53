//! Piece letters in other languages.

use super::read::read;
use crate::games::Language;

/// The letters for king, queen, rook, bishop and knight.
pub const LANGUAGES: &[Language] = &[
    Language { codes: &["en"], name: "English", letters: b"KQRBN" },
    Language { codes: &["de", "sv", "da", "no"], name: "German", letters: b"KDTLS" },
    Language { codes: &["fr"], name: "French", letters: b"RDTFC" },
    Language { codes: &["es", "it"], name: "Spanish or Italian", letters: b"RDTAC" },
    Language { codes: &["nl"], name: "Dutch", letters: b"KDTLP" },
    Language { codes: &["pt"], name: "Portuguese", letters: b"RDTBC" },
    Language { codes: &["pl"], name: "Polish", letters: b"KHWGS" },
    Language { codes: &["cs"], name: "Czech", letters: b"KDVSJ" },
];

/// A move in English letters. `None` if it has a piece letter that is not the language's.
pub fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
    let mut english = text.to_vec();
    // A move with no lower-case file is castling, a null move or coordinates in capitals.
    let is_algebraic = text.iter().any(|byte| (b'a'..=b'h').contains(byte));
    for letter in
        english.iter_mut().filter(|byte| is_algebraic && byte.is_ascii_uppercase() && **byte != b'X')
    {
        *letter = LANGUAGES[0].letters[language.letters.iter().position(|own| own == letter)?];
    }
    Some(english)
}

/// Whether a word is a piece's move in some other language.
pub fn is_foreign_move(word: &[u8]) -> bool {
    matches!(word, [b'A'..=b'Z', b'a'..=b'h' | b'x' | b'1'..=b'8', _, ..])
        && LANGUAGES
            .iter()
            .any(|language| translate(word, language).is_some_and(|english| read(&english).is_some()))
}
