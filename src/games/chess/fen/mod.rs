//! FEN, with both Chess960 spellings of the castling rights.

mod checks;
mod reader;
mod rights;
mod writer;

pub use checks::{check_kings, check_pawns, check_pieces, check_waiting_side};
pub use reader::{read, read_checked, role_of_symbol};
pub use rights::has_standard_rights;
pub use writer::{in_case, write, write_counters, write_pieces, write_standalone, write_state};
