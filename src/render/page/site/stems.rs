//! The names of the events' files. A name does not change when other events are added, unless one of them is too like it.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::facts::fold_name;
use crate::ops::events::{Event, EventKey};
use crate::text::{counted, quoted};
use crate::write::files::plain_name;

pub struct Stems {
    /// The name that each event's files begin with, in the order of the events. None has a dot.
    pub by_event: Vec<String>,
    /// The note on events whose names are nearly the same, if there are any.
    pub note: Option<String>,
}

impl Stems {
    pub fn of(events: &[Event]) -> Stems {
        let mut by_event = Vec::new();
        let mut alike_names = Vec::new();
        for of_one_year in events.chunk_by(|one, other| one.key.year == other.key.year) {
            let plain =
                Vec::from_iter(of_one_year.iter().map(|event| plain_name(&slug(event.key.name.as_deref()))));
            let mut sharers: BTreeMap<&str, Vec<&EventKey>> = BTreeMap::new();
            for (stem, event) in plain.iter().zip(of_one_year) {
                sharers.entry(stem).or_default().push(&event.key);
            }
            for (stem, event) in plain.iter().zip(of_one_year) {
                let is_shared = sharers[stem.as_str()].len() > 1;
                by_event.push(if is_shared {
                    format!("{stem}~{}", hash_of(&event.key))
                } else {
                    stem.clone()
                });
            }
            alike_names.extend(sharers.values().filter_map(|keys| two_names_among(keys)));
        }
        Stems { by_event, note: note_on(&alike_names) }
    }
}

/// Returns a short text that depends on nothing but an event's key.
fn hash_of(key: &EventKey) -> String {
    const BITS: u32 = 48;
    let name = key.name.as_deref().unwrap_or_default();
    let hash = xxh3_64_with_seed(name.as_bytes(), key.runs_over_new_year.into());
    format!("{:012x}", hash >> (u64::BITS - BITS))
}

/// Returns two different names of some events, if they have as many.
fn two_names_among<'a>(keys: &[&'a EventKey]) -> Option<[&'a str; 2]> {
    let mut names = keys.iter().filter_map(|key| key.name.as_deref());
    let first = names.next()?;
    Some([first, names.find(|&name| name != first)?])
}

fn note_on(alike_names: &[[&str; 2]]) -> Option<String> {
    let [one, other] = alike_names.first()?.map(|name| quoted(name.as_bytes()));
    let cases = counted(alike_names.len() as u64, "case");
    Some(format!(
        "events with nearly the same name have separate pages: {cases}, such as {one} and {other}; \
         `kifu names` helps to join them"
    ))
}

/// Returns the words of an event's name in lower case and without accents, with hyphens between them.
fn slug(name: Option<&str>) -> String {
    let mut plain = String::new();
    let mut folded = Vec::new();
    for character in name.unwrap_or("no event").chars() {
        folded.clear();
        fold_name(character.encode_utf8(&mut [0; 4]), &mut folded);
        // In other scripts, a mark on a letter may make it another letter.
        match str::from_utf8(&folded) {
            Ok(ascii) if ascii.is_ascii() => plain += ascii,
            _ => plain.extend(character.to_lowercase()),
        }
    }
    let words = plain.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slug_keeps_only_letters_and_digits() {
        let names = ["Tromsø Open (B) 2031/32", "../<x>#?%", "全日本ジュニア", "Кубок Йошкар"];
        let slugs = ["tromso-open-b-2031-32", "x", "全日本ジュニア", "кубок-йошкар"];
        assert_eq!(names.map(|name| slug(Some(name))), slugs);
    }
}
