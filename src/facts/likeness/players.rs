//! The comparison of players' names, through an index of their surnames and given names.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::given_names::likeness;
use super::person::{Person, Reading, Shape};
use super::slips::Slips;
use super::word::{Neatness, Word, joined};
use super::{ComparedName, Likeness, Link, MOST_CANDIDATES, Spelling, Strength};

/// A surname is common if it stands with given names of so many different initials.
const INITIALS_OF_COMMON_SURNAME: usize = 4;

/// Finds, for each player's name, the fuller ones that it may be a spelling of.
pub fn compare_players(spellings: &[Spelling]) -> Vec<ComparedName> {
    let mut names = Vec::new();
    for (index, &spelling) in spellings.iter().enumerate() {
        if let Some(person) = Person::of(spelling) {
            names.push(Name { index, person });
        }
    }
    names.sort_by_cached_key(|Name { person, .. }| {
        let is_marked = !person.generation.is_empty() || !person.namesake_mark.is_empty();
        Reverse((person.letters(), is_marked, !person.has_title, Neatness::of(person.text)))
    });

    let index = Index::of(&names);
    let mut slips = Slips::default();
    let mut compared = Vec::new();
    for (rank, name) in names.iter().enumerate() {
        let links = index.links(rank, &name.person);
        let is_in_crowd = links.is_none();
        let mut links = links.unwrap_or_default();
        if let Some(fuller) = slips.add(name.index, &name.person)
            && links.is_empty()
        {
            links.push(Link { fuller, likeness: Strength::NearMiss.because("nearly the same spelling") });
        }
        let is_abbreviated = name.person.is_abbreviated();
        compared.push(ComparedName { index: name.index, links, is_abbreviated, is_in_crowd });
    }
    compared
}

struct Name<'a> {
    /// The index of the name among the spellings.
    index: usize,
    person: Person<'a>,
}

/// One reading of a name in the index.
struct Entry<'a> {
    /// The surname, a comma, and the given names, all without blanks.
    key: String,
    reading: Reading<'a>,
    /// The place of the name in the order from the fullest.
    rank: usize,
    index: usize,
}

#[derive(Default)]
struct Index<'a> {
    /// The readings of all the names, in the order of their keys.
    entries: Vec<Entry<'a>>,
    /// The first letters of the given names that each surname stands with.
    initials: HashMap<String, HashSet<char>>,
    /// The first given names of the names that show which words those are.
    given_names: HashSet<&'a str>,
    /// For each last word of a name that does not show its surname, the first words that it stands with.
    first_words: HashMap<&'a str, HashSet<&'a str>>,
}

fn key(surname: &[Word], given: &[Word]) -> String {
    format!("{},{}", joined(surname), joined(given))
}

impl<'a> Index<'a> {
    fn of(names: &'a [Name]) -> Index<'a> {
        let mut index = Index::default();
        for (rank, name) in names.iter().enumerate() {
            for reading in name.person.readings() {
                index.learn_words(reading);
                let key = key(reading.surname, reading.given);
                index.entries.push(Entry { key, reading, rank, index: name.index });
            }
        }
        index.entries.sort_by(|one, other| one.key.cmp(&other.key));
        index
    }

    fn learn_words(&mut self, reading: Reading<'a>) {
        let Some(first_given) = reading.given.first() else { return };
        self.initials.entry(joined(reading.surname)).or_default().extend(first_given.plain.chars().next());
        if reading.person.shape != Shape::Unmarked {
            self.given_names.insert(&first_given.plain);
        } else if let [first, .., last] = &reading.person.words[..] {
            self.first_words.entry(&last.plain).or_default().insert(&first.plain);
        }
    }

    /// Returns the best link to each fuller name, unless there are too many names to look through.
    fn links(&self, rank: usize, person: &Person) -> Option<Vec<Link>> {
        let mut ranked_links = Vec::new();
        for reading in person.readings() {
            for entry in self.candidates(reading)?.iter().filter(|entry| entry.rank < rank) {
                if let Some(likeness) = likeness(reading, entry.reading) {
                    let likeness = self.weigh(likeness, reading, entry.reading);
                    ranked_links.push((entry.rank, Link { fuller: entry.index, likeness }));
                }
            }
        }
        ranked_links.sort_by_key(|&(rank, link)| (rank, Reverse(link.likeness.strength)));
        ranked_links.dedup_by_key(|&mut (rank, _)| rank);
        Some(ranked_links.into_iter().map(|(_, link)| link).collect())
    }

    /// Returns the entries with a reading's surname whose given names begin as its own do, unless they are too many.
    fn candidates(&self, reading: Reading) -> Option<&[Entry<'a>]> {
        let first_given = &reading.given[..reading.given.len().min(1)];
        let by_first = self.beginning_with(&key(reading.surname, first_given));
        if by_first.len() <= MOST_CANDIDATES {
            return Some(by_first);
        }
        let by_all = self.beginning_with(&key(reading.surname, reading.given));
        let is_in_full = !reading.given.iter().any(|word| word.is_abbreviation);
        (is_in_full && by_all.len() <= MOST_CANDIDATES).then_some(by_all)
    }

    fn beginning_with(&self, start: &str) -> &[Entry<'a>] {
        let rest = &self.entries[self.entries.partition_point(|entry| entry.key.as_str() < start)..];
        &rest[..rest.partition_point(|entry| entry.key.starts_with(start))]
    }

    /// Weakens a likeness that the other names show to be a poor guide.
    fn weigh(&self, likeness: Likeness, short: Reading, full: Reading) -> Likeness {
        let is_weak = match likeness.strength {
            Strength::Same => short.order != full.order && self.reads_both_ways(short, full),
            Strength::Shortened => {
                let may_be_other_namesake = short.person.is_abbreviated() && self.is_common(short.surname);
                may_be_other_namesake || self.may_be_misread(short) || self.may_be_misread(full)
            }
            _ => false,
        };
        if is_weak { Strength::Possible.because(likeness.difference) } else { likeness }
    }

    fn is_common(&self, surname: &[Word]) -> bool {
        let initials = self.initials.get(&joined(surname)).map_or(0, HashSet::len);
        initials >= INITIALS_OF_COMMON_SURNAME || surname.iter().all(Word::is_syllable)
    }

    /// Says whether the word that was taken for the surname is a given name in another name.
    fn may_be_misread(&self, reading: Reading) -> bool {
        reading.person.shape == Shape::Unmarked && self.given_names.contains(joined(reading.surname).as_str())
    }

    /// Says whether each of two names ends as other names do, as `Martin Thomas` and `Thomas Martin` may.
    fn reads_both_ways(&self, short: Reading, full: Reading) -> bool {
        [short.person, full.person].iter().all(|person| {
            let first_words = person.words.last().and_then(|last| self.first_words.get(last.plain.as_str()));
            person.shape == Shape::Unmarked && first_words.is_some_and(|words| words.len() > 1)
        })
    }
}
