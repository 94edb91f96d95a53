//! What positions are worth, and which moves are good: kifu's own searches, and engines.

mod chess;
pub mod endgame;
mod engine;
mod evaluation;
mod g2048;
pub mod othello;
mod othello_judge;
mod searchers;
mod uci;

pub use engine::{EngineOption, Limit};
pub use evaluation::{Evaluation, Judgement, Level, Search, Value};
pub use searchers::{Searchers, Settings};
