//! Names that differ by a typing slip, or by the way in which they were transcribed.

use std::collections::{BTreeSet, HashMap};
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::person::{Person, Shape};
use super::word::plain;

/// In a shorter word, one letter more or less is as a rule another name.
const SHORTEST_WORD_WITH_SLIP: usize = 6;
const LONGEST_WORD_WITH_SLIP: usize = 24;

/// In a name that has just been typed, a slip is looked for in words as short as this.
const SHORTEST_MISTYPED_WORD: usize = 4;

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
    /// Adds a name, and returns the index of an earlier one that it nearly is.
    pub fn add(&mut self, person: &Person) -> Option<usize> {
        let index = person.index;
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
    let marks = FixedState::default().hash_one((person.marks.generation, &person.marks.namesake));
    let whole = sounds.iter().fold(marks, |sum, &word| sum.wrapping_add(word));
    let mut keys = vec![whole];
    for (word, &own_sound) in person.words.iter().zip(&sounds) {
        if !(SHORTEST_WORD_WITH_SLIP..=LONGEST_WORD_WITH_SLIP).contains(&word.len()) {
            continue;
        }
        let other_words = whole.wrapping_sub(own_sound);
        keys.push(xxh3_64_with_seed(word.plain.as_bytes(), other_words));
        // The first and the last letter are no slips: `Tavrin` and `Tavrina` are a man and a woman.
        let inner_letters = without_each_letter(&word.plain).skip(1).take(word.len() - 2);
        keys.extend(inner_letters.map(|shortened| xxh3_64_with_seed(shortened.as_bytes(), other_words)));
    }
    keys
}

/// Returns, for each typed name, the indexes of the known names that differ from it by a slip in any one word.
///
/// A slip is a letter that is added, lost, changed or swapped with the next. Two people often differ by no more, so this serves
/// only to warn of a name that is new to a list.
pub fn typing_slips(known: &[String], typed: &[String]) -> Vec<BTreeSet<usize>> {
    let mut known_with_key: HashMap<u64, usize> = HashMap::new();
    for (index, name) in known.iter().enumerate() {
        for key in typing_keys(name) {
            known_with_key.entry(key).or_insert(index);
        }
    }
    let close_to =
        |name: &String| typing_keys(name).iter().filter_map(|key| known_with_key.get(key).copied()).collect();
    typed.iter().map(close_to).collect()
}

/// Returns a key for a name's words in any order, and one for the loss of each letter.
fn typing_keys(name: &str) -> Vec<u64> {
    let name = plain(name);
    let words = name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let whole = words.clone().map(hash).fold(0, u64::wrapping_add);
    let mut keys = Vec::new();
    for word in words {
        keys.push(whole);
        let has_fit_length =
            (SHORTEST_MISTYPED_WORD..=LONGEST_WORD_WITH_SLIP).contains(&word.chars().count());
        if has_fit_length && !word.contains(char::is_numeric) {
            let other_words = whole.wrapping_sub(hash(word));
            keys.extend(
                without_each_letter(word).map(|shortened| other_words.wrapping_add(hash(&shortened))),
            );
        }
    }
    keys
}

fn without_each_letter(word: &str) -> impl Iterator<Item = String> {
    word.char_indices().map(|(at, letter)| [&word[..at], &word[at + letter.len_utf8()..]].concat())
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
