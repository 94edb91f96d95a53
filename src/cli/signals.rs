//! Signals that end the process.

use crate::write::files::cleanup;

fn end_by(signal: i32) {
    let _lock = cleanup::run_all();
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])
    {
        // With the signal for a file that is too large caught, the write fails and is reported.
        std::thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(end_by));
    }
}

#[cfg(not(unix))]
pub fn listen() {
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
