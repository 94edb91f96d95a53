//! What can go wrong with a file. What is wrong within a record is a [`Problem`](crate::Problem).

use std::io;

/// A file could not be read, or a record could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A path is missing, unreadable, cut short or not recognised. Reading goes on with the next.
    #[error("{file}: {reason}")]
    #[non_exhaustive]
    Input {
        /// The file, as messages name it.
        file: String,
        /// The reason. Its wording may change between releases.
        reason: String,
    },
    /// The record is not valid, or the format cannot hold it. Nothing of it was written.
    #[error("{0}")]
    Unwritable(String),
    /// No encoding has this name.
    #[error("no encoding is called {0:?}")]
    UnknownEncoding(String),
    /// Writing failed.
    #[error(transparent)]
    Output(#[from] io::Error),
}
