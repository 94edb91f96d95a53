//! The files of players and tournaments that games refer to by index.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::layout::{HEADER_LEN, Header};
use crate::formats::{Companion, Loss, Sample};
use crate::text::{decode, plural, quoted};

#[derive(Clone, Copy)]
pub struct NameFile {
    extension: &'static str,
    /// With room for a closing NUL.
    slot_len: usize,
    noun: &'static str,
}

pub const PLAYERS: NameFile = NameFile { extension: "JOU", slot_len: 20, noun: "player" };
pub const TOURNAMENTS: NameFile = NameFile { extension: "TRN", slot_len: 26, noun: "tournament" };

/// The name of an unknown player in the federation's base.
const UNKNOWN: &str = "???";

/// kifu 0.1 wrote a single question mark.
pub fn is_unknown(name: &str) -> bool {
    matches!(name, UNKNOWN | "?" | "")
}

impl NameFile {
    /// The names that belong to a file of games. Those under its own stem come before the shared ones.
    pub fn find(self, sample: &Sample) -> Option<Vec<String>> {
        let stems = [sample.stem, "WTHOR", "wthor", "Wthor", "WThor", "WTH", "wth", "Wth"].into_iter();
        let mut files = stems.flat_map(|stem| {
            [self.extension.to_owned(), self.extension.to_lowercase()].map(|end| format!("{stem}.{end}"))
        });
        let bytes = files.find_map(|name| (sample.neighbour)(&name))?;
        Some(self.names(bytes.get(HEADER_LEN..)?).collect())
    }

    fn names(self, slots: &[u8]) -> impl Iterator<Item = String> {
        slots
            .chunks_exact(self.slot_len)
            .map(|slot| decode(slot.split(|&byte| byte == 0).next().unwrap_or(slot)).trim_end().to_owned())
    }

    /// A name in Latin-1, with a plain letter for an accented one that Latin-1 lacks, and `?` for anything else.
    fn spell(name: &str) -> Vec<u8> {
        let latin = |character: char| u8::try_from(character).ok().filter(|_| !character.is_control());
        name.trim_end()
            .chars()
            .map(|character| {
                latin(character).or_else(|| character.nfkd().next().and_then(latin)).unwrap_or(b'?')
            })
            .collect()
    }
}

/// The names of a file that is being written: those that it adopted, and then the new ones.
pub struct NameTable {
    kind: NameFile,
    slots: Vec<u8>,
    /// The index of each name in full, and of the text of each slot.
    indexes: HashMap<String, u16>,
    /// The names that were given slots, each with the text of its slot if that differs.
    added: Vec<(String, Option<String>)>,
    is_adopted: bool,
    is_used: bool,
}

impl NameTable {
    pub fn new(kind: NameFile) -> NameTable {
        NameTable {
            kind,
            slots: Vec::new(),
            indexes: HashMap::new(),
            added: Vec::new(),
            is_adopted: false,
            is_used: false,
        }
    }

    /// Starts from a file's names, if it has all the names adopted so far at the same indexes.
    pub fn adopt(&mut self, extension: &str, bytes: &[u8]) {
        let slots = bytes.get(HEADER_LEN..).unwrap_or_default();
        let slots = &slots[..(slots.len() / self.kind.slot_len).min(u16::MAX.into()) * self.kind.slot_len];
        if extension.eq_ignore_ascii_case(self.kind.extension) && slots.starts_with(&self.slots) {
            (self.slots, self.is_adopted) = (slots.to_vec(), true);
            for (index, name) in (0..=u16::MAX).zip(self.kind.names(slots)) {
                self.indexes
                    .entry(if is_unknown(&name) { UNKNOWN.to_owned() } else { name })
                    .or_insert(index);
            }
        }
    }

    /// The index of a name, and whether its slot holds all of it. `None` once the file is full.
    pub fn index(&mut self, name: &str) -> Option<(u16, bool)> {
        let name = if is_unknown(name) { UNKNOWN } else { name };
        self.is_used |= name != UNKNOWN;
        if self.slots.is_empty() {
            self.add(UNKNOWN);
        }
        let index = self.indexes.get(name).copied().or_else(|| self.add(name))?;
        let slot = self.kind.names(&self.slots[usize::from(index) * self.kind.slot_len..]).next();
        Some((index, name == UNKNOWN || slot.as_deref() == Some(name)))
    }

    /// Two names that would be spelt alike are told apart by `~2`, `~3` and so on.
    fn add(&mut self, name: &str) -> Option<u16> {
        let index =
            u16::try_from(self.slots.len() / self.kind.slot_len).ok().filter(|&index| index < u16::MAX)?;
        let (spelt, room) = (NameFile::spell(name), self.kind.slot_len - 1);
        let slot = |mark: String| {
            [spelt[..spelt.len().min(room - mark.len())].trim_ascii_end(), mark.as_bytes()].concat()
        };
        let is_free = |slot: &Vec<u8>| {
            !self.indexes.contains_key(&*decode(slot)) && (name == UNKNOWN || !is_unknown(&decode(slot)))
        };
        let marks = (2..10).chain(u32::from(index) + 10..).map(|copy| format!("~{copy}"));
        let mut slot = [String::new()].into_iter().chain(marks).map(slot).find(is_free)?;
        let text = decode(&slot).into_owned();
        self.indexes.extend([(name.to_owned(), index), (text.clone(), index)]);
        self.added.extend((name != UNKNOWN).then(|| (name.to_owned(), (text != name).then_some(text))));
        slot.resize(self.kind.slot_len, 0);
        self.slots.extend(slot);
        Some(index)
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let note = |what: &str, names: Vec<String>| {
            let (count, more) =
                (plural(names.len() as u64, self.kind.noun), if names.len() > 5 { "; and more" } else { "" });
            (!names.is_empty())
                .then(|| format!("{count} {what}: {}{more}", names[..names.len().min(5)].join("; ")))
        };
        let added = self.added.iter().filter(|_| self.is_adopted).map(|(name, _)| quoted(name.as_bytes()));
        let changed = self.added.iter().filter_map(|(name, slot)| {
            Some(format!("{} as {}", quoted(name.as_bytes()), quoted(slot.as_ref()?.as_bytes())))
        });
        note("added after those of the folder's name file", added.collect())
            .into_iter()
            .chain(note("cut or respelt to fit", changed.collect()))
    }

    pub fn to_file(&self) -> Companion {
        let header = Header { names: (self.slots.len() / self.kind.slot_len) as u16, ..Header::default() };
        let bytes = [&header.write(), &self.slots[..]].concat();
        Companion {
            usual_stem: "WTHOR",
            extension: self.kind.extension,
            bytes,
            holds: self.is_used.then_some(Loss::Names),
            is_extended: self.is_adopted && !self.added.is_empty(),
        }
    }
}
