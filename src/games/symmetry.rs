//! Turning and mirroring a board.

use super::rules::{Line, Rules};

/// A way to turn or mirror a square board that keeps both diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    HalfTurn,
    Diagonal,
    AntiDiagonal,
}

/// A game with no symmetries keeps every default.
pub trait Symmetric: Rules {
    /// The symmetries that keep the usual start.
    const SYMMETRIES: &'static [Symmetry] = &[Symmetry::Identity];

    fn transform_position(position: &Self::Position, _symmetry: Symmetry) -> Self::Position {
        *position
    }

    fn transform_move(played: Self::Move, _symmetry: Symmetry) -> Self::Move {
        played
    }

    /// The symmetry that brings a line to the one form which all its turned copies share.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    fn orientation(_line: &Line<Self>) -> Symmetry {
        Symmetry::Identity
    }
}
