//! The types that every game and format shares: tags, tokens, sides, outcomes, diagnostics and limits.

mod code;
mod ending;
mod excerpt;
mod fault;
pub mod limits;
mod numbering;
mod options;
mod outcome;
mod parsed;
mod problem;
mod side;
mod span;
pub mod tag;
mod token;
mod view;

pub use code::{Code, Severity};
pub use ending::Ending;
pub use excerpt::Excerpt;
pub use fault::{Fault, Faults};
pub use numbering::Numbering;
pub use options::{DateOrder, Detail, ParseOptions, Strictness};
pub use outcome::{Outcome, RecordedResult, Score};
pub use parsed::{Leniency, ParsedRecord};
pub use problem::{Location, Problem};
pub use side::{Side, Winner};
pub use span::Span;
pub use token::{Mapping, Text, Token, TokenKind};
pub use view::View;
