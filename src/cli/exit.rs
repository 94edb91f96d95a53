//! Exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use super::report::label;
use crate::render::text::ColourMode;
use crate::text::printable;
use crate::write::files::OutputError;

/// How a command ended, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Good = 0,
    /// Some record was invalid or unsupported, and the rest were processed.
    BadRecords = 1,
    /// The reason has been given already.
    Failed = 2,
}

pub fn code(result: anyhow::Result<Exit>, colour_mode: ColourMode) -> ExitCode {
    ExitCode::from(match result {
        Ok(exit) => exit,
        Err(error) if is_closed_pipe(&error) => Exit::Good,
        Err(error) => {
            let _ = writeln!(
                anstream::AutoStream::always(io::stderr()),
                "{}: {}",
                label("error", colour_mode),
                printable(&format!("{error:#}"))
            );
            Exit::Failed
        }
    } as u8)
}

/// Whether standard output was closed. A closed pipe on any other output has another kind.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let of_output = cause.downcast_ref::<OutputError>().and_then(OutputError::io_error);
        let of_system = of_output.or(cause.downcast_ref::<io::Error>());
        of_system.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    })
}
