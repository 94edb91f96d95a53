//! The state of a search to the end of the game: that which its threads share, and that which each has for itself.

use super::own_table::OwnTable;
use super::shared_table::SharedTable;
use super::small::SmallSearch;
use crate::search::horizon::Confidence;
use crate::search::othello::midgame::{Memory, Midgame};
use crate::search::othello::shallow::Shallow;
use crate::search::spare_cores::SpareCores;
use crate::search::stop_signal::Split;

/// The news that a search was given up, because it had used its nodes or was no longer needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// The means that a search has. One that spreads counts other nodes on each run, so it cannot have a limit on them.
#[derive(Clone, Copy)]
pub enum Means<'a> {
    /// It stays on its thread, and stops when the count of nodes passes this.
    UpToNode(u64),
    /// It spreads over any of these cores that are idle.
    Cores(&'a SpareCores),
}

impl Means<'_> {
    /// One thread, for as long as it takes.
    pub const UNLIMITED: Means<'static> = Means::UpToNode(u64::MAX);
}

/// All that the threads of one search have in common.
#[derive(Clone, Copy)]
pub struct Context<'a, K> {
    pub shallow: Shallow<'a, K>,
    pub table: &'a SharedTable,
    pub confidence: Confidence,
    pub means: Means<'a>,
    /// The nearest position above whose moves are being searched by several threads.
    pub split: Option<&'a Split<'a>>,
}

/// The tables that each thread has for itself.
pub struct OwnTables {
    pub small: SmallSearch,
    /// The memory of the midgame searches by which moves are sorted and positions are left.
    pub memory: Memory,
}

impl OwnTables {
    /// Makes empty tables, with room for so many small endgames. That number must be a power of two.
    pub fn new(entries: usize) -> OwnTables {
        OwnTables {
            small: SmallSearch { table: OwnTable::new(entries), nodes: 0 },
            memory: Memory::default(),
        }
    }

    #[inline(always)]
    pub fn nodes(&self) -> u64 {
        self.small.nodes + self.memory.nodes
    }

    #[inline(always)]
    pub fn midgame<'a, K>(&'a mut self, shallow: Shallow<'a, K>) -> Midgame<'a, K> {
        Midgame { shallow, memory: &mut self.memory }
    }
}
