//! One record made of all those that share a start.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap};

use super::agreement::{Agreement, Differences, citation};
use super::merged_tree::MergedTree;
use crate::games::{Game, with_game};
use crate::ops::identity::{Digest, position_digest};
use crate::ops::lichess_study::ChapterSize;
use crate::read::OwnedRecord;
use crate::text::{changed_nothing, plural};
use crate::tree::{NodeId, Note};
use crate::write::files::{Lossy, OutputError, RecordFiles};

/// This ends each refusal of a merged record that is too large.
const ADVICE: &str = "select fewer records, or cut them with --truncate or --strip";

/// Takes records, and at the end writes one for each start, in the order in which the starts first came.
#[derive(Default)]
pub struct Merger {
    groups: Vec<Group>,
    /// The index of each start's group.
    by_start: HashMap<Digest, usize>,
    record_count: u64,
}

/// The records of one start.
struct Group {
    first: OwnedRecord,
    /// A record that is alone with its start is written as it is, and needs no merge.
    merge: Option<Box<Merge>>,
}

struct Merge {
    tree: MergedTree,
    agreement: Agreement,
    /// The citation of the first record that ends at each node.
    citations: BTreeMap<NodeId, String>,
}

impl Merger {
    /// Takes the next valid record. It fails as soon as a merged record is sure to be past a limit.
    pub fn add(&mut self, record: OwnedRecord) -> Result<(), OutputError> {
        self.record_count += 1;
        let start = with_game!(record.game(), G => start_digest::<G>(&record));
        let index = match self.by_start.entry(start) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                new.insert(self.groups.len());
                self.groups.push(Group { first: record, merge: None });
                return Ok(());
            }
        };
        let Group { first, merge } = &mut self.groups[index];
        let merge = merge.get_or_insert_with(|| Box::new(Merge::new(first)));
        merge.add(&record).map_err(|limit| {
            let place = record.place().record_name();
            OutputError::refused(format!("with {place}, the merged record would {limit}; {ADVICE}"))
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
        let mut study_warning = None;
        for Group { first: mut record, merge } in self.groups {
            let merged_moves = merge.map(|merge| merge.store_in(&mut record));
            let bytes = files.push_whole(&record, ADVICE)?;
            if let (None, Some(moves)) = (&study_warning, merged_moves) {
                study_warning = ChapterSize { moves, bytes }.warning(record.game(), files.format());
            }
        }
        new_notes.extend(study_warning);
        notes.append(&mut new_notes);
        Ok(())
    }

    fn differences(&self) -> Differences {
        let mut differences = Differences::default();
        for merge in self.groups.iter().filter_map(|group| group.merge.as_ref()) {
            differences.add(&merge.agreement.differences);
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
        let mut notes = vec![format!("merged {} into {merged_count}", plural(self.record_count, "record"))];
        match differences.describe() {
            Some(lost) => notes.push(format!("merging left out what the records differ in: {lost}")),
            None => notes[0] += ", which lost none of their tags",
        }
        if differences.are_in_citations() {
            notes.push("a comment at the end of each line names the first record that ends there".to_owned());
        }
        notes
    }
}

fn start_digest<G: Game>(record: &OwnedRecord) -> Digest {
    position_digest::<G>(&record.as_game::<G>().replay.line.start, &mut Vec::new())
}

impl Merge {
    fn new(first: &OwnedRecord) -> Merge {
        let tree = first.tree();
        let citations = BTreeMap::from([(tree.end(), citation(first))]);
        Merge { tree: MergedTree::new(tree), agreement: Agreement::new(first), citations }
    }

    fn add(&mut self, record: &OwnedRecord) -> Result<(), String> {
        let old_end = self.tree.tree.end();
        let own_end = self.tree.add(&record.tree())?;
        self.citations.entry(own_end).or_insert_with(|| citation(record));
        self.agreement.compare_tags(record);
        if self.tree.tree.end() == old_end {
            self.agreement.compare_result_of_side_line(record);
        } else {
            self.agreement.compare_result_of_main_line(record);
        }
        Ok(())
    }

    /// Makes the first record into the merged one, and counts its moves.
    fn store_in(mut self, record: &mut OwnedRecord) -> usize {
        let differences = &self.agreement.differences;
        if differences.are_in_citations() {
            for (node, citation) in self.citations {
                if !citation.is_empty() {
                    self.tree.add_note(node, &Note::Comment(citation));
                }
            }
        }
        differences.remove_from(record);
        record.set_tree(&self.tree.tree);
        self.tree.tree.node_count() - 1
    }
}
