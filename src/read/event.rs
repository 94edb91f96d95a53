//! The things that happen to files, as opposed to records.

use std::sync::Arc;
use std::{fmt, io};

use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A file was recognised. Its records follow.
    Opened,
    /// A file in a directory or an archive holds no records.
    Skipped,
    Note,
    /// A note that some of a file's bytes could not be decoded.
    Garbled,
    /// A note that holds for the other such files of its folder too.
    FolderNote,
    /// A file is missing, unreadable, cut short or not recognised.
    Failed,
}

impl EventKind {
    /// Returns an event of this kind about a file.
    pub fn of(self, file: &Arc<str>, message: impl Into<String>) -> Event {
        Event { kind: self, file: file.clone(), message: message.into(), cause: None }
    }
}

#[derive(Clone, Debug)]
pub struct Event {
    pub kind: EventKind,
    pub file: Arc<str>,
    pub message: String,
    pub cause: Option<Arc<io::Error>>,
}

impl Event {
    /// Returns a failure in the system's own words, without their error number.
    pub fn unreadable(file: &Arc<str>, error: io::Error) -> Event {
        let in_full = error.to_string();
        let reason = in_full.split(" (os error").next().unwrap_or_default();
        Event::failed(file, reason.to_lowercase(), error)
    }

    pub fn failed(file: &Arc<str>, message: String, cause: io::Error) -> Event {
        Event { cause: Some(Arc::new(cause)), ..EventKind::Failed.of(file, message) }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", printable(&self.file), printable(&self.message))
    }
}
