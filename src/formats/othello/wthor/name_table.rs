//! The names of a file that is being written, each of which is given a slot and so an index.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::close_names::notes_on_close_names;
use super::header::{HEADER_LEN, Header};
use super::names::{NameFile, name_in_slot};
use crate::formats::{Companion, Loss};
use crate::text::{decode, plural, quoted};

/// The name of an unknown player in the federation's base.
const UNKNOWN: &str = "???";
/// The header counts the names in 16 bits.
const MOST_SLOTS: usize = u16::MAX as usize;
/// A note lists at most this many names.
const NAMES_IN_NOTE: usize = 5;

/// Says whether a name stands for one that is not known. kifu 0.1 wrote a single question mark.
fn is_unknown(name: &str) -> bool {
    matches!(name, UNKNOWN | "?" | "")
}

/// Returns the name under which a name is looked up, which is the same for all that are unknown.
fn lookup_key(name: &str) -> &str {
    // A slot does not keep blanks at the end of a name.
    let name = name.trim_end();
    if is_unknown(name) { UNKNOWN } else { name }
}

/// The slot that a name has been given.
pub struct NameSlot {
    pub index: u16,
    /// Whether the slot holds the name exactly, and not cut or respelt.
    pub is_exact: bool,
}

struct AddedName {
    full: String,
    in_slot: String,
}

/// The names that were adopted from a file beside the output, and then the new ones.
pub struct NameTable {
    kind: NameFile,
    slots: Vec<u8>,
    /// The index of each name in full, and of the text of each slot.
    indexes: HashMap<String, u16>,
    /// The known names that were given new slots.
    added: Vec<AddedName>,
    is_adopted: bool,
    /// The number of slots that came from the adopted file.
    adopted_slots: usize,
    /// Whether any game has a name that is known.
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
            adopted_slots: 0,
            is_used: false,
        }
    }

    /// Starts from a file's names, if it has all the names adopted so far at the same indexes.
    pub fn adopt(&mut self, extension: &str, file: &[u8]) {
        let body = file.get(HEADER_LEN..).unwrap_or_default();
        let slot_count = (body.len() / self.kind.slot_len).min(MOST_SLOTS);
        let slots = &body[..slot_count * self.kind.slot_len];
        if !extension.eq_ignore_ascii_case(self.kind.extension) || !slots.starts_with(&self.slots) {
            return;
        }
        self.slots = slots.to_vec();
        self.is_adopted = true;
        self.adopted_slots = slot_count;
        for (index, name) in self.kind.names(slots).enumerate() {
            self.indexes.entry(lookup_key(&name).to_owned()).or_insert(index as u16);
        }
    }

    /// Adds the names that an earlier file added, so that each has the same slot, even if it was cut to fit.
    pub fn take_over(&mut self, earlier: &Companion) {
        if earlier.extension == self.kind.extension {
            for name in &earlier.added {
                self.slot_of(name);
            }
        }
    }

    /// Returns the slot of a name, which is added if it is new. Returns `None` if it is new and the file is full.
    pub fn slot_of(&mut self, written: &str) -> Option<NameSlot> {
        let name = lookup_key(written);
        self.is_used |= name != UNKNOWN;
        // The first slot of a new file is that of the unknown name.
        if self.slots.is_empty() {
            self.add(UNKNOWN);
        }
        let index = match self.indexes.get(name).or_else(|| self.indexes.get(name.trim_start())) {
            Some(&index) => index,
            None => self.add(name)?,
        };
        let start = usize::from(index) * self.kind.slot_len;
        let is_exact =
            name == UNKNOWN || name_in_slot(&self.slots[start..start + self.kind.slot_len]) == written;
        Some(NameSlot { index, is_exact })
    }

    fn slot_count(&self) -> usize {
        self.slots.len() / self.kind.slot_len
    }

    /// Gives a name the next slot and returns its index, unless the file is full.
    fn add(&mut self, name: &str) -> Option<u16> {
        if self.slot_count() >= MOST_SLOTS {
            return None;
        }
        let index = self.slot_count() as u16;
        let mut slot = self.unique_spelling(name, index)?;
        let in_slot = decode(&slot).into_owned();
        self.indexes.insert(name.to_owned(), index);
        self.indexes.insert(in_slot.clone(), index);
        if name != UNKNOWN {
            self.added.push(AddedName { full: name.to_owned(), in_slot });
        }
        slot.resize(self.kind.slot_len, 0);
        self.slots.extend(slot);
        Some(index)
    }

    /// Spells a name to fit a slot. Names that would be spelt alike are told apart by `~2`, `~3` and so on.
    fn unique_spelling(&self, name: &str, index: u16) -> Option<Vec<u8>> {
        let spelt = to_latin1(name);
        let unmarked = self.cut_to_fit(&spelt, "");
        if self.is_free_for(name, &unmarked) {
            return Some(unmarked);
        }
        // After `~9` the marks go on from the index, so that many alike names do not each try all the earlier marks.
        let numbers = (2..10).chain(u32::from(index) + 10..);
        let mut marked = numbers.map(|number| self.cut_to_fit(&spelt, &format!("~{number}")));
        marked.find(|spelling| self.is_free_for(name, spelling))
    }

    /// Returns as much of a name as fits in a slot before `mark`, and then the mark.
    fn cut_to_fit(&self, name: &[u8], mark: &str) -> Vec<u8> {
        let room = self.kind.slot_len - 1 - mark.len();
        let kept = name[..name.len().min(room)].trim_ascii_end();
        [kept, mark.as_bytes()].concat()
    }

    /// Says whether a spelling is not taken, and would not make a known name look unknown.
    fn is_free_for(&self, name: &str, spelling: &[u8]) -> bool {
        let text = decode(spelling);
        !self.indexes.contains_key(text.as_ref()) && (name == UNKNOWN || !is_unknown(&text))
    }

    /// Returns notes on the names that were added to an adopted file, and on those that were changed.
    fn notes(&self) -> Vec<String> {
        let mut appended = Vec::new();
        let mut changed = Vec::new();
        for name in &self.added {
            let full = quoted(name.full.as_bytes());
            if name.in_slot != name.full {
                changed.push(format!("{full} as {}", quoted(name.in_slot.as_bytes())));
            }
            if self.is_adopted {
                appended.push(full);
            }
        }
        let mut notes = Vec::new();
        if !appended.is_empty() {
            notes.push(self.note("added after those of the folder's name file", &appended));
        }
        if !changed.is_empty() {
            notes.push(self.note("cut or respelt to fit", &changed));
        }
        if self.is_adopted && !self.added.is_empty() {
            let adopted = Vec::from_iter(self.kind.names(&self.slots).take(self.adopted_slots));
            let added = Vec::from_iter(self.added.iter().map(|name| name.full.clone()));
            notes.extend(notes_on_close_names(self.kind, &adopted, &added));
        }
        notes
    }

    fn note(&self, happening: &str, names: &[String]) -> String {
        let count = plural(names.len() as u64, self.kind.noun);
        let listed = names[..names.len().min(NAMES_IN_NOTE)].join("; ");
        let more = if names.len() > NAMES_IN_NOTE { "; and more" } else { "" };
        format!("{count} {happening}: {listed}{more}")
    }

    pub fn to_file(&self) -> Companion {
        let header = Header { names: self.slot_count() as u16, ..Header::default() };
        Companion {
            usual_stem: "WTHOR",
            extension: self.kind.extension,
            bytes: [&header.to_bytes(), &self.slots[..]].concat(),
            holds: self.is_used.then_some(Loss::Names),
            added: self.added.iter().map(|name| name.full.clone()).collect(),
            notes: self.notes(),
        }
    }
}

/// Spells a name in Latin-1, with a plain letter for an accented one that Latin-1 lacks, and `?` for anything else.
fn to_latin1(name: &str) -> Vec<u8> {
    let mut spelt = Vec::new();
    for character in name.trim_end().chars() {
        let unaccented = || latin1_byte(character.nfkd().next()?);
        spelt.push(latin1_byte(character).or_else(unaccented).unwrap_or(b'?'));
    }
    spelt
}

fn latin1_byte(character: char) -> Option<u8> {
    if character.is_control() { None } else { u8::try_from(character).ok() }
}
