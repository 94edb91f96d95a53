//! Chess's shortcuts for speed.

use super::marks::DueMarks;
use super::moves::{Move, MoveKind};
use super::position::Position;
use super::rules::Chess;
use super::square::{Squares, rank_squares};
use super::{draws, resolve, write};
use crate::games::board::Role;
use crate::games::{Line, Marks, Notate, Notation, Shortcuts, Spelling};
use crate::model::Side;

impl Shortcuts for Chess {
    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // No move brings back a piece, or a pawn to its first square, so the search stops once either is lost.
        let needed_pawns = unmoved_pawns(target);
        let needed_pieces = target.occupied().count_ones();
        let mut pieces_left = line.start.occupied().count_ones();
        let mut position = line.start;
        let mut moves = line.moves.iter();
        loop {
            // Comparing one set first spares most positions the normalizing.
            if position.ours == target.ours && draws::normalized(&position) == *target {
                return true;
            }
            let Some(&played) = moves.next() else { return false };
            pieces_left -= u32::from(position.taken_by(played) != 0);
            if pieces_left < needed_pieces
                || (played.role == Role::Pawn && played.from.bit() & needed_pawns != 0)
            {
                return false;
            }
            position.play_unchecked(played);
        }
    }

    fn last_ply_near(line: &Line<Self>, origin: &Position, plies: usize) -> Option<usize> {
        // A move empties at most one of the origin's squares. Castling moves two pieces, so kings are overlooked.
        // Only a capture en passant as the very first move can empty two.
        let watched_squares = origin.occupied() & !origin.all(Role::King);
        let most_emptied = plies + usize::from(origin.passed_over != 0);
        // No move brings back a piece, or a pawn to its first square.
        let fewest_pieces = (origin.occupied().count_ones() as usize).saturating_sub(plies);
        let possible_pawns = unmoved_pawns(origin);

        let mut pieces_left = line.start.occupied().count_ones() as usize;
        let mut position = line.start;
        let mut last_near = None;
        for ply in 0.. {
            let filled_squares = position.occupied() & !position.all(Role::King);
            let emptied = (watched_squares & !filled_squares).count_ones() as usize;
            if emptied <= most_emptied && unmoved_pawns(&position) & !possible_pawns == 0 {
                last_near = Some(ply);
            }
            let Some(&played) = line.moves.get(ply) else { break };
            pieces_left -= usize::from(position.taken_by(played) != 0);
            if pieces_left < fewest_pieces {
                break;
            }
            position.play_unchecked(played);
        }
        last_near
    }

    #[inline(always)]
    fn play_word(line: &mut Line<Self>, word: &[u8]) -> bool {
        // Each way has its own push, so that the shortcut's move is not packed into an `Option`.
        if let Some(played) = resolve::play_common(&mut line.end, word) {
            line.moves.push(played);
            return true;
        }
        if let Some(played) = resolve::play_any(&mut line.end, word) {
            line.moves.push(played);
            return true;
        }
        false
    }

    #[inline(always)]
    fn play_word_strictly(line: &mut Line<Self>, word: &[u8]) -> bool {
        let opponents_before = line.end.theirs;
        if let Some(played) = resolve::play_common(&mut line.end, word) {
            line.moves.push(played);
            return due_marks(opponents_before, &line.end).fit_common_san(word);
        }
        if let Some(played) = resolve::play_any(&mut line.end, word) {
            line.moves.push(played);
            return due_marks(opponents_before, &line.end).compare(word) == Marks::Right;
        }
        false
    }

    #[inline(always)]
    fn write_before_last(position: &mut Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        match how.notation {
            Notation::Uci => write::write_uci(position.castling_style, played, out),
            Notation::San if played.kind == MoveKind::Plain => write::write_and_play(position, &played, out),
            _ => {
                Self::write_move(position, played, how, out);
                position.play_unchecked(played);
            }
        }
    }
}

/// Returns the marks that are due to the move which led to `after`, given the opponent's pieces before it.
#[inline(always)]
fn due_marks(opponents_before: Squares, after: &Position) -> DueMarks {
    // The sides have changed, so the opponent's pieces are now `ours`.
    DueMarks { takes: after.ours != opponents_before, check: after.check() }
}

/// Returns the pawns that stand on their first squares.
fn unmoved_pawns(position: &Position) -> Squares {
    let white = position.pieces_of(Side::White, Role::Pawn) & rank_squares(1);
    let black = position.pieces_of(Side::Black, Role::Pawn) & rank_squares(6);
    white | black
}
