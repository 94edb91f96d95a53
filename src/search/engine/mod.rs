//! Chess engines that speak UCI, and those that bend it.

mod conversation;
mod limit;
mod offer;
mod process;
mod uci;
mod watch;

pub use conversation::{Engine, EngineFault, EngineOption};
pub use limit::Limit;
pub use offer::EngineRules;
pub use uci::{Answer, EngineScore, ScoredMove};
