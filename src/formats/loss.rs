//! What a format could not hold.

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
    /// The order in which the start tiles were written.
    Order,
    /// Which variant of chess the game is.
    Variant,
}

impl Loss {
    pub const ALL: [Loss; 10] = [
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
    ];

    /// As it stands in "no room for ... of 3 records".
    pub fn phrase(self, tags: &[String]) -> String {
        match self {
            Loss::Tags if tags.len() >= LostTags::MOST => {
                format!("{} and other tags", tags[..LostTags::MOST - 1].join(", "))
            }
            Loss::Tags if !tags.is_empty() => {
                format!("the tag{} {}", if tags.len() > 1 { "s" } else { "" }, list(tags, "and"))
            }
            Loss::Order => "the order of the start tiles".to_owned(),
            Loss::Variant => "the name of the variant".to_owned(),
            Loss::Tags => "some or all of the tags".to_owned(),
            Loss::Characters => "some characters in the tags or comments".to_owned(),
            Loss::Years => "more than one year in a file, so not for the dates".to_owned(),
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
        }
    }
}

/// A set of kinds of loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses(u16);

impl Losses {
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
        Loss::ALL.into_iter().filter(move |&loss| self.0 >> loss as u8 & 1 == 1)
    }
}

/// The names of the first tags that were lost.
#[derive(Clone, Debug, Default)]
pub struct LostTags(pub Vec<String>);

impl LostTags {
    const MOST: usize = 9;

    pub fn add_all(&mut self, names: &[String]) {
        names.iter().for_each(|name| self.add(name.as_bytes()));
    }

    #[inline]
    pub fn add(&mut self, name: &[u8]) {
        // Names are short, so a loop is quicker than a call to compare them.
        let is_same = |known: &[u8]| known.len() == name.len() && known.iter().zip(name).all(|(a, b)| a == b);
        if self.0.len() < LostTags::MOST && !self.0.iter().any(|known| is_same(known.as_bytes())) {
            let name: String = decode(name).chars().take(40).collect();
            self.0.extend(Some(name).filter(|name| !self.0.contains(name)));
        }
    }
}
