//! An analysis that runs on other threads while the viewer goes on.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

use crate::ops::analysis::{Analyst, PositionCount, Review};
use crate::read::OwnedRecord;
use crate::search::{Settings, Valuation};
use crate::spawning::no_thread;
use crate::text::plural;

/// The most moves of a game that is analysed here.
const MOST_MOVES: usize = 100_000;

/// An analysis that runs on another thread. Its search stops when it is dropped.
pub struct Background {
    /// The thread holds the percentage only weakly, and stops once it is gone.
    percent: Arc<AtomicU64>,
    thread: JoinHandle<Result<Review, String>>,
}

impl Background {
    pub fn start(record: OwnedRecord, jobs: NonZeroUsize, settings: Settings) -> io::Result<Background> {
        let percent = Arc::default();
        let weak_percent = Arc::downgrade(&percent);
        let work = move || analyse(&record, Analyst::new(&settings, jobs), &weak_percent);
        let thread = std::thread::Builder::new().spawn(work).map_err(|error| no_thread("search", error))?;
        Ok(Background { percent, thread })
    }

    /// Returns the share of the positions that have been valued.
    pub fn percent(&self) -> u64 {
        self.percent.load(Ordering::Relaxed)
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits for the search to end, and returns the review or the reason for none.
    pub fn finish(self) -> Result<Review, String> {
        // A panic ends a release build at once, so only a build that unwinds comes to the error.
        self.thread.join().unwrap_or_else(|_| Err("the search ended with no answer".to_owned()))
    }
}

/// Analyses a record. It notes its progress in `percent`, and stops if that is gone.
fn analyse(record: &OwnedRecord, mut analyst: Analyst, percent: &Weak<AtomicU64>) -> Result<Review, String> {
    let moves = record.plies();
    if moves == 0 {
        return Err("the game has no moves; e shows the values of a position".to_owned());
    }
    if moves > MOST_MOVES {
        let most = plural(MOST_MOVES as u64, record.game().ply_noun());
        return Err(format!("the viewer analyses games of up to {most}; kifu analyze takes any"));
    }
    if Valuation::of(record.game()).needs_engine {
        analyst.prefer_engine();
    }
    let mut note_progress = |count: PositionCount| {
        let Some(percent) = percent.upgrade() else { return ControlFlow::Break(()) };
        percent.store(100 * count.done / count.total, Ordering::Relaxed);
        ControlFlow::Continue(())
    };
    analyst.review(record, &mut note_progress).map_err(|error| error.to_string())
}
