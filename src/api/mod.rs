//! The public API. Whatever is exported from here is kept in every release.

mod board;
mod edit;
mod error;
mod format;
mod item;
mod parallel;
mod record;
mod records;
mod repair;
mod selection;
mod writer;

pub use board::{Board, Square};
pub use error::Error;
pub use format::Format;
pub use item::Item;
pub use record::Record;
pub use records::{Options, Records, open, read};
pub use repair::Repair;
pub use selection::Selection;
pub use writer::{Loss, Writer};
