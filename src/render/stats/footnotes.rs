//! The lines under a table of players: the kind of each tournament, and the result of each match.

use std::collections::HashSet;

use super::figures::key_cell;
use crate::ops::stats::{Group, GroupKey};

/// Returns the lines about each tournament or match that has a player among these groups.
/// A match is told from the side of the player who comes first.
pub(super) fn footnotes(keys: &[GroupKey], groups: &[Group]) -> String {
    let Some(player_index) = keys.iter().position(|key| *key == GroupKey::Player) else {
        return String::new();
    };
    let mut text = String::new();
    let mut ranked = HashSet::new();
    let mut rated = HashSet::new();
    for group in groups {
        let section = Vec::from_iter(group.values_but_for(&GroupKey::Player, keys));
        let prefix = String::from_iter(section.iter().map(|value| format!("{}: ", key_cell(value))));
        if let Some(placing) = &group.placing
            && ranked.insert(section.clone())
        {
            text += &format!("{prefix}Tie-breaks by the rules for a {}\n", placing.system.title());
        }
        if let Some(result) = &group.match_result
            && rated.insert(section)
        {
            let name = key_cell(&group.values[player_index]);
            let lead = result.lead;
            text += &format!(
                "{prefix}Elo difference for {name}: {:+.0} (95% interval {:+.0} to {:+.0})\n",
                lead.estimate, lead.low, lead.high,
            );
            if let Some(pairs) = result.pentanomial {
                text += &format!(
                    "{prefix}Pentanomial for {name}: {pairs:?} (pairs with 0, ½, 1, 1½ and 2 points)\n"
                );
            }
        }
    }
    text
}
