//! Names that have a second surname in only one spelling, as `Quell Orsolt,M` and `Quell, Marit` have.

use std::collections::HashMap;

use super::MOST_CANDIDATES;
use super::person::{Person, Reading, Shape};

/// A shorter first word of a surname is as a rule a particle, such as `van`.
const SHORTEST_FIRST_SURNAME: usize = 4;

/// The names so far that show their surnames, by their first surname and their first initial.
#[derive(Default)]
pub(super) struct SecondSurnames<'a> {
    readings: HashMap<(&'a str, char), Vec<Reading<'a>>>,
}

impl<'a> SecondSurnames<'a> {
    /// Adds a name, and returns the index of an earlier one that has a surname more or less.
    pub fn add(&mut self, person: &'a Person) -> Option<usize> {
        if !matches!(person.shape, Shape::Marked { .. }) {
            return None;
        }
        let reading = *person.readings().first()?;
        let first_surname = reading.surname.first().filter(|word| word.len() >= SHORTEST_FIRST_SURNAME)?;
        let initial = reading.given.first()?.plain.chars().next()?;
        let earlier = self.readings.entry((&first_surname.plain, initial)).or_default();
        let found = earlier.iter().find(|other| differ_by_second_surname(reading, **other));
        let index = found.map(|other| other.person.index);
        if earlier.len() < MOST_CANDIDATES {
            earlier.push(reading);
        }
        index
    }
}

fn differ_by_second_surname(one: Reading, other: Reading) -> bool {
    let mut given_names = one.given.iter().zip(other.given);
    let have_like_given_names = given_names
        .all(|(own, others)| own.plain.starts_with(&others.plain) || others.plain.starts_with(&own.plain));
    have_like_given_names && (one.surname.len() == 1) != (other.surname.len() == 1)
}
