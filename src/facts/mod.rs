//! Facts are what a record says beside its moves: players, dates, ratings, time controls, clocks and evaluations.
//!
//! The rules cannot check a fact. Each kind has one type and one reader here, which every command uses.

mod clock;
mod command;
mod comment;
mod date;
mod eval;
mod name;
mod number;
mod player;
mod rating;
mod speed;
mod time_control;

pub use clock::Seconds;
pub use command::{command, without_command};
pub use comment::{MoveFacts, prose};
pub use date::{Date, DateReadings, unix_time};
pub use eval::Eval;
pub use name::{NameQuery, contains_name, fold_name};
pub use number::number;
pub use player::PlayerName;
pub use rating::Rating;
pub use speed::Speed;
pub use time_control::TimeControl;
