//! The search that follows the player from one position to the next.

use std::num::NonZeroUsize;

use super::found::ValuesSoFar;
use crate::search::Settings;
use crate::tree::{NodeId, Tree};

/// The search for the values of the moves in one tree.
pub struct ValueSearch {
    found: ValuesSoFar,
}

impl ValueSearch {
    pub fn new(_settings: Settings, _jobs: NonZeroUsize) -> ValueSearch {
        ValueSearch { found: ValuesSoFar::Waiting }
    }

    /// Turns to the position of a node, unless it is the node of the last call.
    pub fn look_at(&mut self, _tree: &Tree, _node: NodeId) {}

    /// Takes in what has been found, and says whether more may come.
    pub fn poll(&mut self) -> bool {
        false
    }

    /// Returns the values at the node that was last looked at.
    pub fn found(&self) -> &ValuesSoFar {
        &self.found
    }
}
