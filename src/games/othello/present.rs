//! How a game of Othello is shown.

use super::openings;
use super::position::Position;
use super::rules::Othello;
use super::square::Square;
use crate::games::board::{Board, Footprint, Mark, Piece, Surface};
use crate::games::present::{Metric, Present};
use crate::games::{Line, Opening, Rules};
use crate::model::Side;

impl Present for Othello {
    const MEASURE: &'static str = "discs";
    const LENGTH_BANDS: &'static [i64] = &[0, 20, 40, 50, 55, 58, 59, 60, 61];
    const METRIC: Option<Metric<Position>> = Some(Metric {
        name: "margin",
        of: |_, outcome| outcome.discs().map(|(black, white)| i64::from(black) - i64::from(white)),
        bands: &[-64, -32, -16, -8, 0, 1, 9, 17, 33],
        label: |first, next| match (first, next.map_or(64, |next| next - 1)) {
            (0, _) => "draw".to_owned(),
            (1.., last) => format!("Black by {first}-{last}"),
            (_, last) => format!("White by {}-{}", -last, -first),
        },
        goal: None,
    });

    fn board(position: &Position, last: Option<(&Position, Square)>) -> Board {
        let mut board = Board::new(Surface::Green, 8, 8);
        for square in Square::all_in(position.occupied()) {
            let cell = &mut board.cells[square.index()];
            cell.piece = position.owner(square).map(Piece::Disc);
            cell.mark = last.and_then(|(before, placed)| {
                let mark = if square == placed { Mark::Last } else { Mark::Changed };
                (before.owner(square) != position.owner(square)).then_some(mark)
            });
        }
        board.tallies = [Side::White, Side::Black].map(|side| position.count(side).to_string());
        board.standing =
            format!("Black {}, White {}", position.count(Side::Black), position.count(Side::White));
        board
    }

    fn footprint(played: Square) -> Footprint {
        Footprint::Cells(vec![played.index()])
    }

    fn targets(position: &Position) -> Vec<usize> {
        Self::legal_moves(position).into_iter().map(Square::index).collect()
    }

    #[inline]
    fn squares_of(position: &Position, piece: Piece) -> Option<u64> {
        if let Piece::Disc(side) = piece { Some(position.discs(side)) } else { None }
    }

    fn opening(line: &Line<Self>) -> Option<Opening> {
        openings::last_named(line)
    }

    fn measure(position: &Position) -> i64 {
        i64::from(position.count(Side::Black)) - i64::from(position.count(Side::White))
    }
}
