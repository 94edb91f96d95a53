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
    let caught =
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ].into_iter().filter(|&signal| !is_ignored(signal));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) {
        // With the signal for a file that is too large caught, the write fails and is reported.
        std::thread::spawn(move || signals.forever().find(|&signal| signal != SIGXFSZ).map(end_by));
    }
}

/// Whether the process was started with this signal ignored, as `nohup` starts it. Only Linux says
/// so. Elsewhere, a hang-up is left alone unless a terminal shows the output.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let is_hang_up = signal == signal_hook::consts::SIGHUP;
    mask.map_or_else(|| is_hang_up && !std::io::stdout().is_terminal(), |mask| mask >> (signal - 1) & 1 == 1)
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
