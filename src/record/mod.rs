//! A record as it was written: tags and a flat list of tokens. It knows no game and no format.

mod outcome;
mod parsed;
mod reading;
pub mod tag;
mod token;

pub use outcome::{Claim, Ending, Outcome, Score, Side, Winner};
pub use parsed::{Care, Record, View};
pub use reading::{Detail, Reading, Strictness};
pub use token::{Mapping, Text, Token, TokenKind};
