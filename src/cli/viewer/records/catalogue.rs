//! The records that the list and the viewer show, wherever they come from.

use std::io;

use super::listed_record::ListedRecord;
use crate::games::Symmetry;
use crate::read::OwnedRecord;

/// Records that are listed only as far as they are looked at.
pub trait Catalogue {
    /// Says which records these are, in words that follow "12 records".
    fn description(&self) -> String;

    /// Returns the records that are listed so far.
    fn rows(&self) -> &[ListedRecord];

    fn is_complete(&self) -> bool;

    /// Lists a few more records.
    fn read_on(&mut self) -> io::Result<()>;

    fn open(&mut self, row: usize) -> io::Result<Opened>;

    /// Lists the records anew, as far as they were listed, because an input has been saved to.
    fn read_again(&mut self) {}

    /// Names the screen that the list goes back to, if it was opened from one.
    fn way_back(&self) -> Option<&'static str> {
        None
    }
}

/// A record, and how the viewer is to begin with it.
pub struct Opened {
    pub record: OwnedRecord,
    /// The number of moves after which it is shown, if not from its start.
    pub ply: Option<usize>,
    /// The way in which its moves have been turned or mirrored.
    pub symmetry: Symmetry,
}
