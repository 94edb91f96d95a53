//! Chess engines that speak UCI, and those that bend it.

mod conversation;
mod limit;
mod live;
mod offer;
mod process;
mod uci;
mod watch;

pub use conversation::{Engine, EngineFault, EngineOption};
pub use limit::Limit;
pub use live::{EngineState, LiveSearch};
pub use offer::EngineRules;
pub use process::KillSwitch;
pub use uci::{Answer, EngineLine, EngineScore, ScoredMove};
