//! The formats that hold Othello only.

pub mod ggf;
pub mod grid;
pub mod logistello;
pub mod obf;
pub mod wthor;
