//! The spellings that may be of one player or one event, as far as their text alone can tell.
//!
//! Each name is looked up among the fuller ones, in a sorted index or by a hash. No name is compared with all the others.

mod event;
mod given_names;
mod person;
mod players;
mod slips;
#[cfg(test)]
mod tests;
mod word;

pub use event::compare_events;
pub use players::compare_players;

/// A name to compare.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub text: &'a str,
    /// Whether the name may have been through WTHOR, which cuts it to fit a slot.
    pub may_be_cut: bool,
}

/// How much it says that two spellings are alike, from the least to the most.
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
pub struct Likeness {
    pub strength: Strength,
    /// The difference between the spellings, in a few plain words.
    pub difference: &'static str,
}

impl Strength {
    fn because(self, difference: &'static str) -> Likeness {
        Likeness { strength: self, difference }
    }
}

impl Likeness {
    /// Returns the weaker of two, and this one if they are as strong.
    fn or_weaker(self, other: Likeness) -> Likeness {
        if other.strength < self.strength { other } else { self }
    }
}

/// The likeness of a name to one that is fuller, or as full and better written.
#[derive(Clone, Copy)]
pub struct Link {
    /// The index of the fuller name among the spellings.
    pub fuller: usize,
    pub likeness: Likeness,
}

/// A name, and those that it may be a spelling of.
///
/// A comparison gives these from the fullest to the least full, so links lead only to earlier ones. Names that are as full and as
/// well written keep the order of the spellings. Those that stand for nobody, as `?` does, are left out.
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
