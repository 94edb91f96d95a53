//! A record with an edited tree, and the result that holds for that tree.

use std::sync::Arc;

use crate::model::{RecordedResult, Winner};
use crate::read::OwnedRecord;
use crate::tree::{NodeId, Tree};

#[derive(Clone)]
pub struct EditedRecord {
    original: Arc<OwnedRecord>,
    /// The last node of the original's main line.
    original_end: NodeId,
    extent: Extent,
    pub tree: Tree,
    typed_result: Option<TypedResult>,
}

/// The share of its game that a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// The record stops at a move that could not be played. Its result waits for the player to enter the rest.
    UpToFault,
}

/// A result that the player has given. It holds for as long as the main line ends where it did then.
#[derive(Clone, Copy)]
struct TypedResult {
    result: RecordedResult,
    end: NodeId,
}

impl EditedRecord {
    pub fn new(record: OwnedRecord, extent: Extent) -> EditedRecord {
        let tree = record.tree();
        EditedRecord {
            original: Arc::new(record),
            original_end: tree.end(),
            extent,
            tree,
            typed_result: None,
        }
    }

    pub fn set_result(&mut self, result: RecordedResult) {
        self.typed_result = Some(TypedResult { result, end: self.tree.end() });
    }

    pub fn revert_to(&mut self, earlier: EditedRecord) {
        self.tree.revert_to(earlier.tree);
        self.typed_result = earlier.typed_result;
    }

    /// Says whether a node is the end of a game that has a result.
    pub fn is_decided_at(&self, node: NodeId) -> bool {
        if node != self.tree.end() {
            return false;
        }
        match self.result_as_typed() {
            Some(result) => result.winner().is_some(),
            None => self.had_result() && self.has_original_line(),
        }
    }

    /// Returns the last legal move of an invalid record, which its fault follows.
    pub fn fault_node(&self) -> Option<NodeId> {
        (self.extent == Extent::UpToFault).then_some(self.original_end)
    }

    pub fn has_left_result(&self) -> bool {
        self.had_result() && !self.has_original_line()
    }

    /// Returns the record. A result that belongs to what is now a variation becomes a comment at the end of that.
    pub fn record(&self) -> OwnedRecord {
        let mut record = OwnedRecord::clone(&self.original);
        let mut tree = self.tree.clone();
        let mut new_result = self.result_as_typed();
        if self.has_left_result() {
            new_result.get_or_insert(RecordedResult::Nothing);
            let remark = format!("The game ended here: {}.", self.original.outcome().describe());
            tree.add_comment(self.original_end, &remark);
        }
        record.set_tree(&tree);
        if let Some(result) = new_result {
            record.set_result(result);
        }
        record
    }

    fn result_as_typed(&self) -> Option<RecordedResult> {
        let typed = self.typed_result.filter(|typed| typed.end == self.tree.end())?;
        Some(typed.result)
    }

    fn had_result(&self) -> bool {
        self.extent == Extent::Whole && self.original.outcome().winner != Winner::None
    }

    fn has_original_line(&self) -> bool {
        let tree = &self.tree;
        tree.end() == self.original_end || tree.moves_to(tree.end()) == tree.moves_to(self.original_end)
    }
}
