//! An account of what the edits did to some records, and of what they had to leave.

use std::collections::{BTreeMap, BTreeSet};

use super::fixes::Corrections;
use super::strip::Strip;
use super::tally::Tally;

/// Something that an edit was asked to do, and did in at least one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Truncated,
    Stripped(Strip),
    Turned,
    /// A name matched the row of this index among the new names.
    Renamed(usize),
    /// A record had the tag of this index among those to keep.
    Kept(usize),
    /// A record had a tag that is not among those to keep.
    RemovedOther,
    /// A record had the tag of this index among those to drop.
    Dropped(usize),
    /// A record did not yet have the value of this index among the tags to set.
    Set(usize),
    NamedOpening,
    Solved,
}

/// Something in a record that the user might not expect after an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Caveat {
    /// A tag still tells of the whole game, though moves were cut off.
    TagOfWholeGame,
    /// No symmetry makes the game open with the move that was asked for.
    Unturnable,
    /// A comment or a tag seems to name a square, and was not turned with the moves.
    UnturnedSquare,
    /// The record's own name for its opening was replaced by another.
    ReplacedOpening,
    /// The clock or the tag that told the unit of the time control was removed.
    UnsettledTimeControl,
}

#[derive(Default)]
pub struct EditLog {
    /// The number of records that the log is about.
    pub records: u64,
    pub corrections: Corrections,
    pub effects: BTreeSet<Effect>,
    /// The records that each caveat applies to.
    pub caveats: BTreeMap<Caveat, Tally>,
    /// The things that the user should be told about single records.
    pub notes: Vec<String>,
}

impl EditLog {
    /// Adds the log of later records.
    pub fn add(&mut self, later: &EditLog) {
        self.records += later.records;
        self.corrections.add(&later.corrections);
        self.effects.extend(&later.effects);
        for (&caveat, tally) in &later.caveats {
            self.caveats.entry(caveat).or_default().add(tally);
        }
        self.notes.extend_from_slice(&later.notes);
    }

    pub(super) fn add_effect_if(&mut self, effect: Effect, has_happened: bool) {
        if has_happened {
            self.effects.insert(effect);
        }
    }

    /// Adds a caveat to the log of one record. Only its first example counts.
    pub(super) fn add_caveat(&mut self, caveat: Caveat, example: &str) {
        let tally = self.caveats.entry(caveat).or_default();
        if tally.count == 0 {
            tally.add_one(example);
        }
    }
}
