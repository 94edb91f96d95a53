//! Crazyhouse: a captured piece changes sides, and may be dropped on an empty square in place of a move.

use super::shared::{Hands, Reason, VariantPosition, VariantRules, VariantState};
use crate::games::board::{Board, Piece, Role};
use crate::games::chess::fen;
use crate::games::chess::legal::{CHECKMATE, STALEMATE};
use crate::games::chess::moves::{Kind, Move};
use crate::games::chess::square::{BACK_RANKS, Square, Squares};
use crate::model::Ending;

/// No FEN may have more in hand, so that a count cannot overflow.
const MOST_IN_HAND: usize = 64;

pub struct Crazyhouse;

/// Each character of a FEN's first field, with the square of the piece that came last.
fn with_squares(pieces: &[u8]) -> impl Iterator<Item = (u8, Squares)> {
    pieces.iter().scan(0u32, |passed, &symbol| {
        *passed += if symbol.is_ascii_digit() {
            u32::from(symbol - b'0')
        } else {
            symbol.is_ascii_alphabetic().into()
        };
        Some((symbol, passed.checked_sub(1).and_then(|last| 1u64.checked_shl(last ^ 56)).unwrap_or(0)))
    })
}

impl VariantRules for Crazyhouse {
    fn endings(&self) -> &'static [Ending] {
        &[CHECKMATE, STALEMATE]
    }

    fn has_drops(&self) -> bool {
        true
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<Reason> {
        let hand = position.state.hands.counts[position.board.turn as usize];
        match played.kind {
            Kind::Drop if hand[played.role as usize] == 0 => {
                Some(|_, played| format!("there is no {} in hand", played.role.name()))
            }
            Kind::Drop if played.role == Role::Pawn && played.to.bit() & BACK_RANKS != 0 => {
                Some(|_, _| "a pawn cannot be dropped on the first or the last rank".to_owned())
            }
            _ => self.king_safety(position, played),
        }
    }

    fn make(&self, position: &mut VariantPosition, played: Move) {
        let board = &mut position.board;
        let state = &mut position.state.hands;
        let (hand, taken) = (&mut state.counts[board.turn as usize], board.taken_by(played));
        if let Some(role) = Square::all_in(taken).find_map(|square| board.role_on(square)) {
            hand[if state.promoted & taken == 0 { role } else { Role::Pawn } as usize] += 1;
        }
        hand[played.role as usize] -= u8::from(played.kind == Kind::Drop);
        if played.kind != Kind::Null {
            let is_promoted = played.promotion().is_some() || state.promoted & played.from.bit() != 0;
            state.promoted &= !(played.from.bit() | played.to.bit());
            state.promoted |= if is_promoted { played.to.bit() } else { 0 };
        }
        // As python-chess counts, a drop is not a pawn's move.
        let clock = board.clock;
        board.play_unchecked(played);
        board.clock = if played.kind == Kind::Drop { clock + 1 } else { board.clock };
    }

    /// Lichess writes the hands as a ninth rank, and python-chess in brackets. `~` follows a promoted piece.
    fn take_state(&self, fields: &mut Vec<String>) -> Result<VariantState, String> {
        let Some(field) = fields.first_mut() else { return Ok(VariantState::default()) };
        let bracketed = field.strip_suffix(']').and_then(|rest| rest.split_once('['));
        let ninth_rank = field.rsplit_once('/').filter(|_| field.matches('/').count() == 8);
        let (pieces, held) = bracketed.or(ninth_rank).unwrap_or((field, ""));
        if held.len() > MOST_IN_HAND {
            return Err(format!("the FEN has more than {MOST_IN_HAND} pieces in hand"));
        }
        let marked = with_squares(pieces.as_bytes())
            .filter(|&(symbol, _)| symbol == b'~')
            .fold(0, |all, (_, square)| all | square);
        let can_be_promoted =
            with_squares(pieces.as_bytes()).filter(|(symbol, _)| b"NBRQnbrq".contains(symbol));
        let mut hands = Hands {
            promoted: can_be_promoted.fold(0, |all, (_, square)| all | square) & marked,
            ..Hands::default()
        };
        if hands.promoted != marked {
            return Err("~ in the FEN marks a promoted piece, so it follows a knight, bishop, rook or queen"
                .to_owned());
        }
        for letter in held.chars().filter(|_| held != "-") {
            let role = u8::try_from(letter.to_ascii_uppercase())
                .ok()
                .and_then(Role::from_letter)
                .filter(|&role| role != Role::King);
            let role = role.ok_or(format!("{letter:?} in the FEN is not a piece that can be in hand"))?;
            hands.counts[usize::from(letter.is_ascii_lowercase())][role as usize] += 1;
        }
        *field = pieces.replace('~', "");
        Ok(VariantState { hands, ..VariantState::default() })
    }

    fn write_fields(&self, position: &VariantPosition, out: &mut Vec<u8>) {
        let mut pieces = Vec::with_capacity(72);
        fen::write_pieces(&position.board, &mut pieces);
        for (symbol, square) in with_squares(&pieces) {
            out.push(symbol);
            out.extend(
                (symbol.is_ascii_alphabetic() && position.state.hands.promoted & square != 0).then_some(b'~'),
            );
        }
        out.push(b'[');
        for (side, role, count) in position.state.hands.held() {
            out.extend(std::iter::repeat_n(fen::in_case(side, role.letter()), count.into()));
        }
        out.push(b']');
        fen::write_state(position, out);
    }

    fn show_state(&self, state: &VariantState, board: &mut Board) {
        board.in_hand =
            Some(state.hands.held().map(|(side, role, count)| (Piece::Chess(side, role), count)).collect());
    }
}
