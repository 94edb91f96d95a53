//! Formats, by name.

use crate::formats;

/// A record format, such as `pgn` or `compact`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(pub(super) &'static formats::Format);

impl Format {
    /// The format of this name, in any case.
    pub fn from_name(name: &str) -> Option<Format> {
        formats::named(name).map(Format)
    }

    /// Every format, in order of name.
    pub fn all() -> impl Iterator<Item = Format> {
        formats::all().into_iter().map(Format)
    }

    /// The name, as `--from` and `--to` take it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Whether a [`Writer`](crate::Writer) can write it.
    pub fn is_writable(self) -> bool {
        self.0.writing.is_some()
    }
}
