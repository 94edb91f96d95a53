//! The work that must be undone if a signal or a panic ends the process, since no destructor runs then.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError, RwLock, RwLockWriteGuard};

use crate::locking::lock;

/// Undoes some work. It returns what the user should be told of that, in words such as "games.pgn was not written".
type Cleanup = Box<dyn FnOnce() -> Option<String> + Send>;

/// The cleanups that are due. A later one has a higher key.
type Cleanups = BTreeMap<u64, Cleanup>;

/// Signals belong to the whole process, so this list does too.
static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// Each step that must not be interrupted shares this lock, and cleaning up takes it alone.
static STEPS: RwLock<()> = RwLock::new(());

/// The function that begins to catch signals. It is called before the first cleanup is listed.
pub static LISTEN: OnceLock<fn()> = OnceLock::new();

/// Keeps a cleanup on the list for as long as it lives.
#[derive(Debug)]
pub struct CleanupGuard {
    key: u64,
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        lock(&CLEANUPS).remove(&self.key);
    }
}

/// Has `undo` called if Ctrl-C, a hang-up or a request to terminate comes.
pub fn on_interrupt(undo: impl FnOnce() + Send + 'static) -> CleanupGuard {
    report_on_interrupt(|| {
        undo();
        None
    })
}

/// Has `cleanup` called when [`on_interrupt`] would, and tells the user whatever it returns.
pub fn report_on_interrupt(cleanup: impl FnOnce() -> Option<String> + Send + 'static) -> CleanupGuard {
    catch_signals();
    let mut cleanups = lock(&CLEANUPS);
    let key = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
    cleanups.insert(key, Box::new(cleanup));
    CleanupGuard { key }
}

/// Takes a step that a signal must wait for. If one has come already, the step is never begun.
///
/// One such step must not be taken inside another.
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _step = STEPS.read().unwrap_or_else(PoisonError::into_inner);
    step()
}

/// Begins to catch signals, unless that has begun.
pub(super) fn catch_signals() {
    static BEGIN: Once = Once::new();
    BEGIN.call_once(|| {
        if let Some(listen) = LISTEN.get() {
            listen();
        }
    });
}

/// The process after its cleanups have run. While this lives, no output can be begun or put in place.
pub struct CleanedUp {
    /// The things that the user should be told, in the order in which the cleanups were listed.
    pub consequences: Vec<String>,
    _steps: RwLockWriteGuard<'static, ()>,
    _cleanups: MutexGuard<'static, Cleanups>,
}

/// Waits for any step that must not be interrupted, and then runs every cleanup, the last first.
pub fn run_all() -> CleanedUp {
    let steps = STEPS.write().unwrap_or_else(PoisonError::into_inner);
    let mut cleanups = lock(&CLEANUPS);
    let mut consequences = Vec::new();
    while let Some((_, cleanup)) = cleanups.pop_last() {
        consequences.extend(cleanup());
    }
    consequences.reverse();
    CleanedUp { consequences, _steps: steps, _cleanups: cleanups }
}
