//! A variant's moves, endings and results.

use super::position::VariantPosition;
use crate::games::chess::moves::Move;
use crate::games::chess::variants::rules_of;
use crate::games::chess::{Chess, draws, result};
use crate::games::symmetry::Symmetric;
use crate::games::{GameKind, Line, Players, RandomPlay, Rules, Verdict};
use crate::model::{Ending, Fault, Outcome, Side, View};

/// The type of every variant of chess. Which variant a position belongs to is chosen at run time.
#[derive(Clone, Debug)]
pub struct ChessVariant;

impl Rules for ChessVariant {
    type Position = VariantPosition;
    type Move = Move;

    const PLAYERS: Players = Chess::PLAYERS;

    #[inline]
    fn game(position: &VariantPosition) -> GameKind {
        position.game
    }

    fn initial(game: GameKind) -> VariantPosition {
        VariantPosition::start_of(game)
    }

    fn endings(game: GameKind) -> &'static [Ending] {
        rules_of(game).endings()
    }

    #[inline]
    fn play(position: &mut Self::Position, played: Move) {
        position.rules().make(position, played);
    }

    fn legal_moves(position: &Self::Position) -> Vec<Move> {
        position.legal_moves()
    }

    fn ending(position: &Self::Position) -> Ending {
        position.result().0
    }

    fn mover(position: &Self::Position) -> Option<Side> {
        Some(position.board.turn)
    }

    fn board_outcome(position: &Self::Position, ending: Ending) -> Outcome {
        if ending.is_finished() { Outcome::won_by(position.result().1) } else { Outcome::default() }
    }

    fn settle(position: &Self::Position, ending: Ending, record: View) -> Verdict {
        result::settle(Self::board_outcome(position, ending), ending, position.board.turn, record)
    }

    fn audit(line: &Line<Self>, warn: &mut dyn FnMut(usize, Fault)) {
        draws::warn_of_null_moves(&line.moves, warn);
    }

    fn normalized(position: &Self::Position) -> Self::Position {
        VariantPosition { board: draws::normalized(position), ..*position }
    }

    fn write_key(position: &Self::Position, out: &mut Vec<u8>) {
        position.rules().write_fields(position, out);
    }

    fn write_moves_key(moves: impl Iterator<Item = Move>, out: &mut Vec<u8>) {
        Chess::write_moves_key(moves, out);
    }
}

impl Symmetric for ChessVariant {}

impl RandomPlay for ChessVariant {
    fn can_claim_draw(line: &Line<Self>) -> bool {
        let quiet = line.end.board.clock as usize;
        // A position stands for the third time after eight moves at the soonest.
        let repeats = || {
            let now = Self::normalized(&line.end);
            line.positions()
                .filter(|at| at.board.ours == now.board.ours && Self::normalized(at) == now)
                .count()
                >= 3
        };
        (quiet >= 100 && !line.end.rules().has_drops())
            || (quiet >= 8
                && draws::may_repeat(&line.moves[line.moves.len().saturating_sub(quiet)..], 3)
                && repeats())
    }
}
