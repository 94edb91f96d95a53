//! The work that must be undone if a signal ends the process, since no destructor runs then.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};

struct Cleanup {
    undo: Box<dyn FnOnce() + Send>,
    /// The effect on the user's output, in words such as "games.pgn was not written".
    consequence: Option<String>,
}

/// The cleanups that are due. A later one has a higher key.
type Cleanups = BTreeMap<u64, Cleanup>;

/// Signals belong to the whole process, so this list does too.
static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// The function that begins to catch signals. It is called before the first cleanup is listed.
pub static LISTEN: OnceLock<fn()> = OnceLock::new();

/// Keeps a cleanup on the list for as long as it lives.
pub struct CleanupGuard {
    key: u64,
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        lock().remove(&self.key);
    }
}

/// Has `undo` called if Ctrl-C, a hang-up or a request to terminate comes.
pub fn on_interrupt(undo: impl FnOnce() + Send + 'static) -> CleanupGuard {
    add(Cleanup { undo: Box::new(undo), consequence: None })
}

/// Does the same for a cleanup that discards output, and has the user told the `consequence`.
pub(super) fn discard_on_interrupt(
    consequence: String,
    undo: impl FnOnce() + Send + 'static,
) -> CleanupGuard {
    add(Cleanup { undo: Box::new(undo), consequence: Some(consequence) })
}

/// Begins to catch signals, unless that has begun.
fn catch_signals() {
    static BEGIN: Once = Once::new();
    BEGIN.call_once(|| {
        if let Some(listen) = LISTEN.get() {
            listen();
        }
    });
}

/// Runs every cleanup, the last first. No new one can be listed while the result lives.
///
/// `report` is told the consequence of each cleanup that discards output.
pub fn run_all(report: fn(&str)) -> impl Sized {
    let mut cleanups = lock();
    while let Some((_, cleanup)) = cleanups.pop_last() {
        (cleanup.undo)();
        if let Some(consequence) = cleanup.consequence {
            report(&consequence);
        }
    }
    cleanups
}

fn add(cleanup: Cleanup) -> CleanupGuard {
    catch_signals();
    let mut cleanups = lock();
    let key = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
    cleanups.insert(key, cleanup);
    CleanupGuard { key }
}

fn lock() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}
