//! The formats that hold 2048 only.

pub mod tcg;
pub mod verse;
