//! The formats that hold Othello only.

pub mod diagram;
pub mod ggf;
pub mod grid;
pub mod logistello;
pub mod npy;
pub mod numbers;
pub mod obf;
pub mod openings;
mod square_numbering;
mod stray_line;
pub mod wthor;
