//! The keys of an object, in order, with their values still unread. Reading them so needs no recursion.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::document::{Document, JsonString};
use crate::model::{Fault, Span};

/// Nested objects are flattened down to this depth.
const DEEPEST: usize = 3;
/// A game is lifted out of this many objects at the most, because each of them is parsed anew.
const DEEPEST_GAME: usize = 32;
/// An object under a key of this length is not flattened, because each of its fields would repeat the key.
const LONG_KEY: usize = 100;

pub struct Entry<'a> {
    pub key: Cow<'a, str>,
    /// The JSON of the value.
    pub json: &'a str,
}

/// The entries of an object, less those whose value is null.
#[derive(Default)]
pub struct Entries<'a>(Vec<Entry<'a>>);

impl<'a> Entries<'a> {
    pub fn iter(&self) -> std::slice::Iter<'_, Entry<'a>> {
        self.0.iter()
    }

    /// Returns the JSON under the first key of this name, whatever its case.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        let entry = self.iter().find(|entry| entry.key.eq_ignore_ascii_case(key))?;
        Some(entry.json)
    }

    pub fn append(&mut self, later: Entries<'a>) {
        self.0.extend(later.0);
    }

    /// Replaces the nested object that has this offset in it by its entries, until the offset is in none.
    ///
    /// An entry keeps its key, unless an inner one has the same: then `id` becomes `outer.id`.
    pub fn lift(&mut self, document: &Document, offset: usize) -> Result<(), Fault> {
        let is_around = |entry: &Entry| {
            let span = Span::of(entry.json.as_bytes(), document.json().as_bytes());
            entry.json.starts_with('{') && span.range().contains(&offset)
        };
        for _ in 0..DEEPEST_GAME {
            let Some(index) = self.0.iter().position(is_around) else { break };
            let inner: Entries = document.deserialize(self.0.remove(index).json)?;
            let inner_keys: HashSet<String> =
                inner.iter().map(|entry| entry.key.to_ascii_lowercase()).collect();
            for entry in &mut self.0 {
                if inner_keys.contains(&entry.key.to_ascii_lowercase()) {
                    entry.key = Cow::Owned(format!("outer.{}", entry.key));
                }
            }
            self.0.splice(index..index, inner.0);
        }
        Ok(())
    }

    /// Replaces each nested object, and a list of players, by its fields, named by their paths: `players.white.rating`.
    pub fn flatten(&mut self, document: &Document) -> Result<(), Fault> {
        for _ in 0..DEEPEST {
            if !self.iter().any(Entry::is_nested) {
                break;
            }
            self.flatten_one_level(document)?;
        }
        Ok(())
    }

    fn flatten_one_level(&mut self, document: &Document) -> Result<(), Fault> {
        for entry in std::mem::take(&mut self.0) {
            if !entry.is_nested() {
                self.0.push(entry);
                continue;
            }
            for inner in entry.inner_entries(document)?.0 {
                let path = format!("{}.{}", entry.key, inner.key);
                self.0.push(Entry { key: Cow::Owned(path), json: inner.json });
            }
        }
        Ok(())
    }

    fn push_unless_null(&mut self, key: Cow<'a, str>, value: &'a RawValue) {
        let json = value.get();
        if json != "null" {
            self.0.push(Entry { key, json });
        }
    }
}

impl<'a> Entry<'a> {
    /// Says whether the value is a list or an object.
    pub fn is_container(&self) -> bool {
        self.json.starts_with(['[', '{'])
    }

    fn is_nested(&self) -> bool {
        match self.json.as_bytes()[0] {
            b'{' => !self.key.eq_ignore_ascii_case("tags") && self.key.len() < LONG_KEY,
            b'[' => self.key.eq_ignore_ascii_case("players"),
            _ => false,
        }
    }

    /// Returns the entries of a nested object, or the items of a list under their indexes.
    pub fn inner_entries(&self, document: &Document) -> Result<Entries<'a>, Fault> {
        if self.json.starts_with('{') {
            return document.deserialize(self.json);
        }
        let items: Vec<&RawValue> = document.deserialize(self.json)?;
        let mut entries = Entries::default();
        for (index, item) in items.into_iter().enumerate() {
            entries.push_unless_null(Cow::Owned(index.to_string()), item);
        }
        Ok(entries)
    }
}

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor)
    }
}

struct EntriesVisitor;

impl<'de> Visitor<'de> for EntriesVisitor {
    type Value = Entries<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<'de>, A::Error> {
        let mut entries = Entries::default();
        while let Some((JsonString(key), value)) = map.next_entry()? {
            entries.push_unless_null(key, value);
        }
        Ok(entries)
    }
}
