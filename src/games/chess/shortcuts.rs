//! The shortcuts for speed of chess.

use super::moves::{Kind, Move};
use super::position::Position;
use super::rules::Chess;
use super::square::rank_squares;
use super::{draws, resolve, write};
use crate::games::board::Role;
use crate::games::{Line, Marks, Notate, Notation, Shortcuts, Spelling};
use crate::model::Side;

impl Shortcuts for Chess {
    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // No move brings back a piece or a pawn to its first square, so the search can stop there.
        let unmoved = |at: &Position| {
            let pawns_of = |side, rank| at.all(Role::Pawn) & at.pieces(side) & rank_squares(rank);
            pawns_of(Side::White, 1) | pawns_of(Side::Black, 6)
        };
        let (needed, mut position) = (unmoved(target), line.start);
        let mut spare = position.occupied().count_ones().checked_sub(target.occupied().count_ones());
        let mut moves = line.moves.iter();
        loop {
            if position.ours == target.ours && draws::normalized(&position) == *target {
                return true;
            }
            let Some(&played) = moves.next() else { return false };
            spare = spare.and_then(|spare| spare.checked_sub((position.taken_by(played) != 0).into()));
            if spare.is_none() || (played.role == Role::Pawn && played.from.bit() & needed != 0) {
                return false;
            }
            position.play_unchecked(played);
        }
    }

    #[inline(always)]
    fn play_word(line: &mut Line<Self>, word: &[u8]) -> bool {
        // Each way has its own push, so that the shortcut's move is not packed into an `Option`.
        let mut push = |played| line.moves.push(played);
        resolve::play_common(&mut line.end, word).map(&mut push).is_some()
            || resolve::play_any(&mut line.end, word).map(push).is_some()
    }

    #[inline(always)]
    fn play_word_strictly(line: &mut Line<Self>, word: &[u8]) -> bool {
        let theirs = line.end.theirs;
        Self::play_word(line, word)
            && write::marks(line.end.ours != theirs, line.end.check(), word) == Marks::Right
    }

    #[inline(always)]
    fn write_next(position: &mut Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        match how.notation {
            Notation::Uci => write::write_uci(position.variant, played, out),
            Notation::San if played.kind == Kind::Plain => write::write_and_play(position, &played, out),
            _ => {
                Self::write_move(position, played, how, out);
                position.play_unchecked(played);
            }
        }
    }
}
