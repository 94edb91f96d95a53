//! What the commands do with records. Each job has a half that runs on the workers, and leaves a
//! harvest that its command takes in input order.

mod emit;
mod generate;
mod identity;
mod job;
mod mend;
mod positions;
pub mod select;
pub mod stats;
mod tally;
mod worker;

pub use emit::{Emit, Emitted, Entry, Form};
pub use generate::{Generator, seeded};
pub use identity::{Identity, KeySet, Orientation, Players};
pub use job::{Job, Validate};
pub use mend::Mend;
pub use positions::{Positions, RowFormat};
pub use tally::{Report, Shown, Tally};
pub use worker::{Crop, Orders, Worker, batches};
