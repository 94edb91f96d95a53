//! Moves written in the manner of another, so that a repair looks like the text around it.

use super::moves::{Move, MoveKind};
use super::playable::Playable;
use super::square::is_file_letter;
use super::write::{write_algebraic, write_uci};
use crate::games::Notation;
use crate::games::board::Role;

/// Offers each move with no check mark, written in the manner of `model`.
pub fn respell(before: &impl Playable, moves: &[Move], model: &[u8], offer: &mut dyn FnMut(&[u8])) {
    let manner = Manner::of(model);
    let mut text = Vec::new();
    for &played in moves {
        text.clear();
        match manner.notation {
            Notation::Uci => write_uci(before.board().castling_style, played, &mut text),
            notation => write_algebraic(before, played, notation, &mut text),
        }
        manner.restyle(played, &mut text);
        offer(&text);
    }
}

/// The notation of a written move, and the ways in which it departs from kifu's spelling of that.
struct Manner {
    notation: Notation,
    /// This is set for long algebraic with no piece letter, as in `g1-f3`.
    omits_piece_letter: bool,
    castles_with_zeros: bool,
    is_in_capitals: bool,
}

impl Manner {
    fn of(model: &[u8]) -> Manner {
        let has_lower_case_file = model.iter().copied().any(is_file_letter);

        // The model may be miswritten, so any letter will do for a file, but not the piece in `N5h6`.
        let is_piece = |letter: u8| has_lower_case_file && b"KQRBN".contains(&letter);
        let is_square =
            |pair: &[u8]| pair[0].is_ascii_alphabetic() && !is_piece(pair[0]) && pair[1].is_ascii_digit();
        let has_two_squares = model.windows(2).filter(|pair| is_square(pair)).count() == 2;
        let opens_with_origin = has_two_squares && is_square(&model[..2]);
        let is_linked = model.iter().any(|byte| b"-xX".contains(byte));

        let notation = if has_two_squares && is_linked {
            Notation::Lan
        } else if opens_with_origin {
            Notation::Uci
        } else {
            Notation::San
        };
        Manner {
            notation,
            omits_piece_letter: notation == Notation::Lan && opens_with_origin,
            castles_with_zeros: notation == Notation::San && model.starts_with(b"0-"),
            is_in_capitals: has_two_squares && !has_lower_case_file,
        }
    }

    /// Changes kifu's spelling of a move in this notation to this manner.
    fn restyle(&self, played: Move, text: &mut Vec<u8>) {
        if self.omits_piece_letter && played.kind == MoveKind::Plain && played.role != Role::Pawn {
            text.remove(0);
        }
        if self.castles_with_zeros && played.kind == MoveKind::Castle {
            for byte in text.iter_mut().filter(|byte| **byte == b'O') {
                *byte = b'0';
            }
        }
        if self.is_in_capitals {
            text.make_ascii_uppercase();
        }
    }
}
