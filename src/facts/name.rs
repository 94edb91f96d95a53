//! Names, compared without case or accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Adds `name` to `out` in lower case and without accents.
pub fn fold_name(name: &str, out: &mut Vec<u8>) {
    if name.is_ascii() {
        out.extend(name.bytes().map(|byte| byte.to_ascii_lowercase()));
        return;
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

/// Says whether `text` holds `folded`, which [`fold_name`] made.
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

/// A player's name, or part of one, as the user typed it.
pub struct NameQuery {
    folded: Vec<u8>,
    /// The folded words, the longest first.
    words: Vec<Vec<u8>>,
}

fn words(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

impl NameQuery {
    pub fn new(text: &str) -> NameQuery {
        let mut folded = Vec::new();
        fold_name(text, &mut folded);
        let mut words: Vec<Vec<u8>> = words(&folded).map(<[u8]>::to_vec).collect();
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        NameQuery { folded, words }
    }

    /// Says whether the name holds the text, or each word of the text begins a different word of the name.
    pub fn matches(&self, name: &str) -> bool {
        if contains_name(name, &self.folded) {
            return true;
        }
        // Looking for one word first saves folding and splitting most names.
        let Some(longest) = self.words.first() else { return false };
        contains_name(name, longest) && self.begins_words_of(name)
    }

    fn begins_words_of(&self, name: &str) -> bool {
        let mut folded = Vec::new();
        fold_name(name, &mut folded);
        let mut unused = Vec::from_iter(words(&folded));
        for word in &self.words {
            let Some(place) = unused.iter().position(|found| found.starts_with(word)) else { return false };
            unused.remove(place);
        }
        true
    }
}
