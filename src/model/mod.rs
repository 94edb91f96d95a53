//! The types that every game and format shares: tags, tokens, sides, outcomes, diagnostics and limits.

mod code;
mod fault;
pub mod limits;
mod numbering;
mod options;
mod outcome;
mod parsed;
mod problem;
pub mod tag;
mod token;

pub use code::{Code, Severity};
pub use fault::{Fault, Faults, Span};
pub use numbering::Numbering;
pub use options::{Detail, ParseOptions, Strictness};
pub use outcome::{Ending, Outcome, RecordedResult, Score, Side, Winner};
pub use parsed::{Leniency, ParsedRecord, View};
pub use problem::{Excerpt, Location, Problem};
pub use token::{Mapping, Text, Token, TokenKind};
