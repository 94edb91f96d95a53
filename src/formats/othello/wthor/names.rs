//! The files of players and tournaments that games refer to by index.

use super::header::HEADER_LEN;
use crate::facts::{
    ComparedName, WTHOR_EVENT_LETTERS, WTHOR_PLAYER_LETTERS, WrittenName, compare_events, compare_players,
};
use crate::formats::Sample;
use crate::text::decode;

/// A kind of name file. After its header, each name has a slot of the same length.
#[derive(Clone, Copy)]
pub struct NameFile {
    pub extension: &'static str,
    /// The bytes in a slot, which always has room for a closing NUL.
    pub slot_len: usize,
    pub noun: &'static str,
    /// Finds the names of this kind that are alike.
    pub compare: fn(&[WrittenName]) -> Vec<ComparedName>,
}

pub const PLAYERS: NameFile = NameFile {
    extension: "JOU",
    slot_len: WTHOR_PLAYER_LETTERS + 1,
    noun: "player",
    compare: compare_players,
};
pub const TOURNAMENTS: NameFile = NameFile {
    extension: "TRN",
    slot_len: WTHOR_EVENT_LETTERS + 1,
    noun: "tournament",
    compare: compare_events,
};

/// The stems of the name files that all the files of games in a folder share.
const SHARED_STEMS: [&str; 7] = ["WTHOR", "wthor", "Wthor", "WThor", "WTH", "wth", "Wth"];

impl NameFile {
    /// Returns the names that belong to a file of games, if there is a file of them beside it.
    pub fn find(self, games: &Sample) -> Option<Vec<String>> {
        let file = self.read_neighbour(games)?;
        Some(self.names(file.get(HEADER_LEN..)?).collect())
    }

    /// Reads the name file under the games' own stem, or else a shared one.
    fn read_neighbour(self, games: &Sample) -> Option<Vec<u8>> {
        let lower_extension = self.extension.to_lowercase();
        for stem in std::iter::once(games.stem).chain(SHARED_STEMS) {
            for extension in [self.extension, &lower_extension] {
                if let Some(file) = (games.neighbour)(&format!("{stem}.{extension}")) {
                    return Some(file);
                }
            }
        }
        None
    }

    /// Returns the name in each whole slot.
    pub fn names(self, slots: &[u8]) -> impl Iterator<Item = String> {
        slots.chunks_exact(self.slot_len).map(name_in_slot)
    }
}

pub fn name_in_slot(slot: &[u8]) -> String {
    let len = slot.iter().position(|&byte| byte == 0).unwrap_or(slot.len());
    decode(&slot[..len]).trim_end().to_owned()
}
