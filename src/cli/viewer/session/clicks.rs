//! The moves that clicks on the board make. Each is spelt as it would be typed, so the rules explain an illegal one.

use crate::cli::viewer::screen::HalfMove;
use crate::games::board::{Edge, Piece, Role, Surface};
use crate::games::{AnyPosition, Coordinates, MoveParts, Spelling};

/// The effect of a click on a square.
#[derive(Debug, PartialEq, Eq)]
pub enum Clicked {
    Nothing,
    Half(HalfMove),
    Move(String),
    /// A pawn's move, which still needs the letter of one of these pieces.
    Promotion {
        squares: String,
        roles: Vec<Role>,
    },
    /// A slide, which still needs its new tile.
    Slide(Edge),
    /// The square is that of the new tile, after this slide.
    NewTile(Edge),
}

/// Returns the effect of a click on a square, after the first half of a move if one has been made.
pub fn click_on_square(position: &AnyPosition, half: Option<HalfMove>, square: Coordinates) -> Clicked {
    match half {
        Some(HalfMove::From(from)) if from == square => Clicked::Nothing,
        Some(HalfMove::From(from)) if position.board().surface == Surface::Tiles => {
            slide_between(from, square)
        }
        Some(HalfMove::From(from)) => piece_move(position, from, square),
        Some(HalfMove::Drop(role)) => Clicked::Move(format!("{}@{square}", char::from(role.letter()))),
        Some(HalfMove::Slid(edge)) => Clicked::NewTile(edge),
        None => match position.board().surface {
            Surface::Green => Clicked::Move(square.to_string()),
            Surface::Chequered if !has_own_piece(position, square) => Clicked::Nothing,
            Surface::Chequered | Surface::Tiles => Clicked::Half(HalfMove::From(square)),
        },
    }
}

/// Returns the letter by which a slide is typed.
pub fn slide_letter(edge: Edge) -> char {
    match edge {
        Edge::Top => 'U',
        Edge::Right => 'R',
        Edge::Bottom => 'D',
        Edge::Left => 'L',
    }
}

pub fn can_slide(position: &AnyPosition, edge: Edge) -> bool {
    let goes_there =
        |played| matches!(position.describe(played), MoveParts::Slide { towards, .. } if towards == edge);
    position.legal_moves().into_iter().any(goes_there)
}

/// Returns the slide from one square towards another in its row or its column. Any other square is chosen anew.
fn slide_between(from: Coordinates, to: Coordinates) -> Clicked {
    if from.row == to.row {
        Clicked::Slide(if to.column < from.column { Edge::Left } else { Edge::Right })
    } else if from.column == to.column {
        Clicked::Slide(if to.row < from.row { Edge::Top } else { Edge::Bottom })
    } else {
        Clicked::Half(HalfMove::From(to))
    }
}

/// Returns the move of a chess piece. A king that is put on its rook castles, and any other own piece is chosen anew.
fn piece_move(position: &AnyPosition, start: Coordinates, end: Coordinates) -> Clicked {
    let mut roles = Vec::new();
    for played in position.legal_moves() {
        match position.describe(played) {
            MoveParts::Castling { king, rook } if king == start && rook == end => {
                return Clicked::Move(position.move_string(played, Spelling::HUMAN));
            }
            MoveParts::Piece { from, to, promotion, .. } if from == start && to == end => {
                roles.extend(promotion)
            }
            _ => {}
        }
    }
    let squares = format!("{start}{end}");
    if has_own_piece(position, end) {
        Clicked::Half(HalfMove::From(end))
    } else if roles.is_empty() {
        Clicked::Move(squares)
    } else {
        Clicked::Promotion { squares, roles }
    }
}

fn has_own_piece(position: &AnyPosition, square: Coordinates) -> bool {
    let board = position.board();
    let piece = board.index_of(square).and_then(|index| board.cells[index].piece);
    matches!(piece, Some(Piece::Chess(side, _)) if Some(side) == position.mover())
}
