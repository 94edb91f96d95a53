//! The errors of files and of calls. A fault within a record is a [`Problem`](crate::Problem).

use std::sync::Arc;
use std::{fmt, io};

use crate::model::{Code, Fault};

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
        /// The error of the system or of a decompressor, if that was the cause.
        source: Option<Arc<io::Error>>,
    },
    /// The record is not valid, or the format cannot hold it. Nothing of it was written.
    Unwritable(String),
    /// No encoding has this name.
    UnknownEncoding(String),
    /// Writing failed.
    Output(io::Error),
    /// A move, a position, a ply or a condition was refused, for this reason. Nothing was changed.
    ///
    /// The calls that take text in place of a [`Move`](crate::Move), a [`Position`](crate::Position) or a
    /// [`Date`](crate::Date) give this. Those that make or take such a value give [`Error::Invalid`].
    Refused(String),
    /// An argument is not what it should be. Nothing was changed.
    #[non_exhaustive]
    Invalid {
        /// The kind of thing that is wrong.
        refusal: Refusal,
        /// The reason. Its wording may change between releases.
        reason: String,
    },
    /// A chess engine could not be started, failed, or lacks the rules of the game, for this reason.
    Engine(String),
}

/// The kind of thing that is wrong with an argument.
///
/// ```
/// use kifu::{Date, Error, Game, Position, Refusal};
///
/// let illegal = Position::start(Game::Chess).parse_move("Ke2").unwrap_err();
/// assert!(matches!(illegal, Error::Invalid { refusal: Refusal::IllegalMove, .. }));
/// assert_eq!("2020-13".parse::<Date>().unwrap_err().refusal(), Some(Refusal::BadDate));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// The text is not spelt like a move of the game.
    UnreadableMove,
    /// The text fits more than one legal move.
    AmbiguousMove,
    /// The rules do not allow the move.
    IllegalMove,
    /// The text is no position of the game.
    BadPosition,
    /// The text is no date.
    BadDate,
    /// The record is invalid or unsupported. [`Record::problems`](crate::Record::problems) says why.
    BadRecord,
}

impl Error {
    pub(super) fn invalid(refusal: Refusal, reason: impl Into<String>) -> Error {
        Error::Invalid { refusal, reason: reason.into() }
    }

    /// Makes the error for a written move that could not be played.
    pub(super) fn of_move(fault: Fault) -> Error {
        let refusal = match fault.code {
            Code::UnreadableMove => Refusal::UnreadableMove,
            Code::AmbiguousMove => Refusal::AmbiguousMove,
            _ => Refusal::IllegalMove,
        };
        Error::invalid(refusal, fault.message)
    }

    /// Returns the kind of thing that was wrong, if this is [`Error::Invalid`].
    pub fn refusal(&self) -> Option<Refusal> {
        match self {
            Error::Invalid { refusal, .. } => Some(*refusal),
            _ => None,
        }
    }

    /// Returns the I/O error behind this one, if there is one.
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
            Error::Unwritable(reason)
            | Error::Refused(reason)
            | Error::Invalid { reason, .. }
            | Error::Engine(reason) => f.write_str(reason),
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
