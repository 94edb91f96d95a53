//! The moves that were played from a position, and how they turned out.
//!
//! An [`Explorer`] is shown one record at a time, and adds it to some [`ExplorerCounts`]. From these it then gives an
//! [`Exploration`] for each game. [`HeldRecords`] serve a user who asks about one position after another.

mod exploration;
mod explorer;
mod held_records;
mod question;
pub mod rows;
mod tally;

pub use exploration::{Exploration, ExploredMove};
pub use explorer::{Explorer, ExplorerCounts};
pub use held_records::HeldRecords;
pub use question::{Continuation, MoveTallies, Question};
pub use tally::Tally;
