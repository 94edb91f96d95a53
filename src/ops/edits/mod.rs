//! The changes that `convert` makes to each record before it is written.

mod changes;
mod date_fix;
mod fixes;
mod log;
mod notes;
mod orient;
mod renames;
mod strip;
mod tags;
mod tally;
mod time_control;
mod truncate;

pub use changes::Edits;
pub use fixes::Fix;
pub use log::EditLog;
pub use orient::turn_othello;
pub use renames::Renames;
pub use strip::Strip;
pub use tags::{TagEdits, is_derived};
pub use truncate::is_of_whole_game;
