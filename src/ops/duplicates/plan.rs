//! The choice among duplicates, made once all the records are known.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::fingerprint::{Fingerprint, Likeness};
use crate::ops::identity::{Digest, UndatedDigest};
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

/// The copy that is kept of a set of duplicates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    First,
    /// The longest copy is kept, and of those the most annotated.
    Best,
}

/// The records that are to be dropped, each with the one that is kept in its place.
pub struct DropPlan {
    /// Every record, in input order.
    records: Vec<Fingerprint>,
    /// For each record that is dropped, the index of the one that is kept in its place.
    replacements: Vec<Option<usize>>,
    /// The index after that of the last record which was asked about.
    next: usize,
}

impl DropPlan {
    pub fn new(records: Vec<Fingerprint>, keep: Keep) -> DropPlan {
        let mut replacements = vec![None; records.len()];
        let mut kept = KeptRecords::default();
        for index in order_of_preference(&records, keep) {
            replacements[index] = kept.copy_of(&records[index]);
            if replacements[index].is_none() {
                kept.add(index, &records[index]);
            }
        }
        DropPlan { records, replacements, next: 0 }
    }

    /// Returns the digest of the record that is kept in this one's place, if this one is dropped.
    ///
    /// The records must be asked about in input order. Some may be passed over, as those that cannot be written are.
    pub(super) fn replacement(&mut self, source: &Source, number: u64) -> Option<Digest> {
        let is_asked_about = |record: &Fingerprint| record.number == number && record.file == source.name;
        let index = self.next + self.records[self.next..].iter().position(is_asked_about)?;
        self.next = index + 1;
        let kept = self.replacements[index]?;
        Some(self.records[kept].digest)
    }

    /// Writes CSV with a row for each dropped record, beside the one that is kept.
    pub(super) fn write_list(&self, out: Destination) -> Result<Uncommitted, OutputError> {
        let table = Table { columns: Column::all(&LIST_COLUMNS), encoding: Encoding::Csv };
        let mut file = TableFile::new(table, out)?;
        for (dropped, &replacement) in self.records.iter().zip(&self.replacements) {
            if let Some(kept) = replacement {
                file.push(|row| fill_list_row(row, dropped, &self.records[kept]))?;
            }
        }
        file.finish()
    }
}

fn fill_list_row(row: &mut Cells, dropped: &Fingerprint, kept: &Fingerprint) {
    for record in [dropped, kept] {
        row.text(Some(&record.file));
        row.integer(Some(record.number));
    }
    for record in [dropped, kept] {
        row.text(record.heading.white.as_deref());
        row.text(record.heading.black.as_deref());
        row.text(record.heading.date.as_deref());
    }
}

/// Returns the indexes of the records, with those that should rather be kept first. Equals stay in input order.
fn order_of_preference(records: &[Fingerprint], keep: Keep) -> Vec<usize> {
    let mut order = Vec::from_iter(0..records.len());
    order.sort_by_key(|&index| {
        let record = &records[index];
        let annotations = if keep == Keep::Best { record.annotations } else { 0 };
        // The length always counts, because a record can only give way to one that is at least as long.
        Reverse((record.plies, annotations))
    });
    order
}

/// The indexes of the records that are kept so far, arranged for finding copies of them.
#[derive(Default)]
struct KeptRecords<'a> {
    by_digest: HashMap<UndatedDigest, usize>,
    by_group: HashMap<Digest, Vec<KeptLikeness<'a>>>,
}

struct KeptLikeness<'a> {
    index: usize,
    likeness: &'a Likeness,
}

impl<'a> KeptRecords<'a> {
    /// Returns the index of a kept record that this one duplicates, exactly or else nearly.
    fn copy_of(&self, record: &Fingerprint) -> Option<usize> {
        if let Some(&index) = self.by_digest.get(&UndatedDigest(record.digest)) {
            return Some(index);
        }
        let likeness = record.likeness.as_deref()?;
        let group = self.by_group.get(&likeness.group)?;
        let holder = group.iter().find(|kept| likeness.is_within(kept.likeness))?;
        Some(holder.index)
    }

    fn add(&mut self, index: usize, record: &'a Fingerprint) {
        self.by_digest.insert(UndatedDigest(record.digest), index);
        if let Some(likeness) = record.likeness.as_deref() {
            self.by_group.entry(likeness.group).or_default().push(KeptLikeness { index, likeness });
        }
    }
}
