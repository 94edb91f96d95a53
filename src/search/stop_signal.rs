//! The flags by which one thread tells the searches of others that they are no longer needed.

use std::sync::atomic::{AtomicBool, Ordering};

/// A position whose moves are being searched by several threads.
pub struct Split<'a> {
    /// Whether one of the moves has turned out good enough.
    is_answered: AtomicBool,
    above: Option<&'a Split<'a>>,
}

impl<'a> Split<'a> {
    pub fn below(above: Option<&'a Split<'a>>) -> Split<'a> {
        Split { is_answered: AtomicBool::new(false), above }
    }

    pub fn mark_answered(&self) {
        self.is_answered.store(true, Ordering::Relaxed);
    }

    /// Says whether the searches below this position can stop, because it or one above it has its answer.
    pub fn is_needless(&self) -> bool {
        self.is_answered.load(Ordering::Relaxed) || self.above.is_some_and(Split::is_needless)
    }
}

/// A signal by which another thread stops a search.
///
/// To Othello's solver it is a split above the root. Every large search looks at those already, so it costs nothing.
pub struct StopSignal(Split<'static>);

impl Default for StopSignal {
    fn default() -> StopSignal {
        StopSignal(Split::below(None))
    }
}

impl StopSignal {
    pub fn raise(&self) {
        self.0.mark_answered();
    }

    pub fn is_raised(&self) -> bool {
        self.0.is_needless()
    }

    pub(super) fn as_split(&self) -> &Split<'_> {
        &self.0
    }
}
