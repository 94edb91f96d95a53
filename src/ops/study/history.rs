//! The changes that have been made to a study, and the way back from each.

use super::edited_record::EditedRecord;
use crate::tree::NodeId;

/// The one who makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move(Player),
    Result,
    Comment,
    Glyph,
    Promotion,
    Cut,
    Analysis,
}

impl Change {
    pub fn name(self) -> &'static str {
        match self {
            Change::Move(_) => "move",
            Change::Result => "result",
            Change::Comment => "comment",
            Change::Glyph => "glyph",
            Change::Promotion => "promotion",
            Change::Cut => "cut",
            Change::Analysis => "analysis",
        }
    }
}

/// One state of a record. An undo brings back the revision that came before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

/// The way back from a change. A move keeps no copy of the tree, because a game may have very many.
pub enum Reversal {
    /// The move was in the tree already.
    Nothing,
    Cut(NodeId),
    Restore(Box<EditedRecord>),
}

pub struct UndoStep {
    pub change: Change,
    pub reversal: Reversal,
    /// The node that was looked at before the change.
    pub node: NodeId,
    revision_before: Revision,
}

#[derive(Default)]
pub struct History {
    steps: Vec<UndoStep>,
    revision: Revision,
    revisions_made: u64,
}

impl History {
    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn add(&mut self, change: Change, reversal: Reversal, node: NodeId) {
        let revision_before = self.revision;
        if !matches!(reversal, Reversal::Nothing) {
            self.revisions_made += 1;
            self.revision = Revision(self.revisions_made);
        }
        self.steps.push(UndoStep { change, reversal, node, revision_before });
    }

    /// Removes the steps from the player's last one on, and returns them with the latest first.
    pub fn take_back(&mut self) -> Vec<UndoStep> {
        let is_humans = |step: &UndoStep| step.change != Change::Move(Player::Computer);
        let Some(index) = self.steps.iter().rposition(is_humans) else { return Vec::new() };
        self.revision = self.steps[index].revision_before;
        self.steps.drain(index..).rev().collect()
    }
}
