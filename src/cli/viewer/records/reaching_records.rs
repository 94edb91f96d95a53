//! The records that reach a position of the explorer's tree.

use std::io;

use super::catalogue::{Catalogue, Opened};
use super::listed_record::ListedRecord;
use crate::games::with_game;
use crate::ops::edits::turn_othello;
use crate::ops::explore::ReachingRecord;
use crate::read::{OwnedRecord, Shelf};
use crate::text::thousands;

/// This many records are listed at a time.
const RECORDS_IN_STEP: usize = 256;

pub struct ReachingRecords<'a> {
    shelf: &'a mut Shelf,
    records: Vec<ReachingRecord>,
    rows: Vec<ListedRecord>,
}

impl<'a> ReachingRecords<'a> {
    pub fn new(shelf: &'a mut Shelf, records: Vec<ReachingRecord>) -> ReachingRecords<'a> {
        ReachingRecords { shelf, records, rows: Vec::new() }
    }

    /// Reads a record, and turns it so that it reaches the position as the tree shows it.
    fn turned(&mut self, row: usize) -> io::Result<OwnedRecord> {
        let reaching = &self.records[row];
        let mut record = reaching.shelved.read(self.shelf)?;
        turn_othello(&mut record, reaching.arrival.symmetry);
        Ok(record)
    }
}

impl Catalogue for ReachingRecords<'_> {
    fn description(&self) -> String {
        if self.is_complete() {
            "with this position".to_owned()
        } else {
            format!("of {} with this position", thousands(self.records.len() as u64))
        }
    }

    fn rows(&self) -> &[ListedRecord] {
        &self.rows
    }

    fn is_complete(&self) -> bool {
        self.rows.len() == self.records.len()
    }

    fn read_on(&mut self) -> io::Result<()> {
        for row in (self.rows.len()..self.records.len()).take(RECORDS_IN_STEP) {
            let record = self.turned(row)?;
            self.rows.push(with_game!(record.game(), G => ListedRecord::of(&record.as_game::<G>())));
        }
        Ok(())
    }

    fn open(&mut self, row: usize) -> io::Result<Opened> {
        let arrival = self.records[row].arrival;
        Ok(Opened { record: self.turned(row)?, ply: Some(arrival.ply), symmetry: arrival.symmetry })
    }

    fn way_back(&self) -> Option<&'static str> {
        Some("tree")
    }
}
