//! The names of the files that records are split into.

use std::collections::HashSet;
use std::num::NonZeroU64;

/// The most bytes of a label that go into a name.
const LONGEST: usize = 100;

pub enum Naming {
    /// A file for each label. The records come label by label.
    ByLabel { last: Option<(String, String)>, taken: HashSet<String> },
    /// A file for each so many records.
    ByCount { each: NonZeroU64, written: u64 },
}

/// A name that is one ordinary file on any system, whatever the label says.
fn plain_name(label: &str) -> String {
    let is_kept = |symbol: char| symbol.is_alphanumeric() || " -,+='()".contains(symbol);
    let name = String::from_iter(
        label
            .char_indices()
            .take_while(|&(at, _)| at < LONGEST)
            .map(|(_, symbol)| if is_kept(symbol) { symbol } else { '_' }),
    );
    let name = name.trim_matches([' ', '-']);
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .iter()
        .any(|device| name.trim_end_matches(char::is_numeric).eq_ignore_ascii_case(device));
    if name.is_empty() { "unknown".to_owned() } else { format!("{name}{}", if is_device { "_" } else { "" }) }
}

impl Naming {
    pub fn by_label() -> Naming {
        Naming::ByLabel { last: None, taken: HashSet::new() }
    }

    /// The stem of the file for the next record.
    pub fn next(&mut self, label: &str) -> String {
        match self {
            Naming::ByCount { each, written } => {
                format!("part-{:06}", std::mem::replace(written, *written + 1) / *each + 1)
            }
            Naming::ByLabel { last: Some((known, stem)), .. } if known == label => stem.clone(),
            Naming::ByLabel { last, taken } => {
                // Some file systems ignore case. Numbering by the count keeps many alike labels quick.
                let mut stem = plain_name(label);
                if !taken.insert(stem.to_lowercase()) {
                    stem = format!("{stem}~{}", taken.len() + 1);
                    taken.insert(stem.to_lowercase());
                }
                last.insert((label.to_owned(), stem)).1.clone()
            }
        }
    }
}
