//! The way that a game of Othello is shown.

use super::openings;
use super::position::Position;
use super::rules::Othello;
use super::score::MAX_SCORE;
use super::square::Square;
use crate::games::board::{Board, Mark, Piece, Surface};
use crate::games::present::{Metric, Present};
use crate::games::{Line, MoveParts, Opening, Rules};
use crate::model::{Outcome, Side};

impl Present for Othello {
    const MEASURE: &'static str = "discs";
    const LARGEST_LEAD: f64 = 24.0;
    const LENGTH_BANDS: &'static [i64] = &[0, 20, 40, 50, 55, 58, 59, 60, 61];
    const METRIC: Option<Metric<Position>> = Some(Metric {
        name: "margin",
        of: margin,
        bands: &[-64, -32, -16, -8, 0, 1, 9, 17, 33],
        label: margin_band_label,
        goal: None,
    });

    fn board(position: &Position, last: Option<(&Position, Square)>) -> Board {
        let mut board = Board::new(Surface::Green, 8, 8);
        for square in Square::all_in(position.occupied()) {
            let owner = position.owner(square);
            let cell = &mut board.cells[square.index()];
            cell.piece = owner.map(Piece::Disc);
            if let Some((before, placed)) = last
                && before.owner(square) != owner
            {
                cell.mark = Some(if square == placed { Mark::Last } else { Mark::Changed });
            }
        }
        let black = position.count(Side::Black);
        let white = position.count(Side::White);
        board.tallies = [white.to_string(), black.to_string()];
        board.standing = format!("Black {black}, White {white}");
        board
    }

    fn describe(_: &Position, played: Square) -> MoveParts {
        MoveParts::Disc { square: played.coordinates() }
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

/// Returns Black's lead in the final score, if there is one.
fn margin(_: &Position, outcome: Outcome) -> Option<i64> {
    let (black, white) = outcome.discs()?;
    Some(i64::from(black) - i64::from(white))
}

fn margin_band_label(first: i64, next_band: Option<i64>) -> String {
    let last = next_band.map_or(MAX_SCORE.into(), |next| next - 1);
    match first {
        0 => "draw".to_owned(),
        1.. => format!("Black by {first}-{last}"),
        _ => format!("White by {}-{}", -last, -first),
    }
}
