//! The way that a game of 2048 is shown.

use super::position::Position;
use super::rules::G2048;
use super::turn::{Exponent, Turn, value};
use crate::games::board::{Board, Mark, Piece, Surface};
use crate::games::present::{Metric, Present};
use crate::games::{MoveParts, Spelling};

/// The name of the game's [`Metric`].
pub const HIGHEST_TILE: &str = "highest tile";
const WINNING_TILE: u64 = 2048;

/// Every value of a tile that fits an `i64`, in rising order.
const TILE_VALUES: [i64; 62] = {
    let mut tiles = [0; 62];
    let mut nth = 0;
    while nth < tiles.len() {
        tiles[nth] = 2 << nth;
        nth += 1;
    }
    tiles
};

impl Present for G2048 {
    const MEASURE: &'static str = "score";
    const METRIC: Option<Metric<Position>> = Some(Metric {
        name: HIGHEST_TILE,
        of: |position, _| position.highest_tile().try_into().ok(),
        bands: &TILE_VALUES,
        label: |tile, _| tile.to_string(),
        goal: Some(WINNING_TILE as i64),
    });

    /// A player chooses only the direction, because chance decides the new tile.
    fn write_choices(position: &Position, how: Spelling, out: &mut Vec<u8>) {
        for (index, (direction, _)) in position.slides().enumerate() {
            if index > 0 {
                out.push(b' ');
            }
            if how == Spelling::HUMAN {
                out.extend(direction.name().bytes());
            } else {
                out.push(direction.letter());
            }
        }
    }

    fn board(position: &Position, last: Option<(&Position, Turn)>) -> Board {
        let (columns, rows) = position.size();
        let mut board = Board::new(Surface::Tiles, columns.into(), rows.into());
        for (cell, square) in board.cells.iter_mut().zip(position.squares()) {
            let worth = value(position.tile(square));
            if worth > 0 {
                cell.piece = Some(Piece::Tile(worth));
            }
            if last.is_some_and(|(_, turn)| turn.square == square) {
                cell.mark = Some(Mark::Last);
            }
        }
        let won = if position.highest_tile() >= WINNING_TILE { ", 2048 reached" } else { "" };
        board.standing = format!("score {}{won}", position.score);
        board
    }

    fn describe(_: &Position, played: Turn) -> MoveParts {
        MoveParts::Slide {
            towards: played.direction.edge(),
            new_tile_square: played.square.coordinates(),
            new_tile_value: value(played.tile as Exponent),
        }
    }

    fn measure(position: &Position) -> i64 {
        i64::try_from(position.score).unwrap_or(i64::MAX)
    }
}
