//! Output that is complete, and waits for the run to end well.

use super::cleanup::uninterrupted;
use super::error::{OrFail, Result};

/// Files that are complete but not yet renamed into place. Dropping them leaves the old ones.
#[derive(Default)]
#[must_use]
pub struct Uncommitted(Vec<PendingOutput>);

/// One file, or one tree of files.
struct PendingOutput {
    name: String,
    commit: Box<dyn FnOnce() -> Result<()>>,
}

impl Uncommitted {
    /// Holds one output, which `commit` puts in its place.
    pub(super) fn of(name: String, commit: impl FnOnce() -> Result<()> + 'static) -> Uncommitted {
        Uncommitted(vec![PendingOutput { name, commit: Box::new(commit) }])
    }

    /// Adds outputs that are to be committed after these.
    pub fn and(mut self, later: Uncommitted) -> Uncommitted {
        self.0.extend(later.0);
        self
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|output| output.name.as_str())
    }

    /// Puts each output in its place, and stops at the first that fails. A signal lets all be placed, or none.
    pub fn commit(self) -> Result<()> {
        uninterrupted(|| {
            for PendingOutput { name, commit } in self.0 {
                commit().or_cannot_write(&name)?;
            }
            Ok(())
        })
    }
}
