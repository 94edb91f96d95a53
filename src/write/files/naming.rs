//! The names of the files that records are split into.

use std::collections::HashSet;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::sync::Arc;

use crate::read::Source;
use crate::write::EncodedRecord;

/// About the most bytes of a label that go into a name.
const LONGEST_LABEL: usize = 100;

/// Windows keeps these names for devices, some of them with a number after.
const DEVICE_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The way in which records are split into files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Each input gets a file, which is named after it.
    PerInput,
    /// Each record gets a file, which is named after its input and its number.
    PerRecord,
    /// Each so many records get a numbered file.
    Every(NonZeroU64),
    /// Each label gets a file, which is named after it. The records must come label by label.
    PerLabel,
}

/// Decides, record by record, where a new file begins and what it is called.
pub struct Naming {
    split: Split,
    record_count: u64,
    last_source: Option<Arc<Source>>,
    last_number: u64,
    /// The number of records in a row that have had the last one's source and number.
    line_count: u64,
    last_label: Option<String>,
    /// The stems that labels have been given. They are in lower case, because some file systems ignore case.
    taken_stems: HashSet<String>,
}

impl Naming {
    pub fn new(split: Split) -> Naming {
        Naming {
            split,
            record_count: 0,
            last_source: None,
            last_number: 0,
            line_count: 0,
            last_label: None,
            taken_stems: HashSet::new(),
        }
    }

    pub fn split(&self) -> Split {
        self.split
    }

    /// Returns the stem of the file that the next record begins, or `None` if it joins the record before.
    pub fn new_stem(&mut self, record: &EncodedRecord, label: &str) -> Option<PathBuf> {
        let records_before = self.record_count;
        self.record_count += 1;
        match self.split {
            Split::PerInput => self.stem_of_new_input(record.source),
            Split::PerRecord => Some(self.stem_of_record(record)),
            Split::Every(each) if records_before % each == 0 => {
                Some(format!("part-{:06}", records_before / each + 1).into())
            }
            Split::Every(_) => None,
            Split::PerLabel => self.stem_of_new_label(label),
        }
    }

    /// Names a file after its record. The second line of a record that was split gets `-2`, and so on.
    fn stem_of_record(&mut self, record: &EncodedRecord) -> PathBuf {
        let is_new_input = self.stem_of_new_input(record.source).is_some();
        let is_new_record = is_new_input || record.number != self.last_number;
        self.last_number = record.number;
        self.line_count = if is_new_record { 1 } else { self.line_count + 1 };

        let mut stem = record.source.relative.with_extension("").into_os_string();
        stem.push(format!("-{:06}", record.number));
        if self.line_count > 1 {
            stem.push(format!("-{}", self.line_count));
        }
        stem.into()
    }

    fn stem_of_new_input(&mut self, source: &Arc<Source>) -> Option<PathBuf> {
        if self.last_source.as_ref().is_some_and(|last| Arc::ptr_eq(last, source)) {
            return None;
        }
        self.last_source = Some(source.clone());
        Some(source.relative.with_extension(""))
    }

    fn stem_of_new_label(&mut self, label: &str) -> Option<PathBuf> {
        if self.last_label.as_deref() == Some(label) {
            return None;
        }
        self.last_label = Some(label.to_owned());
        let mut stem = plain_name(label);
        if self.taken_stems.contains(&stem.to_lowercase()) {
            // The count of all stems is a number that none has had, so many alike labels need no search for one.
            stem = format!("{stem}~{}", self.taken_stems.len() + 1);
        }
        self.taken_stems.insert(stem.to_lowercase());
        Some(stem.into())
    }
}

/// Returns a name that is one ordinary file on any system, whatever the label says.
pub fn plain_name(label: &str) -> String {
    let mut name = String::new();
    for (offset, character) in label.char_indices() {
        if offset >= LONGEST_LABEL {
            break;
        }
        let is_safe = character.is_alphanumeric() || " -,+='()".contains(character);
        name.push(if is_safe { character } else { '_' });
    }
    match name.trim_matches([' ', '-']) {
        "" => "unknown".to_owned(),
        name if is_device(name) => format!("{name}_"),
        name => name.to_owned(),
    }
}

fn is_device(name: &str) -> bool {
    let without_number = name.trim_end_matches(char::is_numeric);
    DEVICE_NAMES.iter().any(|device| without_number.eq_ignore_ascii_case(device))
}
