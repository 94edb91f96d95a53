//! Tidying up when a signal ends the process.

use std::collections::BTreeMap;
use std::sync::{Mutex, Once, PoisonError};

type Cleanup = Box<dyn FnOnce() + Send>;

/// Signals belong to the whole process, so this list does too.
static CLEANUPS: Mutex<BTreeMap<u64, Cleanup>> = Mutex::new(BTreeMap::new());

/// Keeps a chore on the list for as long as it lives.
pub struct CleanupGuard(u64);

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.0);
    }
}

/// Has `cleanup` done if Ctrl-C, a hang-up or a request to terminate comes.
pub fn on_interrupt(cleanup: impl FnOnce() + Send + 'static) -> CleanupGuard {
    static LISTENER: Once = Once::new();
    LISTENER.call_once(listen);
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
    cleanups.insert(key, Box::new(cleanup));
    CleanupGuard(key)
}

fn end_by(signal: i32) {
    // The lock is held to the end, so that nothing new is started meanwhile.
    let mut cleanups = CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner);
    std::mem::take(&mut *cleanups).into_values().rev().for_each(|cleanup| cleanup());
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])
    {
        // With the signal for a file that is too large caught, the write fails and is reported.
        std::thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(end_by));
    }
}

#[cfg(not(unix))]
fn listen() {
    use std::sync::atomic::{AtomicBool, Ordering};
    let came = std::sync::Arc::new(AtomicBool::new(false));
    if signal_hook::flag::register(signal_hook::consts::SIGINT, came.clone()).is_ok() {
        std::thread::spawn(move || {
            while !came.load(Ordering::Relaxed) {
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
            end_by(signal_hook::consts::SIGINT);
        });
    }
}
