//! Exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use super::report::label;
use crate::render::text::ColourMode;
use crate::text::printable;
use crate::write::files::OutputError;

/// The ways in which a command can end, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Good = 0,
    /// Some record was invalid or unsupported, and the rest were processed.
    BadRecords = 1,
    /// The reason has been given already.
    Failed = 2,
}

/// Returns the exit code of a command, after printing its error if it has one.
pub fn code(result: anyhow::Result<Exit>, colour_mode: ColourMode) -> ExitCode {
    let exit = match result {
        Ok(exit) => exit,
        Err(error) if is_closed_pipe(&error) => Exit::Good,
        Err(error) => {
            print_error(&error, colour_mode);
            Exit::Failed
        }
    };
    ExitCode::from(exit as u8)
}

fn print_error(error: &anyhow::Error, colour_mode: ColourMode) {
    let with_causes = format!("{error:#}");
    let mut stderr = anstream::AutoStream::always(io::stderr());
    let _ = writeln!(stderr, "{}: {}", label("error", colour_mode), printable(&with_causes));
}

/// Says whether standard output was closed. A closed pipe on any other output has another kind of error.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let io_error = match cause.downcast_ref::<OutputError>() {
            Some(output_error) => output_error.io_error(),
            None => cause.downcast_ref::<io::Error>(),
        };
        io_error.is_some_and(|io_error| io_error.kind() == io::ErrorKind::BrokenPipe)
    })
}
