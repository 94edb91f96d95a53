//! The 68 bytes of a game: three indexes of names, two scores, and the moves.

pub const GAME_LEN: usize = 68;

pub const TOURNAMENT: usize = 0;
pub const BLACK_PLAYER: usize = 2;
pub const WHITE_PLAYER: usize = 4;
/// The offset of Black's discs at the end, with any empty squares counted for the winner.
pub const SCORE: usize = 6;
pub const THEORETICAL_SCORE: usize = 7;
/// The offset of the moves, which have a byte each: ten times the row, plus the column.
pub const MOVES: usize = 8;

/// The bytes that the index of a name takes.
pub const INDEX_LEN: usize = 2;
pub const MOST_MOVES: usize = GAME_LEN - MOVES;
pub const MOST_DISCS: u8 = 64;
/// No score can be this, so it stands for one that is not known.
pub const UNKNOWN_SCORE: u8 = 255;

pub type GameBytes = [u8; GAME_LEN];
