//! What can go wrong with a file or a call. What is wrong within a record is a [`Problem`](crate::Problem).

use std::sync::Arc;
use std::{fmt, io};

/// A file could not be read, a record could not be written, or an argument was refused.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A path is missing, unreadable, cut short or not recognised. Reading goes on with the next.
    #[non_exhaustive]
    Input {
        /// The file, as messages name it.
        file: String,
        /// The reason. Its wording may change between releases.
        reason: String,
        /// What the system or a decompressor reported, if that was the cause.
        source: Option<Arc<io::Error>>,
    },
    /// The record is not valid, or the format cannot hold it. Nothing of it was written.
    Unwritable(String),
    /// No encoding has this name.
    UnknownEncoding(String),
    /// Writing failed.
    Output(io::Error),
    /// A move, a position, a ply or a condition was refused, for this reason. Nothing was changed.
    Refused(String),
}

impl Error {
    /// The I/O error behind this one, if there is one.
    ///
    /// ```
    /// let error = kifu::open("absent.pgn").next().unwrap().unwrap_err();
    /// assert_eq!(error.io_error().unwrap().kind(), std::io::ErrorKind::NotFound);
    /// ```
    pub fn io_error(&self) -> Option<&io::Error> {
        match self {
            Error::Input { source, .. } => source.as_deref(),
            Error::Output(error) => Some(error),
            _ => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Input { file, reason, .. } => write!(f, "{file}: {reason}"),
            Error::Unwritable(reason) | Error::Refused(reason) => f.write_str(reason),
            Error::UnknownEncoding(label) => write!(f, "no encoding is called {label:?}"),
            Error::Output(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Error::Output(error) => error.source(),
            _ => self.io_error().map(|error| error as _),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Output(error)
    }
}
