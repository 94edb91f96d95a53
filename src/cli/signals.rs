//! Signals that end the process.

use crate::write::files::cleanup;

/// A shell gives a process that was ended by a signal this exit code, plus the signal's number.
const SIGNALLED: i32 = 128;

/// Cleans up, and then ends the process as the signal would have.
fn end_by(signal: i32) {
    let _lock = cleanup::run_all(|consequence| eprintln!("kifu: interrupted, so {consequence}"));
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(SIGNALLED + signal);
}

/// Starts a thread that cleans up when a signal comes.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    let mut caught = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ];
    caught.retain(|&signal| !is_ignored(signal));
    let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) else { return };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            // The signal for a file that is too large is caught only so that the write fails and is reported.
            if signal != SIGXFSZ {
                end_by(signal);
            }
        }
    });
}

/// Says whether the process was started with this signal ignored, as `nohup` starts it. Only Linux
/// tells. Elsewhere, a hang-up is left alone unless a terminal shows the output.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    match ignored_signals() {
        Some(mask) => mask & (1 << (signal - 1)) != 0,
        None => signal == signal_hook::consts::SIGHUP && !std::io::stdout().is_terminal(),
    }
}

/// Returns Linux's mask of the ignored signals, whose lowest bit is signal 1.
#[cfg(unix)]
fn ignored_signals() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let hexadecimal = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u64::from_str_radix(hexadecimal.trim(), 16).ok()
}

/// Starts a thread that cleans up after Ctrl-C.
#[cfg(not(unix))]
pub fn listen() {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::time::Duration;

    use signal_hook::consts::SIGINT;

    const POLL_INTERVAL: Duration = Duration::from_millis(50);
    let is_interrupted = Arc::new(AtomicBool::new(false));
    if signal_hook::flag::register(SIGINT, is_interrupted.clone()).is_ok() {
        std::thread::spawn(move || {
            while !is_interrupted.load(Ordering::Relaxed) {
                std::thread::sleep(POLL_INTERVAL);
            }
            end_by(SIGINT);
        });
    }
}
