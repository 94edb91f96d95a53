//! Crazyhouse: a captured piece changes sides, and may be dropped on an empty square in place of a move.

use super::shared::{Hands, Holding, RefusalWording, VariantPosition, VariantRules, VariantState};
use crate::games::board::{Board, Piece, Role};
use crate::games::chess::endings::{CHECKMATE, STALEMATE};
use crate::games::chess::fen;
use crate::games::chess::moves::{Move, MoveKind};
use crate::games::chess::square::{BACK_RANKS, FLIP_RANKS, Squares};
use crate::model::{Ending, Side};

/// No FEN may have more in hand, so that a count cannot overflow.
const MOST_IN_HAND: usize = 64;

pub struct Crazyhouse;

impl VariantRules for Crazyhouse {
    fn endings(&self) -> &'static [Ending] {
        &[CHECKMATE, STALEMATE]
    }

    fn has_drops(&self) -> bool {
        true
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        if played.kind == MoveKind::Drop {
            if position.state.hands.count(position.board.turn, played.role) == 0 {
                return Some(|_, played| format!("there is no {} in hand", played.role.name()));
            }
            if played.role == Role::Pawn && played.to.bit() & BACK_RANKS != 0 {
                return Some(|_, _| "a pawn cannot be dropped on the first or the last rank".to_owned());
            }
        }
        self.refusal_for_check(position, played)
    }

    fn play(&self, position: &mut VariantPosition, played: Move) {
        let board = &mut position.board;
        let hands = &mut position.state.hands;
        let is_drop = played.kind == MoveKind::Drop;
        if let Some(taken) = board.role_taken_by(played) {
            let was_pawn = hands.promoted & board.taken_by(played) != 0;
            let gained = if was_pawn { Role::Pawn } else { taken };
            *hands.count_mut(board.turn, gained) += 1;
        }
        *hands.count_mut(board.turn, played.role) -= u8::from(is_drop);
        if played.kind != MoveKind::Null {
            let is_promoted = played.promotion().is_some() || hands.promoted & played.from.bit() != 0;
            hands.promoted &= !(played.from.bit() | played.to.bit());
            hands.promoted |= if is_promoted { played.to.bit() } else { 0 };
        }

        let clock_before = board.clock;
        board.play_unchecked(played);
        // As python-chess counts, a drop is not a pawn's move.
        if is_drop {
            board.clock = clock_before + 1;
        }
    }

    fn take_state(&self, fields: &mut Vec<String>) -> Result<VariantState, String> {
        let Some(field) = fields.first_mut() else { return Ok(VariantState::default()) };
        let (pieces, held) = split_off_hands(field);
        if held.len() > MOST_IN_HAND {
            return Err(format!("the FEN has more than {MOST_IN_HAND} pieces in hand"));
        }
        let mut hands = Hands::default();
        hands.promoted = read_promoted(pieces)?;
        if held != "-" {
            add_held_pieces(held, &mut hands)?;
        }
        *field = pieces.replace('~', "");
        Ok(VariantState { hands, ..VariantState::default() })
    }

    fn write_fields(&self, position: &VariantPosition, out: &mut Vec<u8>) {
        let hands = &position.state.hands;
        let mut pieces = Vec::with_capacity(72);
        fen::write_pieces(&position.board, &mut pieces);
        let mut walk = SquareWalk::default();
        for symbol in pieces {
            let square = walk.pass(symbol);
            out.push(symbol);
            if symbol.is_ascii_alphabetic() && hands.promoted & square != 0 {
                out.push(b'~');
            }
        }
        out.push(b'[');
        for Holding { side, role, count } in hands.holdings() {
            out.extend(std::iter::repeat_n(fen::in_case(side, role.letter()), count.into()));
        }
        out.push(b']');
        fen::write_state(position, out);
    }

    fn show_state(&self, state: &VariantState, board: &mut Board) {
        let mut in_hand = Vec::new();
        for Holding { side, role, count } in state.hands.holdings() {
            in_hand.push((Piece::Chess(side, role), count));
        }
        board.in_hand = Some(in_hand);
    }
}

/// Follows the symbols of a FEN's first field over the board.
#[derive(Default)]
struct SquareWalk {
    squares_passed: u32,
}

impl SquareWalk {
    /// Moves past a symbol, and returns the last square passed so far. Off the board, that is the empty set.
    #[inline]
    fn pass(&mut self, symbol: u8) -> Squares {
        if symbol.is_ascii_digit() {
            self.squares_passed += u32::from(symbol - b'0');
        } else {
            self.squares_passed += u32::from(symbol.is_ascii_alphabetic());
        }
        match self.squares_passed {
            passed @ 1..=64 => 1 << ((passed as usize - 1) ^ FLIP_RANKS),
            _ => 0,
        }
    }
}

/// Splits a FEN's first field into the pieces on the board and those in hand. Lichess writes the hands as a ninth
/// rank, and python-chess in brackets.
fn split_off_hands(field: &str) -> (&str, &str) {
    if let Some(unclosed) = field.strip_suffix(']')
        && let Some(parts) = unclosed.split_once('[')
    {
        return parts;
    }
    let has_ninth_rank = field.matches('/').count() == 8;
    if has_ninth_rank && let Some(parts) = field.rsplit_once('/') {
        return parts;
    }
    (field, "")
}

/// Returns the squares of the promoted pieces, each of which is followed by `~`.
fn read_promoted(pieces: &str) -> Result<Squares, String> {
    let mut marked: Squares = 0;
    let mut can_be_promoted: Squares = 0;
    let mut walk = SquareWalk::default();
    for symbol in pieces.bytes() {
        let square = walk.pass(symbol);
        if symbol == b'~' {
            marked |= square;
        } else if b"NBRQnbrq".contains(&symbol) {
            can_be_promoted |= square;
        }
    }
    if marked & !can_be_promoted != 0 {
        return Err(
            "~ in the FEN marks a promoted piece, so it follows a knight, bishop, rook or queen".to_owned()
        );
    }
    Ok(marked)
}

fn add_held_pieces(letters: &str, hands: &mut Hands) -> Result<(), String> {
    for letter in letters.chars() {
        let side = if letter.is_ascii_lowercase() { Side::Black } else { Side::White };
        match fen::role_of_symbol(letter) {
            None | Some(Role::King) => {
                return Err(format!("{letter:?} in the FEN is not a piece that can be in hand"));
            }
            Some(role) => *hands.count_mut(side, role) += 1,
        }
    }
    Ok(())
}
