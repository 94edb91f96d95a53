//! The ways in which the rules end a game.

use crate::model;

/// A way in which the rules end a game. [`Position::ending`](crate::Position::ending) has an example.
///
/// A resignation, a loss on time and a draw that must be claimed are not on the board, so they are no endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move in chess has no move, and is not in check.
    Stalemate,
    /// Neither side has the pieces to win.
    InsufficientMaterial,
    /// Othello's board is full.
    FullBoard,
    /// One side has no disc left.
    WipeOut,
    /// No move is left in 2048, or in Othello with squares still empty.
    Blocked,
    /// A king has exploded, in Atomic.
    Explosion,
    /// One side has given up every piece, in Antichess.
    AllGivenUp,
    /// One side has given three checks, in Three-check.
    ThreeChecks,
    /// A king has reached the centre, in King of the Hill.
    KingInCentre,
    /// The whole horde is taken, in Horde.
    HordeTaken,
    /// A king has reached the eighth rank, in Racing Kings.
    RaceOver,
}

impl Ending {
    const ALL: [Ending; 12] = [
        Ending::Checkmate,
        Ending::Stalemate,
        Ending::InsufficientMaterial,
        Ending::FullBoard,
        Ending::WipeOut,
        Ending::Blocked,
        Ending::Explosion,
        Ending::AllGivenUp,
        Ending::ThreeChecks,
        Ending::KingInCentre,
        Ending::HordeTaken,
        Ending::RaceOver,
    ];

    /// Returns the name that `--ending` and [`Selection::ending`](crate::Selection::ending) take.
    pub fn name(self) -> &'static str {
        match self {
            Ending::Checkmate => "checkmate",
            Ending::Stalemate => "stalemate",
            Ending::InsufficientMaterial => "insufficient-material",
            Ending::FullBoard => "full-board",
            Ending::WipeOut => "wipe-out",
            Ending::Blocked => "blocked",
            Ending::Explosion => "explosion",
            Ending::AllGivenUp => "all-given-up",
            Ending::ThreeChecks => "three-checks",
            Ending::KingInCentre => "king-in-centre",
            Ending::HordeTaken => "horde-taken",
            Ending::RaceOver => "race-over",
        }
    }

    /// Returns `None` for a game that is not finished.
    pub(super) fn of(ending: model::Ending) -> Option<Ending> {
        Ending::ALL.into_iter().find(|known| known.name() == ending.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::all_endings;

    #[test]
    fn every_ending_of_every_game_is_public() {
        for ending in all_endings() {
            assert_eq!(Ending::of(ending).is_some(), ending.is_finished(), "{}", ending.name());
        }
    }
}
