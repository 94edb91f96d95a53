//! What must be undone if a signal ends the process, since no destructor runs then.

use std::collections::BTreeMap;
use std::sync::{Mutex, Once, OnceLock, PoisonError};

type Cleanup = Box<dyn FnOnce() + Send>;

/// Signals belong to the whole process, so this list does too.
static CLEANUPS: Mutex<BTreeMap<u64, Cleanup>> = Mutex::new(BTreeMap::new());

/// Starts whatever catches the signals. It is called before the first cleanup is listed.
pub static LISTEN: OnceLock<fn()> = OnceLock::new();

/// Keeps a cleanup on the list for as long as it lives.
pub struct CleanupGuard(u64);

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.0);
    }
}

/// Has `cleanup` done if Ctrl-C, a hang-up or a request to terminate comes.
pub fn on_interrupt(cleanup: impl FnOnce() + Send + 'static) -> CleanupGuard {
    static LISTENER: Once = Once::new();
    LISTENER.call_once(|| LISTEN.get().iter().for_each(|listen| listen()));
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
    cleanups.insert(key, Box::new(cleanup));
    CleanupGuard(key)
}

/// Runs every cleanup, the last first. No new one can be listed while the result lives.
pub fn run_all() -> impl Sized {
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::take(&mut *cleanups).into_values().rev().for_each(|cleanup| cleanup());
    cleanups
}
