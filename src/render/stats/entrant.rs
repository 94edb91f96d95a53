//! The players of a tournament, in the order of their places.

use crate::ops::stats::{CardEntry, Encounter, Group, Placing};
use crate::sorting::Arrange;

pub struct Entrant<'a> {
    pub name: &'a str,
    pub placing: &'a Placing,
    /// One of the player's groups. It is the only one if the player is the only key.
    pub group: &'a Group,
}

/// Returns the players in the order of their places, and then of their names. The player must be the groups' first key.
pub fn ranked_entrants(groups: &[Group]) -> Vec<Entrant<'_>> {
    let mut entrants = Vec::new();
    for group in groups {
        if let Some(placing) = group.placing.as_deref() {
            entrants.push(Entrant { name: group.values[0].as_str(), placing, group });
        }
    }
    entrants.arrange_by_key(|entrant| (entrant.placing.place, entrant.name));
    // A crosstable has a group for each opponent. All of a player's have one placing, so they now lie together.
    entrants.dedup_by_key(|entrant| entrant.name);
    entrants
}

pub fn entries_of<'a>(entrants: &[Entrant<'a>]) -> impl Iterator<Item = &'a CardEntry> {
    entrants.iter().flat_map(|entrant| &entrant.placing.entries)
}

pub fn has_byes(entrants: &[Entrant]) -> bool {
    entries_of(entrants).any(|entry| entry.encounter == Encounter::Bye)
}
