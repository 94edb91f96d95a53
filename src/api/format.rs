//! Formats, by name.

use crate::formats::{self, by_name};

/// A record format, such as `pgn` or `compact`.
///
/// ```
/// use kifu::Format;
///
/// assert_eq!(Format::from_name("PGN"), Some(Format::PGN));
/// assert!(Format::PGN.is_writable() && !Format::LOGISTELLO.is_writable());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format(pub(super) &'static formats::Format);

impl Format {
    /// The moves of one record on each line.
    pub const COMPACT: Format = Format(&by_name::COMPACT);
    /// A table with a record in each row.
    pub const CSV: Format = Format(&by_name::CSV);
    /// A board of Othello, drawn in text.
    pub const DIAGRAM: Format = Format(&by_name::DIAGRAM);
    /// Chess positions, one on each line.
    pub const EPD: Format = Format(&by_name::EPD);
    /// The Generic Game Format, for Othello.
    pub const GGF: Format = Format(&by_name::GGF);
    /// A grid of Othello's move numbers.
    pub const GRID: Format = Format(&by_name::GRID);
    /// JSON Lines, with a record on each line.
    pub const JSONL: Format = Format(&by_name::JSONL);
    /// One move on each line, as in a `.record` file.
    pub const LINES: Format = Format(&by_name::LINES);
    /// Logistello's lists of games.
    pub const LOGISTELLO: Format = Format(&by_name::LOGISTELLO);
    /// A NumPy array of Othello's moves.
    pub const NPY: Format = Format(&by_name::NPY);
    /// Othello's moves as numbers.
    pub const NUMBERS: Format = Format(&by_name::NUMBERS);
    /// Othello positions, one on each line.
    pub const OBF: Format = Format(&by_name::OBF);
    /// A list of Othello's openings.
    pub const OPENINGS: Format = Format(&by_name::OPENINGS);
    /// Portable Game Notation.
    pub const PGN: Format = Format(&by_name::PGN);
    /// The Smart Game Format, for Othello.
    pub const SGF: Format = Format(&by_name::SGF);
    /// The episodes of TCG's framework for 2048.
    pub const TCG: Format = Format(&by_name::TCG);
    /// The replays of 2048verse.
    pub const VERSE: Format = Format(&by_name::VERSE);
    /// The binary format of the French Othello federation's base.
    pub const WTHOR: Format = Format(&by_name::WTHOR);

    /// Returns the format of this name, in any case.
    pub fn from_name(name: &str) -> Option<Format> {
        formats::named(name).map(Format)
    }

    /// Returns every format, in order of name.
    pub fn all() -> impl Iterator<Item = Format> {
        formats::all().into_iter().map(Format)
    }

    /// Returns the name, as `--from` and `--to` take it.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// Says whether a [`Writer`](crate::Writer) can write it.
    pub fn is_writable(self) -> bool {
        self.0.writing.is_some()
    }
}
