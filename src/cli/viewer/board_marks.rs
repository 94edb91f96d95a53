//! The marks that a screen puts on its board.

use super::screen::Screen;
use crate::render::BoardView;
use crate::search::any::footprint;

/// Returns the current board, with the marks that the screen asks for, and turned if it asks for that.
pub fn marked_board(screen: &Screen) -> BoardView {
    let mut view = BoardView::of(screen.tree, screen.node);
    if screen.shows_legal {
        view.mark_legal_moves();
    } else if screen.shows_fault() {
        view.mark_legal_moves_if_few();
    }
    if let Some(best) = screen.finding(screen.node).and_then(|finding| finding.best) {
        view.board.mark_best(&footprint(screen.tree.game(), best));
    }
    if screen.is_flipped {
        view.board.turn();
    }
    view
}
