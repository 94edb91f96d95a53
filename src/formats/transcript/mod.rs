//! The formats that hold bare moves.

pub mod compact;
pub mod lines;
