//! Several records with one start, on their way to becoming one.

use std::collections::BTreeMap;

use super::agreement::{Agreement, Differences, citation};
use super::merged_tree::{MergedTree, RecordLimit};
use crate::read::OwnedRecord;
use crate::tree::{NodeId, Note};

/// The choice of whether a comment names the record of each line, once the tags no longer do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Citations {
    Added,
    LeftOut,
}

pub(super) struct MergedRecord {
    moves: MergedTree,
    agreement: Agreement,
    /// The citation of the first record that ends at each node.
    citations: BTreeMap<NodeId, String>,
}

impl MergedRecord {
    pub fn new(first: &OwnedRecord) -> MergedRecord {
        let tree = first.tree();
        let citations = BTreeMap::from([(tree.end(), citation(first))]);
        MergedRecord { moves: MergedTree::new(tree), agreement: Agreement::new(first), citations }
    }

    /// Adds a later record, or returns the limit that it has taken the merged one past.
    pub fn add(&mut self, record: &OwnedRecord) -> Result<(), RecordLimit> {
        let old_end = self.moves.tree().end();
        let own_end = self.moves.add(&record.tree())?;
        self.citations.entry(own_end).or_insert_with(|| citation(record));
        self.agreement.compare(record);
        if self.moves.tree().end() != old_end {
            self.agreement.compare_as_new_end(record);
        }
        Ok(())
    }

    pub fn differences(&self) -> &Differences {
        &self.agreement.differences
    }

    /// Counts the moves to which different records give a clock, an evaluation or a verdict.
    pub fn contested_moves(&self) -> u64 {
        self.moves.contested_moves()
    }

    /// Makes the first record into the merged one, and counts its moves.
    pub fn store_in(mut self, record: &mut OwnedRecord, citations: Citations) -> usize {
        let differences = &self.agreement.differences;
        if citations == Citations::Added && differences.are_in_citations() {
            for (node, citation) in self.citations {
                if !citation.is_empty() {
                    self.moves.add_note(node, &Note::Comment(citation));
                }
            }
        }
        differences.remove_from(record);
        record.set_tree(self.moves.tree());
        self.moves.tree().node_count() - 1
    }
}
