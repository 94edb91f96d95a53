//! The outcome of saving a record.

use std::path::{Path, PathBuf};

pub struct Saved {
    pub path: PathBuf,
    /// The notes on whatever the format could not hold.
    pub notes: Vec<String>,
    /// The things that were done with no question asked, and that the player must hear of.
    pub warnings: Vec<String>,
    pub has_changed_input: bool,
}

impl Saved {
    pub fn new(path: &Path, notes: Vec<String>) -> Saved {
        Saved { path: path.to_owned(), notes, warnings: Vec::new(), has_changed_input: false }
    }

    /// Returns the words that tell the player where the record went, with the warnings.
    pub fn message(&self) -> String {
        let mut parts = vec![format!("saved as {}", self.path.display())];
        parts.extend_from_slice(&self.warnings);
        parts.join("; ")
    }
}
