//! The spellings that may be of one player or one event, as far as their text alone can tell.
//!
//! Each name is looked up among the fuller ones, in a sorted index or by a hash. No name is compared with all the others.

mod difference;
mod event;
mod fullness;
mod given_names;
mod marks;
mod person;
mod players;
mod second_surnames;
mod slips;
#[cfg(test)]
mod tests;
mod word;

pub use difference::Difference;
pub use event::compare_events;
pub use players::compare_players;
pub use slips::typing_slips;

/// WTHOR cuts a player's name to this many letters.
pub const WTHOR_PLAYER_LETTERS: usize = 19;

/// WTHOR cuts an event's name to this many letters.
pub const WTHOR_EVENT_LETTERS: usize = 25;

/// A name to compare.
#[derive(Clone, Copy)]
pub struct WrittenName<'a> {
    pub text: &'a str,
    pub records: u64,
    pub origin: Origin,
}

/// The kind of file that a name was found in, from the one that tells the least about it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    #[default]
    Other,
    /// The name may have been through WTHOR, which cuts it to fit a slot.
    Othello,
    /// The name may be cut, and its surname comes first.
    Wthor,
}

/// The weight of a likeness as a sign that two spellings are of one name, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// They differ as a slip or another transcription would, and as two names often do.
    NearMiss,
    /// They could be of one person, but two people often differ in just this way.
    Namesake,
    /// They are of one person or event if the records bear that out.
    Possible,
    /// One is a usual short form of the other.
    Shortened,
    /// They are the same words, written in another way.
    Same,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameLikeness {
    pub strength: Strength,
    pub difference: Difference,
}

impl Strength {
    pub fn because(self, difference: Difference) -> NameLikeness {
        NameLikeness { strength: self, difference }
    }
}

impl NameLikeness {
    /// Returns the weaker of two, and this one if they are as strong.
    pub fn or_weaker(self, other: NameLikeness) -> NameLikeness {
        if other.strength < self.strength { other } else { self }
    }
}

/// The likeness of a name to one that is fuller, or as full and better written.
#[derive(Clone, Copy)]
pub struct Link {
    /// The index of the fuller name among the spellings.
    pub fuller: usize,
    pub likeness: NameLikeness,
}

/// A name, and those that it may be a spelling of.
///
/// A comparison gives these from the fullest to the least full, so links lead only to earlier ones.
/// Names that stand for nobody, as `?` does, are left out.
pub struct ComparedName {
    /// The index of the name among the spellings.
    pub index: usize,
    pub links: Vec<Link>,
    /// Whether the name has no given name in full.
    pub is_abbreviated: bool,
    /// Whether so many names begin like this one that none was compared with it.
    pub is_in_crowd: bool,
}

/// A name is compared with at most this many others.
const MOST_CANDIDATES: usize = 64;
