//! The starting of threads on a system that may allow no more of them.

use std::{io, thread};

/// Has a new thread work on `input`. If no thread can be started, the input is given back.
pub fn spawn_with<T: Send + 'static>(input: T, work: impl FnOnce(T) + Send + 'static) -> Result<(), T> {
    let (sender, receiver) = crossbeam_channel::bounded(1);
    let started = thread::Builder::new().spawn(move || {
        if let Ok(input) = receiver.recv() {
            work(input);
        }
    });
    if started.is_err() {
        return Err(input);
    }
    sender.send(input).map_err(|unsent| unsent.0)
}

/// Explains the error of a thread that could not be started. The purpose follows "to" in a sentence.
pub fn no_thread(purpose: &str, error: io::Error) -> io::Error {
    // A reader takes an error of any other kind for damage to its file.
    io::Error::new(io::ErrorKind::Unsupported, format!("no thread could be started to {purpose}: {error}"))
}
