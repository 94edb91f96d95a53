//! How a game of chess is shown.

use super::legal;
use super::moves::{Kind, Move};
use super::openings;
use super::position::Position;
use super::rules::Chess;
use super::square::{Square, Squares};
use crate::games::board::{Board, Footprint, Mark, Piece, Role, Surface};
use crate::games::present::Present;
use crate::games::{Line, MoveParts, Opening};
use crate::model::Side;

/// In pawns, by [`Role`].
pub const WORTHS: [i64; 6] = [1, 3, 3, 5, 9, 0];

impl Present for Chess {
    const HAS_MANY_MOVES: bool = true;
    const MEASURE: &'static str = "material";
    const LARGEST_LEAD: f64 = 6.0;

    fn board(position: &Position, last: Option<(&Position, Move)>) -> Board {
        let mut board = Board::new(Surface::Chequered, 8, 8);
        board.rows.reverse();
        for square in Square::all_in(Squares::MAX) {
            let piece = position.piece_on(square).map(|(side, role)| Piece::Chess(side, role));
            board.cells[cell(square)].piece = piece;
        }
        if let Some((_, played)) = last.filter(|(_, played)| played.kind != Kind::Null) {
            board.cells[cell(played.from)].mark = Some(Mark::Changed);
            board.cells[cell(played.landing())].mark = Some(Mark::Last);
        }
        show_material(Self::measure(position), &mut board);
        board
    }

    fn describe(before: &Position, played: Move) -> MoveParts {
        let role = played.role;
        let from = played.from.coordinates();
        let to = played.to.coordinates();
        match played.kind {
            Kind::Null => MoveParts::Null,
            Kind::Castle => MoveParts::Castling { king: from, rook: to },
            Kind::Drop => MoveParts::Drop { role, to },
            Kind::Plain | Kind::EnPassant => MoveParts::Piece {
                role,
                from,
                to,
                capture: before.role_taken_by(played),
                promotion: played.promotion(),
                is_en_passant: played.kind == Kind::EnPassant,
            },
        }
    }

    fn footprint(played: Move) -> Footprint {
        Footprint::Cells(vec![cell(played.from), cell(played.landing())])
    }

    fn targets(position: &Position) -> Vec<usize> {
        legal::legal_moves(position).iter().map(|played| cell(played.landing())).collect()
    }

    #[inline]
    fn squares_of(position: &Position, piece: Piece) -> Option<u64> {
        let Piece::Chess(side, role) = piece else { return None };
        Some(position.all(role) & position.pieces(side))
    }

    fn opening(line: &Line<Self>) -> Option<Opening> {
        openings::last_named(line)
    }

    fn measure(position: &Position) -> i64 {
        let material = |side| {
            let worths = Role::ALL.into_iter().zip(WORTHS);
            let count = |role| i64::from((position.all(role) & position.pieces(side)).count_ones());
            worths.map(|(role, worth)| worth * count(role)).sum::<i64>()
        };
        material(Side::White) - material(Side::Black)
    }
}

/// `lead` is White's.
pub fn show_material(lead: i64, board: &mut Board) {
    board.tallies = [lead, -lead].map(|lead| if lead > 0 { format!("+{lead}") } else { String::new() });
    board.standing = match lead {
        0 => "material even".to_owned(),
        1.. => format!("material White +{lead}"),
        _ => format!("material Black +{}", -lead),
    };
}

/// A square's index in [`Board::cells`], where rank 8 comes first.
pub fn cell(square: Square) -> usize {
    square.index() ^ 56
}
