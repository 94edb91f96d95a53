//! The types that every game and format shares: tags, tokens, sides, outcomes, diagnostics and limits.

mod code;
mod date;
mod fault;
pub mod limits;
mod numbering;
mod options;
mod outcome;
mod parsed;
mod problem;
mod readings;
pub mod tag;
mod time;
mod token;

pub use code::{Code, Severity};
pub use date::{Date, unix_time};
pub use fault::{Fault, Faults, Span};
pub use numbering::Numbering;
pub use options::{Detail, ParseOptions, Strictness};
pub use outcome::{Ending, Outcome, RecordedResult, Score, Side, Winner};
pub use parsed::{Leniency, ParsedRecord, View};
pub use problem::{Excerpt, Location, Problem};
pub use readings::{Eval, Readings, prose};
pub use time::{TimeControl, command, elapsed_command, seconds, without_command};
pub use token::{Mapping, Text, Token, TokenKind};
