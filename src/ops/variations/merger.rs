//! Records, grouped by their starts, and written as one record for each.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::agreement::Differences;
use super::merged_record::{Citations, MergedRecord};
use crate::games::{Game, with_game};
use crate::ops::identity::{Digest, position_digest};
use crate::ops::lichess_study::ChapterSize;
use crate::read::OwnedRecord;
use crate::text::{changed_nothing, plural};
use crate::write::files::{Lossy, OutputError, Pushed, RecordFiles};

/// This ends each refusal of a merged record that is too large.
const ADVICE: &str = "select fewer records, or cut them with --truncate or --strip";

/// Takes records, and at the end writes one for each start, in the order in which the starts first came.
pub struct Merger {
    citations: Citations,
    groups: Vec<Group>,
    /// The index of each start's group.
    by_start: HashMap<Start, usize>,
    record_count: u64,
}

/// A position that records begin in, whatever its move counters.
#[derive(PartialEq, Eq, Hash)]
struct Start {
    position: Digest,
    /// A game of Chess960 may begin as chess does.
    variant: Option<&'static str>,
}

/// The records of one start.
struct Group {
    first: OwnedRecord,
    /// A record that is alone with its start is written as it is.
    merged: Option<Box<MergedRecord>>,
}

impl Merger {
    pub fn new(citations: Citations) -> Merger {
        Merger { citations, groups: Vec::new(), by_start: HashMap::new(), record_count: 0 }
    }

    /// Takes the next valid record. It fails as soon as a merged record is sure to be past a limit.
    pub fn add(&mut self, record: OwnedRecord) -> Result<(), OutputError> {
        self.record_count += 1;
        let start = with_game!(record.game(), G => start_of::<G>(&record));
        let index = match self.by_start.entry(start) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                new.insert(self.groups.len());
                self.groups.push(Group { first: record, merged: None });
                return Ok(());
            }
        };
        let Group { first, merged } = &mut self.groups[index];
        let merged = merged.get_or_insert_with(|| Box::new(MergedRecord::new(first)));
        merged.add(&record).map_err(|limit| {
            let place = record.place().record_name();
            OutputError::refused(format!("with {place}, the merged record would be past {limit}; {ADVICE}"))
        })
    }

    /// Writes the merged records, and adds to `notes` what became of their tags.
    pub fn finish(self, files: &mut RecordFiles, notes: &mut Vec<String>) -> Result<(), OutputError> {
        let differences = self.differences();
        if files.lossy() == Lossy::Refuse
            && let Some(lost) = differences.describe()
        {
            return Err(OutputError::refused(format!("--lossless: the records to merge differ in {lost}")));
        }
        let mut new_notes = self.notes(&differences);
        let mut study_warnings = Vec::new();
        for group in self.groups {
            study_warnings.extend(group.write(self.citations, files)?);
        }
        // One warning says enough.
        new_notes.extend(study_warnings.into_iter().next());
        notes.append(&mut new_notes);
        Ok(())
    }

    fn merged_records(&self) -> impl Iterator<Item = &MergedRecord> {
        self.groups.iter().filter_map(|group| group.merged.as_deref())
    }

    fn differences(&self) -> Differences {
        let mut differences = Differences::default();
        for merged in self.merged_records() {
            differences.add(merged.differences());
        }
        differences
    }

    fn notes(&self, differences: &Differences) -> Vec<String> {
        let merged_count = self.groups.len() as u64;
        if self.record_count == 0 {
            return Vec::new();
        }
        if merged_count == self.record_count {
            return vec![changed_nothing("--variations merge", "no two records share a start")];
        }
        let merged = format!("merged {} into {merged_count}", plural(self.record_count, "record"));
        let mut notes = match differences.describe() {
            Some(lost) => vec![merged, format!("merging left out what the records differ in: {lost}")],
            None => vec![format!("{merged}, which lost none of their tags")],
        };
        if self.citations == Citations::Added && differences.are_in_citations() {
            notes.push("a comment at the end of each line names the first record that ends there".to_owned());
        }
        let contested_moves: u64 = self.merged_records().map(MergedRecord::contested_moves).sum();
        if contested_moves > 0 {
            notes.push(format!(
                "several records give their own clocks, evaluations or verdicts for {}, and all are kept; \
                 --strip clocks,evals,glyphs removes them",
                plural(contested_moves, "move")
            ));
        }
        notes
    }
}

impl Group {
    /// Writes the group's one record, and returns a warning if that was merged past the size of a Lichess chapter.
    fn write(self, citations: Citations, files: &mut RecordFiles) -> Result<Option<String>, OutputError> {
        let mut record = self.first;
        let merged_moves = self.merged.map(|merged| merged.store_in(&mut record, citations));
        match files.push_whole(&record)? {
            Pushed::Bytes(bytes) => {
                let size = merged_moves.map(|moves| ChapterSize { moves, bytes });
                Ok(size.and_then(|size| size.warning(record.game(), files.format())))
            }
            Pushed::Refused(why) => {
                Err(OutputError::refused(format!("the merged record cannot be written: {why}; {ADVICE}")))
            }
        }
    }
}

fn start_of<G: Game>(record: &OwnedRecord) -> Start {
    let start = &record.as_game::<G>().replay.line.start;
    Start { position: position_digest::<G>(start, &mut Vec::new()), variant: G::variant(start) }
}
