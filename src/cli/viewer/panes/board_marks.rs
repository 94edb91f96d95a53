//! The board that a screen shows, with the squares marked where a move can end.

use crate::cli::viewer::screen::{HalfMove, Screen};
use crate::games::board::{Board, Edge, Mark};
use crate::games::{AnyPosition, Coordinates, MoveParts};
use crate::render::BoardView;

/// Returns the current board, with the moves that can be made marked if the screen asks for them, and turned if it
/// asks for that.
pub fn marked_board(screen: &Screen) -> BoardView {
    let mut view = BoardView::of(screen.tree, screen.node);
    if let Some(half_move) = screen.half_move {
        mark_other_halves(&screen.tree.position(screen.node), half_move, &mut view.board);
    } else if screen.shows_legal {
        view.mark_legal_moves();
    } else if screen.shows_fault() {
        view.mark_legal_moves_if_few();
    }
    if screen.is_flipped {
        view.board.turn();
    }
    view
}

/// Marks each square where a half move can be completed. A slide is made on the board first.
fn mark_other_halves(position: &AnyPosition, half_move: HalfMove, board: &mut Board) {
    if let HalfMove::Slid(edge) = half_move
        && let Some(slid) = board_after_slide(position, edge)
    {
        *board = slid;
    }
    for legal in position.legal_moves() {
        if let Some(square) = other_half(half_move, position.describe(legal))
            && let Some(index) = board.index_of(square)
        {
            board.cells[index].mark = Some(Mark::Legal);
        }
    }
}

/// Returns the square that makes a half move into this move, if the move begins with that half.
fn other_half(half_move: HalfMove, parts: MoveParts) -> Option<Coordinates> {
    match (half_move, parts) {
        (HalfMove::From(square), MoveParts::Piece { from, to, .. }) if from == square => Some(to),
        (HalfMove::From(square), MoveParts::Castling { king, rook }) if king == square => {
            Some(castling_target(king, rook))
        }
        (HalfMove::Drop(held), MoveParts::Drop { role, to }) if role == held => Some(to),
        (HalfMove::Slid(edge), MoveParts::Slide { towards, new_tile_square, .. }) if towards == edge => {
            Some(new_tile_square)
        }
        _ => None,
    }
}

/// Returns the board after a slide and before its new tile, or `None` if the slide moves nothing.
fn board_after_slide(position: &AnyPosition, edge: Edge) -> Option<Board> {
    position.legal_moves().into_iter().find_map(|legal| {
        let new_tile_square = other_half(HalfMove::Slid(edge), position.describe(legal))?;
        let mut board = position.after(legal).board();
        let index = board.index_of(new_tile_square)?;
        board.cells[index].piece = None;
        Some(board)
    })
}

/// Returns the square that stands for a castling: the one where the king lands.
///
/// In Chess960 the king may land within a step, which would look like a plain move. The rook's square is taken then.
pub fn castling_target(king: Coordinates, rook: Coordinates) -> Coordinates {
    const C_FILE: u8 = 2;
    const G_FILE: u8 = 6;
    let column = if rook.column < king.column { C_FILE } else { G_FILE };
    if column.abs_diff(king.column) > 1 { Coordinates { column, ..king } } else { rook }
}
