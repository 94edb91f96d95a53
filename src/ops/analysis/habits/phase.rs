//! The three phases of a game.

use crate::games::board::{Board, Piece, Role};
use crate::games::{AnyPosition, GameKind};
use crate::model::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    #[default]
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub fn name(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middlegame => "middlegame",
            Phase::Endgame => "endgame",
        }
    }

    /// Returns the phase of a game that was in this one, and has now reached `position`. A game never goes back.
    pub fn advanced_to(self, position: &AnyPosition) -> Phase {
        let board = position.board();
        self.max(match position.game().base() {
            GameKind::Othello => phase_of_discs(&board),
            GameKind::G2048 => phase_of_tiles(&board),
            _ => phase_of_chessmen(&board),
        })
    }
}

/// Each phase of Othello has twenty moves.
fn phase_of_discs(board: &Board) -> Phase {
    match board.cells.iter().filter(|cell| cell.piece.is_none()).count() {
        41.. => Phase::Opening,
        21.. => Phase::Middlegame,
        _ => Phase::Endgame,
    }
}

/// The phases of 2048 go by the highest tile, since each doubling of it ties up another square.
/// On 4x4 the middlegame begins with a 512, and the endgame with a 2048.
fn phase_of_tiles(board: &Board) -> Phase {
    let exponents = board.cells.iter().filter_map(|cell| match cell.piece? {
        Piece::Tile(value) => value.checked_ilog2(),
        _ => None,
    });
    let doublings = exponents.max().unwrap_or(0) as usize;
    let squares = board.cells.len();
    if doublings > squares * 2 / 3 {
        Phase::Endgame
    } else if doublings > squares / 2 {
        Phase::Middlegame
    } else {
        Phase::Opening
    }
}

/// Chess is divided by Lichess's rules. The middlegame begins when pieces have been traded, or a side has left its
/// back rank, or the two sides have met.
fn phase_of_chessmen(board: &Board) -> Phase {
    const MOST_PIECES_IN_ENDGAME: usize = 6;
    const MOST_PIECES_AFTER_TRADES: usize = 10;
    const FEWEST_ON_FULL_BACK_RANK: usize = 4;
    const MOST_MIXING_IN_OPENING: usize = 150;

    let is_piece = |piece: &Piece| !matches!(piece, Piece::Chess(_, Role::Pawn | Role::King));
    let pieces = board.cells.iter().filter_map(|cell| cell.piece).filter(is_piece).count();
    let on_rank = |side, rank| (0..8).filter(|&file| owner(board, file, rank) == Some(side)).count();
    let is_developed = on_rank(Side::White, 0).min(on_rank(Side::Black, 7)) < FEWEST_ON_FULL_BACK_RANK;
    if pieces <= MOST_PIECES_IN_ENDGAME {
        Phase::Endgame
    } else if pieces <= MOST_PIECES_AFTER_TRADES || is_developed || mixing(board) > MOST_MIXING_IN_OPENING {
        Phase::Middlegame
    } else {
        Phase::Opening
    }
}

/// Returns the side whose man stands on a square. Files and ranks are counted from 0.
fn owner(board: &Board, file: usize, rank: usize) -> Option<Side> {
    // A board's cells begin with the eighth rank.
    match board.cells[(7 - rank) * 8 + file].piece? {
        Piece::Chess(side, _) => Some(side),
        _ => None,
    }
}

/// Measures how far the two sides have advanced and mingled, as a sum over every block of two squares by two.
fn mixing(board: &Board) -> usize {
    let mut sum = 0;
    for rank in 0..7 {
        for file in 0..7 {
            let block = [(file, rank), (file + 1, rank), (file, rank + 1), (file + 1, rank + 1)];
            let owners = block.map(|(file, rank)| owner(board, file, rank));
            let men_of = |side| owners.iter().filter(|&&found| found == Some(side)).count();
            sum += mixing_of_block(men_of(Side::White), men_of(Side::Black), rank);
        }
    }
    sum
}

/// Scores a block with so many men of each side. `above_white` counts the ranks between it and White's edge.
fn mixing_of_block(white: usize, black: usize, above_white: usize) -> usize {
    let below_black = 6 - above_white;
    match (white, black) {
        (1, 0) => 2 + below_black,
        (0, 1) => 2 + above_white,
        // A group that is still at home counts for nothing.
        (2, 0) if above_white > 1 => 1 + above_white,
        (0, 2) if below_black > 1 => 1 + below_black,
        (3 | 4, 0) if above_white > 0 => 3 + above_white,
        (0, 3 | 4) if below_black > 0 => 3 + below_black,
        (1, 1) => 5 + above_white.abs_diff(3),
        (2 | 3, 1) => 2 + white + above_white,
        (1, 2 | 3) => 2 + black + below_black,
        (2, 2) => 7,
        _ => 0,
    }
}
