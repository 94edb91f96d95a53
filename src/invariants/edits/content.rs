//! All that a record says, in a form that can be changed and compared.

use crate::{Item, Notation, Record, Score, Winner};

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    /// The name and the value of each tag.
    pub tags: Vec<(String, String)>,
    pub start: String,
    pub items: Vec<Item>,
    pub winner: Winner,
    pub score: Option<Score>,
}

impl Content {
    pub fn of(record: &Record) -> Content {
        Content {
            tags: record.tags().map(|(name, value)| (name.into_owned(), value.into_owned())).collect(),
            start: record.positions().swap_remove(0),
            items: record.items(Notation::San),
            winner: record.winner(),
            score: record.score(),
        }
    }

    /// Gives each tag of just this name a new value.
    pub fn change_tag(&mut self, name: &str, new_value: &str) {
        for (_, value) in self.tags.iter_mut().filter(|(found, _)| found == name) {
            *value = new_value.to_owned();
        }
    }

    pub fn remove_tags(&mut self, names: &[&str]) {
        self.tags.retain(|(name, _)| !names.contains(&name.as_str()));
    }

    pub fn remove_comments(&mut self) {
        self.items.retain(|item| !matches!(item, Item::Comment(_)));
    }

    pub fn remove_glyphs(&mut self) {
        self.items.retain(|item| !matches!(item, Item::Glyph(_)));
    }

    pub fn remove_variations(&mut self) {
        let mut depth = 0;
        self.items.retain(|item| {
            match item {
                Item::VariationStart => depth += 1,
                Item::VariationEnd => depth -= 1,
                _ => {}
            }
            depth == 0 && *item != Item::VariationEnd
        });
    }

    /// Replaces each comment, and removes those that are left empty.
    pub fn change_comments(&mut self, change: impl Fn(&str) -> String) {
        self.items.retain_mut(|item| {
            let Item::Comment(text) = item else { return true };
            *text = change(text);
            !text.is_empty()
        });
    }
}
