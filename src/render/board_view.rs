//! The board at a node of a tree, with the state of the game in words.

use crate::games::board::{Board, Mark};
use crate::games::{AnyPosition, GameKind, Present, with_game};
use crate::model::Ending;
use crate::tree::{NodeId, Tree};

pub struct BoardView {
    /// The board, with the move that led to it marked.
    pub board: Board,
    /// The state of the game, such as "White to move" or "checkmate".
    pub state: String,
    position: AnyPosition,
}

impl BoardView {
    pub fn of(tree: &Tree, node: NodeId) -> BoardView {
        let before = tree.position(tree.previous(node));
        match tree.played(node) {
            Some(played) => BoardView::new(before.after(played), before.board_after(played)),
            None => BoardView::new(before, before.board()),
        }
    }

    fn new(position: AnyPosition, board: Board) -> BoardView {
        BoardView { board, state: state_text(&position), position }
    }

    /// Returns the legal moves in words, with a blank between each two.
    pub fn legal_moves(&self) -> String {
        self.position.choices().join(" ")
    }

    /// Marks each cell where a legal move ends. The board must not have been turned yet.
    pub fn mark_legal_moves(&mut self) {
        for cell in self.position.targets() {
            self.board.cells[cell].mark = Some(Mark::Legal);
        }
    }

    /// Marks the legal moves, unless the game has so many that their marks would hide the position.
    pub fn mark_legal_moves_if_few(&mut self) {
        if !has_many_moves(self.position.game()) {
            self.mark_legal_moves();
        }
    }

    /// Returns the standing and the state, as in "Black 4, White 1; White to move".
    pub fn summary(&self) -> String {
        if self.state.is_empty() {
            self.board.standing.clone()
        } else {
            format!("{}; {}", self.board.standing, self.state)
        }
    }
}

/// Says whether a game has many legal moves at once, as chess does.
pub fn has_many_moves(game: GameKind) -> bool {
    with_game!(game, G => G::HAS_MANY_MOVES)
}

/// Says whose move it is, or how the game has ended.
fn state_text(position: &AnyPosition) -> String {
    let ending = position.ending();
    if ending != Ending::UNFINISHED {
        return ending.phrase().to_owned();
    }
    match position.mover() {
        None => String::new(),
        Some(side) if position.must_pass() => {
            format!("{} must pass, {} to move", side.other().title(), side.title())
        }
        Some(side) => format!("{} to move", side.title()),
    }
}
