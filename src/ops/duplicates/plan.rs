//! The records that are to be dropped, and the list of them.

use std::io;

use super::cannot_shelve;
use super::fingerprint::{Fingerprint, WrittenNames};
use crate::ops::identity::Digest;
use crate::read::Shelf;
use crate::read::Source;
use crate::table::ColumnType::{Integer, Text};
use crate::table::{Cells, Column, ColumnType, Encoding, Table};
use crate::write::files::{Destination, OutputError, TableFile, Uncommitted};

/// The columns of the list of dropped records.
const LIST_COLUMNS: [(&str, ColumnType); 10] = [
    ("file", Text),
    ("record", Integer),
    ("kept_file", Text),
    ("kept_record", Integer),
    ("white", Text),
    ("black", Text),
    ("date", Text),
    ("kept_white", Text),
    ("kept_black", Text),
    ("kept_date", Text),
];

/// The records that are to be dropped, each with the one that is kept in its place.
pub struct DropPlan {
    /// Every record, in input order.
    records: Vec<Fingerprint>,
    /// For each record, the index of the one that is kept in its place. That is its own unless it is dropped.
    pub(super) kept_in_place: Vec<u32>,
    /// The [`WrittenNames`] of each record, as JSON, if the search took them.
    names: Shelf,
    /// The index after that of the last record which was asked about.
    next: usize,
}

impl DropPlan {
    pub(super) fn new(records: Vec<Fingerprint>, kept_in_place: Vec<u32>, names: Shelf) -> DropPlan {
        DropPlan { records, kept_in_place, names, next: 0 }
    }

    /// Returns the digest of the record that is kept in this one's place, if this one is dropped.
    ///
    /// The records must be asked about in input order. Some may be passed over, as those that cannot be written are.
    pub(super) fn replacement(&mut self, source: &Source, number: u64) -> Option<Digest> {
        let is_asked_about = |record: &Fingerprint| record.number == number && record.file == source.name;
        let index = self.next + self.records[self.next..].iter().position(is_asked_about)?;
        self.next = index + 1;
        let kept = self.kept_instead_of(index)?;
        Some(self.records[kept].digest)
    }

    fn kept_instead_of(&self, index: usize) -> Option<usize> {
        let kept = self.kept_in_place[index] as usize;
        (kept != index).then_some(kept)
    }

    /// Writes CSV with a row for each dropped record, beside the one that is kept. The search must have taken names.
    pub(super) fn write_list(mut self, out: Destination) -> Result<Uncommitted, OutputError> {
        let table = Table { columns: Column::all(&LIST_COLUMNS), encoding: Encoding::Csv };
        let mut file = TableFile::new(table, out)?;
        for dropped in 0..self.records.len() {
            let Some(kept) = self.kept_instead_of(dropped) else { continue };
            let dropped_names = self.names_in(dropped).map_err(cannot_shelve)?;
            let kept_names = self.names_in(kept).map_err(cannot_shelve)?;
            file.push(|row| {
                add_place(row, &self.records[dropped]);
                add_place(row, &self.records[kept]);
                add_names(row, &dropped_names);
                add_names(row, &kept_names);
            })?;
        }
        file.finish()
    }

    fn names_in(&mut self, index: usize) -> io::Result<WrittenNames> {
        Ok(serde_json::from_slice(&self.names.get(index)?)?)
    }
}

fn add_place(row: &mut Cells, record: &Fingerprint) {
    row.text(Some(&record.file));
    row.integer(Some(record.number));
}

fn add_names(row: &mut Cells, names: &WrittenNames) {
    row.text(names.white.as_deref());
    row.text(names.black.as_deref());
    row.text(names.date.as_deref());
}
