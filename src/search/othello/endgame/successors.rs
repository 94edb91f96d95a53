//! The positions after the moves of a small endgame, handed out from the most promising.

use crate::games::othello::Squares;
use crate::search::othello::discs::Discs;
use crate::search::othello::kernel::Kernel;

/// The most positions that are held. A small endgame has fewer empty squares than this.
pub const MOST_SUCCESSORS: usize = 12;

const SLOT_BITS: u32 = 4;
/// The key of a slot that is empty, or has been handed out.
const NO_KEY: i32 = i32::MAX;

/// A position with its moves. They are found to rank it, and kept to search it.
#[derive(Clone, Copy, Default)]
pub struct Node {
    pub discs: Discs,
    pub moves: Squares,
}

impl Node {
    #[inline(always)]
    pub fn new(kernel: impl Kernel, discs: Discs) -> Node {
        Node { discs, moves: kernel.moves(discs) }
    }
}

pub struct Successors {
    nodes: [Node; MOST_SUCCESSORS],
    /// Each node's rank in the high bits and its slot in the low, so that the least key names the next node.
    keys: [i32; MOST_SUCCESSORS],
    len: usize,
}

impl Successors {
    #[inline(always)]
    pub fn new() -> Successors {
        Successors { nodes: [Node::default(); MOST_SUCCESSORS], keys: [NO_KEY; MOST_SUCCESSORS], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, node: Node, rank: i32) {
        self.nodes[self.len] = node;
        self.keys[self.len] = (rank << SLOT_BITS) | self.len as i32;
        self.len += 1;
    }

    /// Returns all the nodes, as long as none has been handed out.
    #[inline(always)]
    pub fn pushed(&self) -> &[Node] {
        &self.nodes[..self.len]
    }

    /// Removes and returns the node with the least rank. Looking at every slot takes no branch.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        self.len = self.len.checked_sub(1)?;
        let least = self.keys.into_iter().fold(NO_KEY, i32::min);
        let slot = least as usize % (1 << SLOT_BITS);
        self.keys[slot] = NO_KEY;
        Some(self.nodes[slot])
    }
}
