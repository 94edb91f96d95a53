//! The arrows, marked squares and values that a screen lays over its board.

use super::board_marks::castling_target;
use crate::cli::viewer::board::{Arrow, Overlay, Place, PlaceMark, PlaceValue, Purpose};
use crate::cli::viewer::screen::{HalfMove, Screen};
use crate::facts::DrawnMark;
use crate::games::board::Piece;
use crate::games::{AnyMove, AnyPosition, MoveParts};
use crate::ops::values::{MoveValue, ValuesSoFar};
use crate::tree::{NodeId, Tree};

/// In chess, so many of the best moves get an arrow.
const MOST_VALUED_ARROWS: usize = 3;

/// Returns all that a screen lays over its board. Each thing is drawn on top of those that were added before it.
pub fn overlay_of(screen: &Screen) -> Overlay {
    let mut overlay = Overlay::default();
    // After a slide, the board no longer shows the position that the marks and the values are about.
    if !matches!(screen.half_move, Some(HalfMove::Slid(_))) {
        add_drawings(screen.tree, screen.node, &mut overlay);
        add_advice(screen, &mut overlay);
    }
    match screen.half_move {
        Some(HalfMove::From(square)) => overlay.mark(Place::Square(square), Purpose::PickedUp),
        Some(HalfMove::Slid(edge)) => overlay.mark(Place::Edge(edge), Purpose::PickedUp),
        Some(HalfMove::Drop(_)) | None => {}
    }
    if screen.is_flipped {
        overlay.turn();
    }
    overlay
}

/// Adds the arrows and the marked squares of a node's comments.
fn add_drawings(tree: &Tree, node: NodeId, overlay: &mut Overlay) {
    for mark in tree.drawing(node).marks {
        match mark {
            DrawnMark::Square { pen, square, .. } => {
                overlay.mark(Place::Square(square.into()), Purpose::Drawn(pen));
            }
            DrawnMark::Line { pen, from, to, .. } => {
                let purpose = Purpose::Drawn(pen);
                overlay.add_arrow(Arrow { from: from.into(), to: to.into(), purpose });
            }
        }
    }
}

/// Adds the values and the mistake. If neither is in view, it adds a hint of the move that analysis found best.
fn add_advice(screen: &Screen, overlay: &mut Overlay) {
    let position = screen.tree.position(screen.node);
    if let Some(ValuesSoFar::Found(values)) = screen.values {
        // Beside a mistake's two arrows, more than one other would be hard to tell apart.
        let most_arrows = if screen.mistake.is_some() { 1 } else { MOST_VALUED_ARROWS };
        for (rank, value) in values.moves.iter().enumerate().rev() {
            match place_of(position.describe(value.choice)) {
                Some(place) => add_value(place, value, overlay),
                None if rank == 0 => add_move(&position, value.choice, Purpose::Best, overlay),
                None if rank < most_arrows => add_move(&position, value.choice, Purpose::RunnerUp, overlay),
                None => {}
            }
        }
    }
    if let Some(mistake) = screen.mistake {
        if let Some(played) = screen.tree.played(mistake.node) {
            add_move(&position, played, Purpose::Played, overlay);
        }
        if let Some(better) = mistake.better {
            add_move(&position, better, Purpose::Better, overlay);
        }
    } else if screen.values.is_none()
        && let Some(best) = screen.finding(screen.node).and_then(|finding| finding.best)
    {
        add_move(&position, best, Purpose::Hint, overlay);
    }
}

/// Returns the one place that stands for a move of Othello or 2048. No single place stands for a move of chess.
fn place_of(parts: MoveParts) -> Option<Place> {
    match parts {
        MoveParts::Disc { square } => Some(Place::Square(square)),
        MoveParts::Slide { towards, .. } => Some(Place::Edge(towards)),
        MoveParts::Piece { .. } | MoveParts::Castling { .. } | MoveParts::Drop { .. } | MoveParts::Null => {
            None
        }
    }
}

fn add_value(place: Place, value: &MoveValue, overlay: &mut Overlay) {
    let text = value.text.clone();
    overlay.values.push(PlaceValue { place, text, is_exact: value.is_exact, is_best: value.is_best });
    if value.is_best {
        overlay.mark(place, Purpose::Best);
    }
}

/// Adds a move that can be played in a position, as an arrow or as a mark on its place.
fn add_move(position: &AnyPosition, shown: AnyMove, purpose: Purpose, overlay: &mut Overlay) {
    match position.describe(shown) {
        MoveParts::Piece { from, to, .. } => overlay.add_arrow(Arrow { from, to, purpose }),
        MoveParts::Castling { king, rook } => {
            overlay.add_arrow(Arrow { from: king, to: castling_target(king, rook), purpose });
        }
        MoveParts::Drop { role, to } => {
            let dropped = position.mover().map(|side| Piece::Chess(side, role));
            overlay.add_mark(PlaceMark { place: Place::Square(to), purpose, dropped });
        }
        other => {
            if let Some(place) = place_of(other) {
                overlay.mark(place, purpose);
            }
        }
    }
}
