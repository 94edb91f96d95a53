//! The guess at the encoding of text that is not UTF-8.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

/// A sample with this many different words outside ASCII is long enough for chardetng to be trusted.
const ENOUGH_WORDS: usize = 30;

/// The characters other than letters that are usual in Western text.
const WESTERN_SYMBOLS: &str = "‘’´“”„«»–—…·°½±†‡×\u{A0}";

#[derive(Clone, Copy)]
pub struct EncodingGuess {
    pub encoding: &'static Encoding,
    /// The offset in the decoded text at which the guess was first needed.
    pub needed_from: u64,
}

/// The place where a file's decoder leaves its guess, for the reader that reports it.
pub type SharedGuess = Arc<OnceLock<EncodingGuess>>;

/// Says whether a byte ends a field. In no encoding is such a byte part of another character.
pub fn ends_field(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r' | b'"')
}

/// Guesses the encoding of the fields in a sample that are not UTF-8.
///
/// chardetng takes a few Western names for other Latin alphabets. So on a short sample it is
/// followed only if at least a quarter of the words outside ASCII would look odd as Windows-1252.
pub fn guess_encoding(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut foreign_words = Vec::new();
    for field in sample.split_inclusive(ends_field) {
        if str::from_utf8(field).is_ok() {
            continue;
        }
        detector.feed(field, false);
        detector.feed(b"\n", false);
        let words = field.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
        foreign_words.extend(words.filter(|word| !word.is_ascii()));
    }
    let odd_words = foreign_words.iter().filter(|word| is_odd_as_western(word)).count();
    let distinct_words: HashSet<_> = foreign_words.iter().collect();
    if odd_words * 4 >= foreign_words.len() || distinct_words.len() >= ENOUGH_WORDS {
        detector.guess(None, Utf8Detection::Deny)
    } else {
        WINDOWS_1252
    }
}

fn is_odd_as_western(word: &[u8]) -> bool {
    has_foreign_run(word) || (word.len() > 1 && has_unusual_symbol(word))
}

/// Says whether a word has three bytes in a row that are outside ASCII, and not all the same.
fn has_foreign_run(word: &[u8]) -> bool {
    word.windows(3).any(|run| {
        let is_foreign = run.iter().all(|byte| !byte.is_ascii());
        is_foreign && run.iter().any(|&byte| byte != run[0])
    })
}

fn has_unusual_symbol(word: &[u8]) -> bool {
    let (as_western, _) = WINDOWS_1252.decode_without_bom_handling(word);
    as_western.chars().any(|character| !character.is_alphabetic() && !WESTERN_SYMBOLS.contains(character))
}
