//! The ways in which output can fail.

use std::{fmt, io};

pub type Result<T> = std::result::Result<T, OutputError>;

#[derive(Debug)]
pub enum OutputError {
    /// kifu will not write what was asked, for this reason.
    Refused(String),
    /// The system reported this, in words that need no more.
    Io(io::Error),
    /// A step failed. `step` says so in words such as "cannot write games.pgn".
    Failed { step: String, cause: Box<OutputError> },
}

impl OutputError {
    pub fn refused(reason: impl Into<String>) -> OutputError {
        OutputError::Refused(reason.into())
    }

    /// Returns the error that the system reported, if that was the cause.
    pub fn io_error(&self) -> Option<&io::Error> {
        match self {
            OutputError::Refused(_) => None,
            OutputError::Io(error) => Some(error),
            OutputError::Failed { cause, .. } => cause.io_error(),
        }
    }
}

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            OutputError::Refused(reason) => f.write_str(reason),
            OutputError::Io(error) => error.fmt(f),
            OutputError::Failed { step, cause } => write!(f, "{step}: {cause}"),
        }
    }
}

impl std::error::Error for OutputError {}

impl From<io::Error> for OutputError {
    fn from(error: io::Error) -> OutputError {
        OutputError::Io(error)
    }
}

/// Adds to an error the step that failed.
pub trait OrFail<T>: Sized {
    fn or_fail(self, step: impl FnOnce() -> String) -> Result<T>;

    /// Says that the step was to write the file of this name.
    fn or_cannot_write(self, name: &dyn fmt::Display) -> Result<T> {
        self.or_fail(|| format!("cannot write {name}"))
    }
}

impl<T, E: Into<OutputError>> OrFail<T> for std::result::Result<T, E> {
    fn or_fail(self, step: impl FnOnce() -> String) -> Result<T> {
        self.map_err(|cause| OutputError::Failed { step: step(), cause: Box::new(cause.into()) })
    }
}
