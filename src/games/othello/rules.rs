//! The rules of Othello.

use super::position::{FULL_BOARD, Position, WIPE_OUT};
use super::score;
use super::square::Square;
use crate::games::symmetry::Symmetric;
use crate::games::{GameKind, Line, Players, RandomPlay, Rng, Rules, SpawnOptions, Symmetry, Verdict};
use crate::model::{Ending, Outcome, Side, View};

#[derive(Clone, Debug)]
pub struct Othello;

impl Rules for Othello {
    type Position = Position;

    type Move = Square;

    const PLAYERS: Players = Players::Two { first: Side::Black };

    #[inline]
    fn game(_: &Position) -> GameKind {
        GameKind::Othello
    }

    fn endings(_: GameKind) -> &'static [Ending] {
        &[FULL_BOARD, WIPE_OUT, Ending::BLOCKED]
    }

    #[inline]
    fn initial(_: GameKind) -> Position {
        Position::START
    }

    #[inline]
    fn play(position: &mut Position, square: Square) {
        *position = position.after(square).unwrap_or(*position);
    }

    fn legal_moves(position: &Position) -> Vec<Square> {
        Square::all_in(position.after_forced_pass().legal_squares()).collect()
    }

    #[inline]
    fn ending(position: &Position) -> Ending {
        position.ending()
    }

    fn mover(position: &Position) -> Option<Side> {
        Some(position.after_forced_pass().turn)
    }

    fn must_pass(position: &Position) -> bool {
        position.must_pass()
    }

    #[inline]
    fn board_outcome(position: &Position, ending: Ending) -> Outcome {
        score::board_outcome(position, ending)
    }

    #[inline]
    fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
        score::settle(position, ending, record)
    }

    #[inline]
    fn normalized(position: &Position) -> Position {
        // The usual start is the commonest by far, and needs no search for a pass.
        if *position == Position::START { *position } else { position.after_forced_pass() }
    }

    #[inline]
    fn write_key(position: &Position, out: &mut Vec<u8>) {
        out.extend(position.discs(Side::Black).to_le_bytes());
        out.extend(position.discs(Side::White).to_le_bytes());
        out.push(position.turn as u8);
    }

    #[inline]
    fn write_moves_key(moves: impl Iterator<Item = Square>, out: &mut Vec<u8>) {
        out.extend(moves.map(|square| square.index() as u8));
    }
}

impl Symmetric for Othello {
    const SYMMETRIES: &'static [Symmetry] =
        &[Symmetry::Identity, Symmetry::HalfTurn, Symmetry::Diagonal, Symmetry::AntiDiagonal];

    const BOARD_SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;

    #[inline]
    fn transform_position(position: &Position, symmetry: Symmetry) -> Position {
        position.transformed(symmetry)
    }

    #[inline]
    fn transform_move(square: Square, symmetry: Symmetry) -> Square {
        square.transformed(symmetry)
    }

    /// From the usual start, this brings the first move to f5. From any other, it picks the form that sorts first.
    fn orientation(line: &Line<Self>) -> Symmetry {
        let mut symmetries = Self::SYMMETRIES.iter().copied();
        let found = if line.start == Position::START {
            let Some(first) = line.moves.first() else { return Symmetry::Identity };
            symmetries.find(|&symmetry| first.transformed(symmetry).ascii() == *b"f5")
        } else {
            symmetries.min_by_key(|&symmetry| {
                let start = line.start.transformed(symmetry);
                let moves = Vec::from_iter(line.moves.iter().map(|square| square.transformed(symmetry)));
                (start.ours, start.theirs, moves)
            })
        };
        found.unwrap_or(Symmetry::Identity)
    }
}

impl RandomPlay for Othello {
    #[inline]
    fn random_move(position: &Position, _: SpawnOptions, rng: &mut impl Rng) -> Option<Square> {
        let mut legal_squares = position.legal_squares();
        if legal_squares == 0 {
            legal_squares = position.passed().legal_squares();
        }
        (legal_squares != 0).then(|| Square::drawn_from(legal_squares, rng))
    }
}
