//! How a game of 2048 is shown.

use super::position::Position;
use super::rules::G2048;
use super::turn::{Turn, value};
use crate::games::Spelling;
use crate::games::board::{Board, Edge, Footprint, Mark, Piece, Surface};
use crate::games::present::{Metric, Present};

/// The name of the game's [`Metric`].
pub const HIGHEST_TILE: &str = "highest tile";
const WINNING_TILE: u64 = 2048;

const TILES: [i64; 62] = {
    let (mut tiles, mut nth) = ([0; 62], 0);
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
        bands: &TILES,
        label: |tile, _| tile.to_string(),
        goal: Some(WINNING_TILE as i64),
    });

    fn write_choices(position: &Position, how: Spelling, out: &mut Vec<u8>) {
        for (index, (direction, _)) in position.slides().enumerate() {
            out.extend((index > 0).then_some(b' '));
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
            cell.piece = Some(value(position.tile(square))).filter(|&n| n > 0).map(Piece::Tile);
            cell.mark = last.filter(|(_, turn)| turn.square == square).map(|_| Mark::Last);
        }
        let won = if position.highest_tile() >= WINNING_TILE { ", 2048 reached" } else { "" };
        board.standing = format!("score {}{won}", position.score);
        board
    }

    fn footprint(played: Turn) -> Footprint {
        Footprint::Towards([Edge::Bottom, Edge::Left, Edge::Right, Edge::Top][played.direction as usize])
    }

    fn measure(position: &Position) -> i64 {
        i64::try_from(position.score).unwrap_or(i64::MAX)
    }
}
