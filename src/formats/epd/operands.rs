//! The choice between bare operands and a string.
//!
//! python-chess takes a bare operand for a number or for legal moves, and refuses the line if it is neither.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{digit1, one_of};
use nom::combinator::{all_consuming, opt, recognize};

use crate::formats::syntax::parsers::Parsed;
use crate::games::{Game, GameKind, with_game};

/// The position of a line, in which its moves must be legal.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub game: GameKind,
    pub fen: &'a str,
}

/// The way in which the moves of one operation belong together.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moves {
    /// Each is played from the position.
    Choices,
    /// Each is played after the one before it.
    Sequence,
}

/// Says whether operands can be written without quotes.
pub fn can_stand_bare(opcode: &str, operands: &str, subject: Subject) -> bool {
    let are_legal = |moves| with_game!(subject.game, G => are_legal_moves::<G>(operands, moves, subject));
    match opcode.as_bytes() {
        b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9'] => false,
        // The standard's own opcodes are in lower case, and some of them take no operand.
        [b'a'..=b'z', ..] if operands.is_empty() => true,
        b"am" | b"bm" => are_legal(Moves::Choices),
        b"pv" => are_legal(Moves::Sequence),
        b"pm" | b"sm" => !operands.contains(' ') && are_legal(Moves::Choices),
        b"acd" | b"acn" | b"acs" | b"ce" | b"dm" | b"rc" => is_number(operands),
        // As a number, the round `1.10` would be the round `1.1`.
        _ => {
            is_number(operands) && operands.parse::<f64>().is_ok_and(|number| number.to_string() == operands)
        }
    }
}

fn is_number(text: &str) -> bool {
    let number = (opt(one_of::<_, _, ()>("+-")), digit1, opt((tag("."), digit1)));
    all_consuming(number).parse(text).is_ok()
}

fn are_legal_moves<G: Game>(operands: &str, moves: Moves, subject: Subject) -> bool {
    let Ok(setup) = G::setup(subject.game, Some(subject.fen), None) else { return false };
    let mut position = setup.position;
    for word in operands.split(' ').map(str::as_bytes) {
        if moves == Moves::Choices {
            position = setup.position;
        }
        if all_consuming(standard_move).parse(word).is_err() || G::step(&mut position, word).is_none() {
            return false;
        }
    }
    true
}

/// Parses a move in algebraic notation or in coordinates, without the liberties that only kifu allows.
fn standard_move(text: &[u8]) -> Parsed<'_> {
    let file = || one_of("abcdefgh");
    let rank = || one_of("12345678");
    let square = || recognize((file(), rank()));
    let with_origin = recognize((opt(file()), opt(rank()), opt(one_of("x-")), square()));
    let promotion = (opt(tag("=")), one_of("NBRQKnbrqk"));
    let on_board = recognize((opt(one_of("NBRQK")), alt((with_origin, square())), opt(promotion)));
    let drop = recognize((opt(one_of("PNBRQ")), tag("@"), square()));
    let castling = alt((tag("O-O-O"), tag("O-O"), tag("0-0-0"), tag("0-0")));
    recognize((alt((castling, drop, on_board)), opt(one_of("+#")))).parse(text)
}
