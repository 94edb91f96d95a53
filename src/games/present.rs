//! Showing a game to people.

use super::board::{Board, Piece};
use super::move_parts::MoveParts;
use super::notate::Notate;
use super::opening::Opening;
use super::rules::Line;
use super::spelling::Spelling;
use crate::model::Outcome;

/// A number that sums up how a record ended, and the bands in which `stats` counts it.
pub struct Metric<P> {
    pub name: &'static str,
    /// Returns the number for a final position and its outcome, if they have one.
    pub of: fn(&P, Outcome) -> Option<i64>,
    /// The first value of each band, in rising order.
    pub bands: &'static [i64],
    /// Names a band, given where it begins and where the next one does.
    pub label: fn(i64, Option<i64>) -> String,
    /// The value at which a game for one player is won.
    pub goal: Option<i64>,
}

/// The way that a game is shown: its boards, its choices of move and its statistics.
pub trait Present: Notate {
    const METRIC: Option<Metric<Self::Position>> = None;

    /// The name of the thing that [`Present::measure`] counts.
    const MEASURE: &'static str;

    /// The recorded evaluation at which a graph is cut off. The graph of an analysis ends there too.
    const LARGEST_LEAD: f64 = 100.0;

    /// The first length of each band in which `stats` counts the records' lengths.
    const LENGTH_BANDS: &'static [i64] =
        &[0, 10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000];

    /// This is set if so many moves are legal at once that being legal says little about one.
    const HAS_MANY_MOVES: bool = false;

    /// Writes the choices that a player has, with a blank between each two.
    fn write_choices(position: &Self::Position, how: Spelling, out: &mut Vec<u8>) {
        for (index, played) in Self::legal_moves(position).into_iter().enumerate() {
            if index > 0 {
                out.push(b' ');
            }
            Self::write_move(position, played, how, out);
        }
    }

    /// Describes the board. `last` is the move to mark, with the position that it was played in.
    fn board(position: &Self::Position, last: Option<(&Self::Position, Self::Move)>) -> Board;

    /// Returns the parts of a move that is legal in `before`.
    fn describe(before: &Self::Position, played: Self::Move) -> MoveParts;

    /// Returns the index in [`Board::cells`] of each cell where a legal move ends.
    fn targets(_position: &Self::Position) -> Vec<usize> {
        Vec::new()
    }

    /// Returns the squares on which such pieces stand, with a1 as bit 0 and h8 as bit 63.
    /// Returns `None` if the game has no such pieces, or no such board.
    fn squares_of(_position: &Self::Position, _piece: Piece) -> Option<u64> {
        None
    }

    /// Returns the opening of the last named position that a line reaches, in a game that names its openings.
    fn opening(_line: &Line<Self>) -> Option<Opening> {
        None
    }

    /// Returns the first player's lead in discs or material, or the score of a game for one.
    fn measure(position: &Self::Position) -> i64;
}
