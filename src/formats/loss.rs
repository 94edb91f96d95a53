//! What a format could not hold.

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
}

impl Loss {
    pub const ALL: [Loss; 8] = [
        Loss::Tags,
        Loss::Results,
        Loss::Comments,
        Loss::Glyphs,
        Loss::Variations,
        Loss::Characters,
        Loss::Years,
        Loss::Names,
    ];

    /// As it stands in "no room for ... of 3 records".
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub fn phrase(self) -> String {
        match self {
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
        }
    }
}

/// A set of kinds of loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Losses(u8);

impl Losses {
    #[inline]
    pub fn add_if(&mut self, loss: Loss, is_lost: bool) {
        self.0 |= u8::from(is_lost) << loss as u8;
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
