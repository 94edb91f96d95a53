//! What a format must provide in order to be written.

use std::io::{self, Write};

use super::canonical::Canonical;
use super::loss::{Loss, Losses};
use crate::games::{Layout, Notation};

/// How much of a canonical record a writer looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The main line as one text, after its start position if that is unusual.
    Transcript,
    /// The main line as one text.
    Run,
    /// The moves of the main line, one by one.
    Moves,
    /// Every move and annotation.
    Tree,
}

/// Writes what opens a file, given the tags that were asked for by name.
pub type WriteHeader = fn(&[String], &mut Vec<u8>);

#[derive(Clone, Copy)]
pub struct Writing {
    pub depth: Depth,
    pub layout: Layout,
    /// The notation for chess, unless another is asked for.
    pub notation: Notation,
    /// Whether another may be asked for.
    pub takes_notation: bool,
    pub header: Option<WriteHeader>,
    /// What stands between two records.
    pub separator: &'static str,
    /// Writes a record and says what was lost, or says why it cannot be written at all.
    pub write: fn(&Canonical, &mut Vec<u8>) -> Result<Losses, String>,
    /// For a format whose records depend on one another: what turns `write`'s output into a file.
    pub packer: Option<fn() -> Box<dyn Packer>>,
}

impl Writing {
    /// The plainest way of writing, to be finished with struct update syntax.
    pub const fn of(depth: Depth, write: fn(&Canonical, &mut Vec<u8>) -> Result<Losses, String>) -> Writing {
        let (layout, notation) = (Layout::Alone, Notation::Uci);
        Writing {
            depth,
            layout,
            notation,
            takes_notation: false,
            header: None,
            separator: "",
            write,
            packer: None,
        }
    }
}

/// A file that belongs beside the output.
pub struct Companion {
    /// The name that other programs look for.
    pub usual_stem: &'static str,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
    /// What is lost if there is nowhere to put it.
    pub holds: Option<Loss>,
}

pub trait Packer: Send {
    fn push(&mut self, record: &[u8]) -> io::Result<Losses>;

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<Vec<Companion>>;
}
