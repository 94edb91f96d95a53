//! The files of players and tournaments that games refer to by index.

use std::collections::HashMap;

use super::layout::{HEADER_LEN, Header};
use crate::formats::{Companion, Loss, Sample};
use crate::text::decode;

#[derive(Clone, Copy)]
pub struct NameFile {
    extension: &'static str,
    /// With room for a closing NUL.
    pub slot_len: usize,
}

pub const PLAYERS: NameFile = NameFile { extension: "JOU", slot_len: 20 };
pub const TOURNAMENTS: NameFile = NameFile { extension: "TRN", slot_len: 26 };

/// What stands for a name that a record does not give.
pub const UNKNOWN: &str = "?";

impl NameFile {
    /// The names that belong to a file of games. Those under its own stem come before the shared ones.
    pub fn find(self, sample: &Sample) -> Option<Vec<String>> {
        let stems = [sample.stem, "WTHOR", "wthor", "Wthor", "WThor", "WTH", "wth", "Wth"].into_iter();
        let mut files = stems.flat_map(|stem| {
            [self.extension.to_owned(), self.extension.to_lowercase()].map(|end| format!("{stem}.{end}"))
        });
        let bytes = files.find_map(|name| (sample.neighbour)(&name))?;
        let slots = bytes.get(HEADER_LEN..)?.chunks_exact(self.slot_len);
        Some(
            slots
                .map(|slot| {
                    decode(slot.split(|&byte| byte == 0).next().unwrap_or(slot)).trim_end().to_owned()
                })
                .collect(),
        )
    }

    /// A name as it fits in a slot, and whether that is all of it.
    pub fn fit(self, name: &str) -> (Vec<u8>, bool) {
        let latin = |character: char| u8::try_from(character).ok().filter(|_| !character.is_control());
        let mut slot: Vec<u8> =
            name.chars().take(self.slot_len - 1).map(|character| latin(character).unwrap_or(b'?')).collect();
        let is_whole = decode(&slot) == name;
        slot.resize(self.slot_len, 0);
        (slot, is_whole)
    }
}

/// The names of the games written so far. The first is [`UNKNOWN`].
pub struct NameTable {
    kind: NameFile,
    slots: Vec<u8>,
    indexes: HashMap<Vec<u8>, u16>,
}

impl NameTable {
    pub fn new(kind: NameFile) -> NameTable {
        let mut table = NameTable { kind, slots: Vec::new(), indexes: HashMap::new() };
        table.index(&kind.fit(UNKNOWN).0);
        table
    }

    /// `None` once the file is full.
    pub fn index(&mut self, slot: &[u8]) -> Option<u16> {
        if let Some(&index) = self.indexes.get(slot) {
            return Some(index);
        }
        let index = u16::try_from(self.indexes.len()).ok().filter(|&index| index < u16::MAX)?;
        self.indexes.insert(slot.to_vec(), index);
        self.slots.extend_from_slice(slot);
        Some(index)
    }

    pub fn to_file(&self) -> Companion {
        let header = Header { names: self.indexes.len() as u16, ..Header::default() };
        let holds = (self.indexes.len() > 1).then_some(Loss::Names);
        Companion {
            usual_stem: "WTHOR",
            extension: self.kind.extension,
            bytes: [&header.write(), &self.slots[..]].concat(),
            holds,
        }
    }
}
