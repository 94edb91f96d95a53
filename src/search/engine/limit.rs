//! The limit of a search, and what can be expected of an engine under it.

use std::time::Duration;

use super::uci::Reach;

/// An engine is given at least this long to make progress.
const USUAL_PATIENCE: Duration = Duration::from_secs(60);
/// A slow engine searches this many nodes in a second.
const SLOW_NODES_PER_SECOND: u64 = 100_000;
/// Beyond this depth, a sound engine may spend more than a minute on one move.
const QUICK_DEPTH: u32 = 24;
/// An engine looks at its count of nodes only now and then, so it may honestly pass its limit by this many.
const SPARE_NODES: u64 = 2048;
/// An engine may honestly pass its limit of time by this much.
const SPARE_TIME: Duration = Duration::from_secs(1);

/// The point at which a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth(u32),
    Nodes(u64),
    Milliseconds(u64),
}

impl Limit {
    pub(super) fn go_command(self) -> String {
        match self {
            Limit::Depth(depth) => format!("go depth {depth}"),
            Limit::Nodes(nodes) => format!("go nodes {nodes}"),
            Limit::Milliseconds(time) => format!("go movetime {time}"),
        }
    }

    /// Says whether a search that has come so far, in this time, is ignoring the limit.
    pub(super) fn is_passed(self, reach: Reach, elapsed: Duration) -> bool {
        match self {
            Limit::Depth(depth) => reach.depth > depth,
            Limit::Nodes(nodes) => reach.nodes > nodes.saturating_add(SPARE_NODES),
            Limit::Milliseconds(time) => elapsed > Duration::from_millis(time) + SPARE_TIME,
        }
    }

    /// Returns how long an engine may go without reporting progress. A very long search has long silences.
    pub(super) fn patience(self) -> Duration {
        let for_this_search = match self {
            Limit::Depth(depth) => {
                let doublings = depth.saturating_sub(QUICK_DEPTH) / 2;
                USUAL_PATIENCE.saturating_mul(2u32.saturating_pow(doublings))
            }
            Limit::Nodes(nodes) => Duration::from_secs(nodes / SLOW_NODES_PER_SECOND),
            Limit::Milliseconds(time) => Duration::from_millis(time) + 2 * SPARE_TIME,
        };
        for_this_search.max(USUAL_PATIENCE)
    }
}
