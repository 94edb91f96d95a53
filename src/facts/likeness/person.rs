//! A player's name, taken apart.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::Spelling;
use super::word::{Word, is_vowel, joined, plain};
use crate::facts::says_nothing;

/// WTHOR cuts a player's name to this many letters.
const WTHOR_LETTERS: usize = 19;

/// A text with more words is no person's name.
const MOST_WORDS: usize = 7;

/// At most this many capitals in a row are read as initials.
const MOST_INITIALS: usize = 3;

const TITLES: [&str; 11] = ["GM", "IM", "FM", "CM", "NM", "WGM", "WIM", "WFM", "WCM", "Dr", "Prof"];
const PARTICLES: [&str; 10] = ["van", "von", "der", "den", "de", "ter", "ten", "la", "da", "di"];
const GENERATIONS: [&str; 7] = ["jr", "sr", "jnr", "snr", "ii", "iii", "iv"];

/// The letters of the names that stand for nobody in particular.
const NOBODY: [&str; 12] = [
    "nn",
    "bye",
    "anonymous",
    "anon",
    "white",
    "black",
    "spielfrei",
    "exempt",
    "noopponent",
    "notpaired",
    "libre",
    "descanso",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// It is a user name, a program, a team or a bare surname. Its one word is its whole text.
    Label,
    /// A comma or capitals show that the surname has this many words, at this end.
    Marked { surname_words: usize, order: Order },
    /// Nothing shows which words are the surname.
    Unmarked,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    SurnameFirst,
    SurnameLast,
}

pub(super) struct Person<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    /// The words with `ue` for `ü`, if that makes a difference.
    pub spelt_out: Option<Vec<Word>>,
    pub shape: Shape,
    /// `jr`, `sr` or the like, or nothing.
    pub generation: String,
    /// The number or the country by which a database tells namesakes apart, or nothing.
    pub namesake_mark: String,
    pub has_title: bool,
    /// Whether it fills a slot of WTHOR, so that its end may be missing.
    pub fills_slot: bool,
}

/// One way to divide a name's words into the surname and the given names.
#[derive(Clone, Copy)]
pub(super) struct Reading<'a> {
    pub person: &'a Person<'a>,
    pub surname: &'a [Word],
    pub given: &'a [Word],
    pub order: Order,
    pub is_spelt_out: bool,
}

impl<'a> Person<'a> {
    /// Takes a name apart, unless it stands for nobody.
    pub fn of(spelling: Spelling<'a>) -> Option<Person<'a>> {
        let text = spelling.text;
        let letters = plain(text).replace(|character: char| !character.is_alphabetic(), "");
        if says_nothing(text) || NOBODY.contains(&letters.as_str()) {
            return None;
        }
        let composed: String = text.nfkc().collect();
        let mut person = Person::with_words(text, &composed).unwrap_or_else(|| {
            let label = Vec::from_iter(composed.split_whitespace()).join(" ");
            Person { words: vec![Word::new(&label)], ..Person::empty(text) }
        });
        person.fills_slot = spelling.may_be_cut && text.chars().count() == WTHOR_LETTERS;
        let spelt_out = Vec::from_iter(person.words.iter().map(Word::spelt_out));
        if joined(&spelt_out) != joined(&person.words) {
            person.spelt_out = Some(spelt_out);
        }
        Some(person)
    }

    fn empty(text: &'a str) -> Person<'a> {
        Person {
            text,
            words: Vec::new(),
            spelt_out: None,
            shape: Shape::Label,
            generation: String::new(),
            namesake_mark: String::new(),
            has_title: false,
            fills_slot: false,
        }
    }

    /// Reads a surname and given names, if the text has both and nothing else but a title and marks.
    fn with_words(text: &'a str, composed: &str) -> Option<Person<'a>> {
        let mut person = Person::empty(text);
        let untitled = without_title(composed);
        person.has_title = untitled.is_some();
        let name = person.take_marks(untitled.unwrap_or(composed));
        let is_foreign =
            |character: char| character.is_numeric() || "()[]{}/\\:;&+_?@#*=|!".contains(character);
        if name.contains(is_foreign) || !name.contains([' ', ',']) || name.matches(',').count() > 1 {
            return None;
        }

        let has_small_letters = name.contains(char::is_lowercase);
        if let Some((surname, given)) = name.split_once(',') {
            let (given, particles) = split_off_particles(given);
            person.words = split_words(&format!("{particles} {surname}"), false);
            let surname_words = person.words.len();
            person.words.extend(split_words(given, has_small_letters));
            person.shape = Shape::Marked { surname_words, order: Order::SurnameFirst };
        } else {
            person.words = split_words(&name, has_small_letters);
            person.shape = shape_by_capitals(&person.words);
        }
        let is_name = person.words.len() <= MOST_WORDS && !person.divisions().is_empty();
        is_name.then_some(person)
    }

    /// Notes the words that tell namesakes apart, and returns the name without them.
    fn take_marks(&mut self, name: &str) -> String {
        let mut parts = Vec::from_iter(name.split_whitespace());
        let generation = |part: &str| plain(part.trim_matches(['.', ',']));
        let is_generation = |part: &&str| GENERATIONS.contains(&generation(part).as_str());
        // In `Quell, JR` the letters are initials, so a name must be left without them.
        if let Some(place) = parts.iter().rposition(is_generation)
            && place > 0
            && (parts.len() > 2 || parts[0].trim_end_matches(',').contains(','))
        {
            self.generation = generation(parts[place]).replace('n', "");
            let has_comma_after = parts[place].ends_with(',');
            parts.remove(place);
            if has_comma_after {
                parts.insert(place, ",");
            }
        }

        let name = parts.join(" ");
        let name = name.trim_end_matches([',', ' ']);
        let Some((surname, given)) = name.split_once(',') else { return name.to_owned() };
        let mut kept = given.trim_end_matches(|character: char| character.is_ascii_digit());
        if let Some((before, last)) = kept.trim().rsplit_once(' ')
            && is_country(last)
            && surname.contains(char::is_lowercase)
        {
            kept = &given[..given.find(before).unwrap_or(0) + before.len()];
        }
        self.namesake_mark = given[kept.len()..].trim().to_owned();
        format!("{surname},{kept}")
    }

    /// Returns each run of words that may be the surname.
    fn divisions(&self) -> Vec<Range<usize>> {
        let count = self.words.len();
        let mut surnames = Vec::new();
        match self.shape {
            Shape::Label => {}
            Shape::Marked { surname_words, order: Order::SurnameFirst } => surnames.push(0..surname_words),
            Shape::Marked { surname_words, order: Order::SurnameLast } => {
                surnames.push(count - surname_words..count);
            }
            Shape::Unmarked => {
                for cut in (1..count).filter(|&cut| !self.words[cut].follows_hyphen) {
                    surnames.extend([0..cut, cut..count]);
                }
                surnames.retain(|surname| self.words[surname.clone()].iter().all(|word| word.len() > 1));
            }
        }
        surnames.retain(|surname| (1..count).contains(&surname.len()));
        surnames
    }

    /// Returns the ways to read the name. A label has one, in which all of it is the surname.
    pub fn readings(&self) -> Vec<Reading<'_>> {
        let mut divisions = self.divisions();
        if self.shape == Shape::Label {
            divisions.push(0..1);
        }
        let mut readings = Vec::new();
        for (words, is_spelt_out) in [(Some(&self.words), false), (self.spelt_out.as_ref(), true)] {
            let Some(words) = words else { continue };
            for surname in &divisions {
                let order = if surname.start == 0 { Order::SurnameFirst } else { Order::SurnameLast };
                let given = if surname.start == 0 { &words[surname.end..] } else { &words[..surname.start] };
                readings.push(Reading {
                    person: self,
                    surname: &words[surname.clone()],
                    given,
                    order,
                    is_spelt_out,
                });
            }
        }
        readings
    }

    /// Counts the letters of the name. `ü` counts as `ue` does, so that neither spelling is the fuller.
    pub fn letters(&self) -> usize {
        self.spelt_out.as_ref().unwrap_or(&self.words).iter().map(Word::len).sum()
    }

    /// Says whether fewer than two words are long enough to be written in full.
    pub fn is_abbreviated(&self) -> bool {
        let is_in_full = |word: &Word| !word.is_abbreviation && (word.len() > 2 || !self.has_tight_comma());
        self.readings().iter().all(|reading| !reading.given.iter().any(is_in_full))
    }

    /// Says whether it is written as `Quell,Ma` is. Databases that write so cut the given names short.
    pub fn has_tight_comma(&self) -> bool {
        self.text.contains(',') && !self.text.contains(", ")
    }
}

/// Returns a name without its title, if it has one: before two more words, or in brackets at its end.
fn without_title(name: &str) -> Option<&str> {
    if let Some((before, title)) = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
        && TITLES.contains(&title)
    {
        return Some(before.trim_end());
    }
    let (title, rest) = name.split_once(' ')?;
    let is_titled = TITLES.contains(&title.trim_end_matches('.')) && rest.trim().contains([' ', ',']);
    is_titled.then_some(rest)
}

/// Parts the given names from the start of a surname that was put after them, as in `Quell, Piet van der`.
fn split_off_particles(given: &str) -> (&str, &str) {
    let mut kept = given;
    while let Some((before, last)) = kept.rsplit_once(' ')
        && PARTICLES.contains(&last)
        && !before.trim().is_empty()
    {
        kept = before;
    }
    given.split_at(kept.len())
}

fn is_country(word: &str) -> bool {
    word.len() == 3 && word.bytes().all(|letter| letter.is_ascii_uppercase())
}

/// Splits a text at its blanks, stops and hyphens. If `heeds_capitals`, then `PH` is two initials and `QUELL` stands out.
fn split_words(text: &str, heeds_capitals: bool) -> Vec<Word> {
    const HYPHENS: [char; 4] = ['-', '‐', '–', '—'];
    let text = text.replace(['\'', '’', '`'], "");
    let mut words = Vec::new();
    let mut follows_hyphen = false;
    for part in text.split_inclusive(|character| " .".contains(character) || HYPHENS.contains(&character)) {
        let written = part.trim_end_matches([' ', '.']).trim_end_matches(HYPHENS);
        let mut word = Word { follows_hyphen, ..Word::new(written) };
        follows_hyphen = part.ends_with(HYPHENS);
        word.is_abbreviation |= part.ends_with('.');
        word.stands_out = heeds_capitals && written.chars().all(char::is_uppercase);
        let can_be_spoken =
            word.len() == MOST_INITIALS && word.plain.contains(is_vowel) || word.is_syllable();
        if word.stands_out && word.len() <= MOST_INITIALS && (word.is_abbreviation || !can_be_spoken) {
            words.extend(written.chars().map(|initial| Word::new(&initial.to_string())));
        } else if !written.is_empty() {
            words.push(word);
        }
    }
    words
}

/// Takes the words in capitals at one end of a name for its surname, as in `QUELL Marit`.
fn shape_by_capitals(words: &[Word]) -> Shape {
    let leading = words.iter().take_while(|word| word.stands_out).count();
    let trailing = words.iter().rev().take_while(|word| word.stands_out).count();
    match (leading, trailing) {
        (1.., 0) => Shape::Marked { surname_words: leading, order: Order::SurnameFirst },
        (0, 1..) => Shape::Marked { surname_words: trailing, order: Order::SurnameLast },
        _ => Shape::Unmarked,
    }
}
