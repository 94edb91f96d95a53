//! Each format under its own name, for code that knows which one it wants.

pub use super::csv::FORMAT as CSV;
pub use super::epd::FORMAT as EPD;
pub use super::g2048::tcg::FORMAT as TCG;
pub use super::g2048::verse::FORMAT as VERSE;
pub use super::json::FORMAT as JSONL;
pub use super::othello::diagram::FORMAT as DIAGRAM;
pub use super::othello::ggf::FORMAT as GGF;
pub use super::othello::grid::FORMAT as GRID;
pub use super::othello::logistello::FORMAT as LOGISTELLO;
pub use super::othello::npy::FORMAT as NPY;
pub use super::othello::numbers::FORMAT as NUMBERS;
pub use super::othello::obf::FORMAT as OBF;
pub use super::othello::openings::FORMAT as OPENINGS;
pub use super::othello::wthor::FORMAT as WTHOR;
pub use super::pgn::FORMAT as PGN;
pub use super::sgf::FORMAT as SGF;
pub use super::transcript::compact::FORMAT as COMPACT;
pub use super::transcript::lines::FORMAT as LINES;
