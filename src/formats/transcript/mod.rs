//! The formats that hold bare moves. `syntax::transcript` parses their records.

pub mod compact;
pub mod lines;
mod move_numbers;
mod sniff;
mod titles;
mod write;
