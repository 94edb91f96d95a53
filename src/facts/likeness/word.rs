//! One word of a name.

use unicode_normalization::UnicodeNormalization;

use super::{Likeness, Strength};
use crate::facts::fold_name;

/// A word, without its case.
#[derive(Clone)]
pub(super) struct Word {
    /// The word without its accents.
    pub plain: String,
    /// The word with its accents, if it has any.
    pub accented: Option<String>,
    /// Whether it is written as only the start of a word: it is one letter, has no vowel, or ends in a stop.
    pub is_abbreviation: bool,
    /// Whether it is written in capitals, in a name that has small letters too.
    pub stands_out: bool,
    pub follows_hyphen: bool,
}

impl Word {
    pub fn new(written: &str) -> Word {
        let plain = plain(written);
        let lower = written.to_lowercase();
        let accented = (lower != plain).then_some(lower);
        let is_initial = written.chars().count() == 1 && written.chars().all(has_case);
        let has_no_vowel = plain.is_ascii() && !plain.contains(is_vowel);
        let is_abbreviation = is_initial || has_no_vowel;
        Word { plain, accented, is_abbreviation, stands_out: false, follows_hyphen: false }
    }

    pub fn len(&self) -> usize {
        self.plain.chars().count()
    }

    /// Returns the word as those write it who put `ue` for `ü`.
    pub fn spelt_out(&self) -> Word {
        let Some(accented) = &self.accented else { return self.clone() };
        let mut spelt = accented.clone();
        for (letter, pair) in [('ä', "ae"), ('ö', "oe"), ('ø', "oe"), ('ü', "ue"), ('å', "aa")] {
            spelt = spelt.replace(letter, pair);
        }
        Word { plain: plain(&spelt), ..self.clone() }
    }

    /// Says whether the word has the shape of one syllable of a Chinese, Korean or Vietnamese name.
    ///
    /// Such names have few surnames, the same words serve as given names, and a syllable more makes another name.
    pub fn is_syllable(&self) -> bool {
        const DOUBLE_ONSETS: [&str; 9] = ["ch", "sh", "zh", "th", "ph", "kh", "tr", "ng", "nh"];
        const CODAS: [&str; 5] = ["", "n", "ng", "m", "nh"];
        let Some(first_vowel) = self.plain.find(is_vowel) else { return false };
        let (onset, rest) = self.plain.split_at(first_vowel);
        let coda = rest.trim_start_matches(is_vowel);
        (onset.len() <= 1 || DOUBLE_ONSETS.contains(&onset)) && CODAS.contains(&coda)
    }
}

pub(super) fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

fn has_case(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

/// Returns a text in lower case, without the accents of Latin letters. In other scripts a mark makes another letter.
pub(super) fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for character in text.nfkc() {
        let mut folded = Vec::new();
        fold_name(character.encode_utf8(&mut [0; 4]), &mut folded);
        if !folded.is_empty() && folded.is_ascii() {
            plain.extend(folded.into_iter().map(char::from));
        } else {
            plain.extend(character.to_lowercase());
        }
    }
    plain
}

/// Returns the plain letters of some words, with nothing between them.
pub(super) fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.plain.as_str()).collect()
}

/// Says how two texts differ that have the same words.
pub(super) fn same_letters(one: &str, other: &str) -> Likeness {
    let letters = |text: &str| String::from_iter(text.nfc().filter(|letter| letter.is_alphanumeric()));
    let difference = if one.nfc().eq(other.nfc()) {
        "accents encoded in another way"
    } else if letters(one) == letters(other) {
        "blanks or stops"
    } else if letters(one).to_lowercase() == letters(other).to_lowercase() {
        "capitals"
    } else if plain(&letters(one)) == plain(&letters(other)) {
        "accents"
    } else {
        "the words in another order"
    };
    Strength::Same.because(difference)
}

/// How well a name is written. Of two that are as full, the greater is the one to keep.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Neatness {
    accents: usize,
    is_composed: bool,
    /// Whether it has small letters and capitals, and no long word in capitals alone.
    has_usual_case: bool,
    has_single_blanks: bool,
    /// Whether it has a comma and then a blank, as PGN asks.
    has_spaced_comma: bool,
    has_comma: bool,
}

impl Neatness {
    pub fn of(text: &str) -> Neatness {
        const LONGEST_ACRONYM: usize = 4;
        let is_shouted = |word: &str| word.len() > LONGEST_ACRONYM && word.chars().all(char::is_uppercase);
        let has_both_cases = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
        let has_odd_blank = text.contains(|character: char| character.is_whitespace() && character != ' ');
        Neatness {
            accents: text.nfc().filter(|letter| letter.is_alphabetic() && !letter.is_ascii()).count(),
            is_composed: text.nfc().eq(text.chars()),
            has_usual_case: has_both_cases && !text.split([' ', ',', '-']).any(is_shouted),
            has_single_blanks: !has_odd_blank && !text.contains("  ") && !text.contains(" ,"),
            has_spaced_comma: text.contains(", "),
            has_comma: text.contains(','),
        }
    }
}
