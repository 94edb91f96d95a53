//! One word of a name.

use unicode_normalization::UnicodeNormalization;

use super::Difference;
use crate::facts::fold_name;

/// At most this many capitals in a row are read as initials.
const MOST_INITIALS: usize = 3;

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

/// Says whether a character takes no room, as a soft hyphen, a zero-width space or a mark of direction does.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}')
}

/// Returns a text in lower case, without invisible characters or the accents that people leave out.
///
/// Those are the accents of Latin and Greek letters, and the dots of `ё`. Elsewhere a mark makes another letter.
pub(super) fn plain(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for character in text.nfkc().filter(|&character| !is_invisible(character)) {
        let mut folded = Vec::new();
        fold_name(character.encode_utf8(&mut [0; 4]), &mut folded);
        let is_latin = !folded.is_empty() && folded.is_ascii();
        if is_latin || matches!(character, 'Ё' | 'ё' | 'Ά'..='ώ') {
            plain.push_str(&String::from_utf8_lossy(&folded));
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

/// Says how two texts differ, if they have the same letters in the same order.
pub(super) fn same_letters(one: &str, other: &str) -> Option<Difference> {
    let letters = |text: &str| String::from_iter(text.nfc().filter(|letter| letter.is_alphanumeric()));
    if one.nfc().eq(other.nfc()) {
        Some(Difference::Encoding)
    } else if one.replace(is_invisible, "") == other.replace(is_invisible, "") {
        Some(Difference::InvisibleCharacter)
    } else if letters(one) == letters(other) {
        Some(Difference::BlanksOrStops)
    } else if letters(one).to_lowercase() == letters(other).to_lowercase() {
        Some(Difference::Capitals)
    } else if plain(&letters(one)) == plain(&letters(other)) {
        Some(Difference::Accents)
    } else {
        None
    }
}

/// Splits a text at its blanks, stops and hyphens.
pub(super) fn split_words(text: &str) -> Vec<Word> {
    written_words(text).into_iter().map(|(_, word)| word).collect()
}

/// Splits a part of a name that has small letters, in which `PH` is two initials and `QUELL` stands out.
pub(super) fn split_words_by_case(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for (written, mut word) in written_words(text) {
        word.stands_out = written.chars().all(char::is_uppercase);
        let can_be_spoken =
            word.len() == MOST_INITIALS && word.plain.contains(is_vowel) || word.is_syllable();
        if word.stands_out && word.len() <= MOST_INITIALS && (word.is_abbreviation || !can_be_spoken) {
            let first_initial = words.len();
            words.extend(written.chars().map(|initial| Word::new(&initial.to_string())));
            words[first_initial].follows_hyphen = word.follows_hyphen;
        } else {
            words.push(word);
        }
    }
    words
}

/// Returns each word of a text, with its letters as they are written.
fn written_words(text: &str) -> Vec<(String, Word)> {
    const HYPHENS: [char; 4] = ['-', '‐', '–', '—'];
    let text = text.replace(['\'', '’', '`'], "");
    let mut words = Vec::new();
    let mut follows_hyphen = false;
    for part in text.split_inclusive(|character| " .".contains(character) || HYPHENS.contains(&character)) {
        let written = part.trim_end_matches([' ', '.']).trim_end_matches(HYPHENS);
        let mut word = Word { follows_hyphen, ..Word::new(written) };
        follows_hyphen = part.ends_with(HYPHENS);
        word.is_abbreviation |= part.ends_with('.');
        if !written.is_empty() {
            words.push((written.to_owned(), word));
        }
    }
    words
}
