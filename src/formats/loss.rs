//! The parts of a record that a format could not hold.

use crate::text::{decode, list};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Tags,
    Results,
    Comments,
    Glyphs,
    Variations,
    /// A name or a comment was shortened, or had characters replaced.
    Characters,
    /// The format has one year for a whole file.
    Years,
    /// The format keeps names in other files.
    Names,
    /// The format does not keep the order in which the start tiles were written.
    Order,
    /// The format cannot say which variant of chess the game is.
    Variant,
    /// The format has one depth for all the theoretical scores of a file.
    Depths,
}

impl Loss {
    pub const ALL: [Loss; 11] = [
        Loss::Tags,
        Loss::Results,
        Loss::Comments,
        Loss::Glyphs,
        Loss::Variations,
        Loss::Characters,
        Loss::Years,
        Loss::Names,
        Loss::Order,
        Loss::Variant,
        Loss::Depths,
    ];

    /// Returns the words that stand in "no room for ... of 3 records", given the names of the lost tags.
    pub fn phrase(self, tags: &[String]) -> String {
        match self {
            Loss::Tags => phrase_of_tags(tags),
            Loss::Order => "the order of the start tiles".to_owned(),
            Loss::Variant => "the name of the variant".to_owned(),
            Loss::Characters => "some characters in the tags or comments".to_owned(),
            Loss::Years => "more than one year in a file, so not for the dates".to_owned(),
            Loss::Depths => "more than one depth in a file, so not for the theoretical scores".to_owned(),
            other => format!("the {}", other.name()),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Loss::Tags => "tags",
            Loss::Results => "results",
            Loss::Comments => "comments",
            Loss::Glyphs => "glyphs",
            Loss::Variations => "variations",
            Loss::Characters => "characters",
            Loss::Years => "years",
            Loss::Names => "names",
            Loss::Order => "order",
            Loss::Variant => "variant",
            Loss::Depths => "depths",
        }
    }
}

fn phrase_of_tags(names: &[String]) -> String {
    match names.len() {
        0 => "some or all of the tags".to_owned(),
        1 => format!("the tag {}", names[0]),
        2..LostTags::MOST => format!("the tags {}", list(names, "and")),
        LostTags::MOST.. => format!("{} and other tags", names[..LostTags::MOST - 1].join(", ")),
    }
}

/// A set of kinds of loss, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses(u16);

impl Losses {
    #[inline]
    pub fn add(&mut self, loss: Loss) {
        self.add_if(loss, true);
    }

    #[inline]
    pub fn add_if(&mut self, loss: Loss, is_lost: bool) {
        self.0 |= u16::from(is_lost) << loss as u8;
    }

    #[inline]
    pub fn with(self, other: Losses) -> Losses {
        Losses(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Loss> {
        Loss::ALL.into_iter().filter(move |&loss| self.contains(loss))
    }

    #[inline]
    fn contains(self, loss: Loss) -> bool {
        self.0 & (1 << loss as u8) != 0
    }
}

/// The names of the first tags that were lost.
#[derive(Clone, Debug, Default)]
pub struct LostTags {
    names: Vec<String>,
    /// The place of the name that is likely to come next, since most records have the same tags in the same order.
    expected: usize,
}

impl LostTags {
    /// The most names that are kept. The last of them is never shown, and only proves that there are others.
    const MOST: usize = 9;
    /// A name is cut to this many characters.
    const LONGEST_NAME: usize = 40;

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn add_all(&mut self, names: &[String]) {
        for name in names {
            self.add(name.as_bytes());
        }
    }

    #[inline]
    pub fn add(&mut self, name: &[u8]) {
        // Names are short, so a loop is quicker than a call to compare them.
        let is_same = |known: &[u8]| known.len() == name.len() && known.iter().zip(name).all(|(a, b)| a == b);
        if self.names.len() >= LostTags::MOST {
            return;
        }
        let place = if self.names.get(self.expected).is_some_and(|known| is_same(known.as_bytes())) {
            Some(self.expected)
        } else {
            self.names.iter().position(|known| is_same(known.as_bytes()))
        };
        match place {
            Some(place) if place + 1 < self.names.len() => self.expected = place + 1,
            Some(_) => self.expected = 0,
            None => self.add_new(name),
        }
    }

    #[cold]
    fn add_new(&mut self, name: &[u8]) {
        let shown: String = decode(name).chars().take(LostTags::LONGEST_NAME).collect();
        if !self.names.contains(&shown) {
            self.names.push(shown);
        }
    }
}
