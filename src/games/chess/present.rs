//! The way that a game of chess is shown.

use super::legal;
use super::moves::{Move, MoveKind};
use super::openings;
use super::position::Position;
use super::rules::Chess;
use super::square::{FLIP_RANKS, Square, Squares};
use crate::games::board::{Board, Mark, Piece, Role, Surface};
use crate::games::present::Present;
use crate::games::{Line, MoveParts, Opening};
use crate::model::Side;

/// The worth of each piece in pawns, indexed by [`Role`].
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
        if let Some((_, played)) = last
            && played.kind != MoveKind::Null
        {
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
            MoveKind::Null => MoveParts::Null,
            MoveKind::Castle => MoveParts::Castling { king: from, rook: to },
            MoveKind::Drop => MoveParts::Drop { role, to },
            MoveKind::Plain | MoveKind::EnPassant => MoveParts::Piece {
                role,
                from,
                to,
                capture: before.role_taken_by(played),
                promotion: played.promotion(),
                is_en_passant: played.kind == MoveKind::EnPassant,
            },
        }
    }

    fn targets(position: &Position) -> Vec<usize> {
        legal::legal_moves(position).iter().map(|played| cell(played.landing())).collect()
    }

    #[inline]
    fn squares_of(position: &Position, piece: Piece) -> Option<u64> {
        let Piece::Chess(side, role) = piece else { return None };
        Some(position.pieces_of(side, role))
    }

    fn opening(line: &Line<Self>) -> Option<Opening> {
        openings::last_named(line)
    }

    fn measure(position: &Position) -> i64 {
        material(position, Side::White) - material(position, Side::Black)
    }
}

/// Returns the worth of a side's pieces in pawns.
fn material(position: &Position, side: Side) -> i64 {
    let mut total = 0;
    for role in Role::ALL {
        total += WORTHS[role as usize] * i64::from(position.pieces_of(side, role).count_ones());
    }
    total
}

/// Words White's lead in material, and puts it on the board.
pub fn show_material(white_lead: i64, board: &mut Board) {
    let tally = |lead: i64| if lead > 0 { format!("+{lead}") } else { String::new() };
    board.tallies = [tally(white_lead), tally(-white_lead)];
    board.standing = match white_lead {
        0 => "material even".to_owned(),
        1.. => format!("material White +{white_lead}"),
        _ => format!("material Black +{}", -white_lead),
    };
}

/// Returns a square's index in [`Board::cells`], where rank 8 comes first.
pub fn cell(square: Square) -> usize {
    square.index() ^ FLIP_RANKS
}
