//! The records that can be opened, and the list that shows them.

pub mod catalogue;
pub mod index;
pub mod inputs;
pub mod list;
pub mod list_screen;
mod listed_record;
pub mod reaching_records;
