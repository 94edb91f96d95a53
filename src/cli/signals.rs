//! The signals that end the process, and the panics that do.

use std::io::{self, Write};
use std::time::Duration;

use crate::spawning::spawn_with;
use crate::write::files::cleanup;

/// A shell gives a process that was ended by a signal this exit code, plus the signal's number.
const SIGNALLED: i32 = 128;

/// The number of SIGHUP, on every system that has it.
const HANG_UP: i32 = 1;

/// A process that is ending waits no longer than this for its last words to be taken.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_secs(1);

/// The cleanups after a panic get this long, which is enough to remove a large site.
const TIME_AFTER_PANIC: Duration = Duration::from_secs(30);

/// Ends the process as a hang-up does, because its terminal has been closed.
pub fn hang_up() {
    end_by(HANG_UP);
}

/// Runs `write` for a process that is ending. It is left behind if it blocks, as on a pipe that nobody reads.
pub fn write_last_words(write: impl FnOnce() + Send + 'static) {
    // The workers may have taken every thread that the system allows.
    if let Err(write) = run_for_at_most(TIME_FOR_LAST_WORDS, write) {
        write();
    }
}

/// Does some work on another thread, and waits only so long for it. If no thread can be started, it is given back.
fn run_for_at_most<W: FnOnce() + Send + 'static>(time: Duration, work: W) -> Result<(), W> {
    let (finished, wait) = crossbeam_channel::bounded(1);
    spawn_with(work, move |work| {
        work();
        let _ = finished.send(());
    })?;
    let _ = wait.recv_timeout(time);
    Ok(())
}

/// Cleans up, and then ends the process as the signal would have.
fn end_by(signal: i32) {
    let cleaned_up = cleanup::run_all();
    if !cleaned_up.consequences.is_empty() {
        let words = format!("kifu: interrupted, so {}\n", cleaned_up.consequences.join("\nkifu: "));
        write_last_words(move || {
            // Standard error may be a terminal that has been closed.
            let _ = io::stderr().write_all(words.as_bytes());
        });
    }
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(SIGNALLED + signal);
}

/// Has a panic clean up as a signal does, in a build where it runs no destructors.
pub fn clean_up_on_panic() {
    if cfg!(panic = "unwind") {
        return;
    }
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // The thread that panics may hold a lock that a cleanup needs, so only another thread may run them.
        let _ = run_for_at_most(TIME_AFTER_PANIC, || {
            let cleaned_up = cleanup::run_all();
            for consequence in &cleaned_up.consequences {
                let _ = writeln!(io::stderr(), "kifu: {consequence}");
            }
            // No output may be begun or put in place until the process has ended.
            std::mem::forget(cleaned_up);
        });
        report_panic(panic);
    }));
}

/// Starts a thread that cleans up when a signal comes.
#[cfg(unix)]
pub fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    let mut caught = vec![SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ];
    caught.retain(|&signal| !is_ignored(signal));
    let (preparing, prepared) = crossbeam_channel::bounded::<()>(0);
    // The thread itself begins to catch the signals. So if it cannot be started, they still end the process.
    let _ = std::thread::Builder::new().spawn(move || {
        let Ok(mut signals) = signal_hook::iterator::Signals::new(caught) else { return };
        drop(preparing);
        for signal in signals.forever() {
            // The signal for a file that is too large is caught only so that the write fails and is reported.
            if signal != SIGXFSZ {
                end_by(signal);
            }
        }
    });
    // Nothing is sent, so this waits until the channel closes.
    let _ = prepared.recv();
}

/// Says whether the process was started with this signal ignored, as `nohup` starts it. Only Linux
/// tells. Elsewhere, a hang-up is left alone unless a terminal shows the output.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;
    match ignored_signals() {
        Some(mask) => mask & (1 << (signal - 1)) != 0,
        None => signal == signal_hook::consts::SIGHUP && !io::stdout().is_terminal(),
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
