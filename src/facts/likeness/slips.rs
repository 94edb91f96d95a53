//! Names that differ by a typing slip, or by the way in which they were transcribed.

use std::collections::HashMap;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::person::{Person, Shape};

/// In a shorter word, one letter more or less is as a rule another name.
const SHORTEST_WORD_WITH_SLIP: usize = 6;
const LONGEST_WORD_WITH_SLIP: usize = 24;

/// The letters that languages write for one sound, each with the letter that stands for them here.
const SOUNDS: [(&str, &str); 16] = [
    ("tsch", "č"),
    ("tch", "č"),
    ("sch", "š"),
    ("sh", "š"),
    ("ch", "č"),
    ("kh", "č"),
    ("ph", "v"),
    ("ff", "v"),
    ("w", "v"),
    ("x", "ks"),
    ("j", "i"),
    ("y", "i"),
    ("ou", "u"),
    ("ue", "u"),
    ("oe", "o"),
    ("ae", "a"),
];

/// The names so far, under keys that a name shares with its near misses.
#[derive(Default)]
pub(super) struct Slips {
    first_with_key: HashMap<u64, usize>,
}

impl Slips {
    /// Adds the name of this index, and returns an earlier one that it nearly is.
    pub fn add(&mut self, index: usize, person: &Person) -> Option<usize> {
        if person.shape == Shape::Label || person.is_abbreviated() {
            return None;
        }
        let firsts = keys(person).into_iter().map(|key| *self.first_with_key.entry(key).or_insert(index));
        firsts.filter(|&first| first != index).min()
    }
}

/// Returns a key for the sounds of a name's words in any order, and one for each letter that could be a slip.
fn keys(person: &Person) -> Vec<u64> {
    let sounds = Vec::from_iter(person.words.iter().map(|word| hash(&sound(&word.plain))));
    let marks = xxh3_64_with_seed(person.generation.as_bytes(), hash(&person.namesake_mark));
    let whole = sounds.iter().fold(marks, |sum, &word| sum.wrapping_add(word));
    let mut keys = vec![whole];
    for (word, &own_sound) in person.words.iter().zip(&sounds) {
        if !(SHORTEST_WORD_WITH_SLIP..=LONGEST_WORD_WITH_SLIP).contains(&word.len()) {
            continue;
        }
        let other_words = whole.wrapping_sub(own_sound);
        keys.push(xxh3_64_with_seed(word.plain.as_bytes(), other_words));
        // Another first or last letter makes another name, or that of a woman.
        for (at, _) in word.plain.char_indices().skip(1).take(word.len() - 2) {
            let mut shortened = word.plain.clone();
            shortened.remove(at);
            keys.push(xxh3_64_with_seed(shortened.as_bytes(), other_words));
        }
    }
    keys
}

fn hash(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

fn sound(word: &str) -> String {
    let mut sound = word.to_owned();
    for (written, spoken) in SOUNDS {
        if sound.contains(written) {
            sound = sound.replace(written, spoken);
        }
    }
    let mut letters = Vec::from_iter(sound.chars());
    letters.dedup();
    String::from_iter(letters)
}
