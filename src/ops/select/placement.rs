//! A search for pieces or discs on given squares.

use std::str::FromStr;

use nom::Parser;
use nom::character::complete::{one_of, space0};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::terminated;

use crate::games::board::{Piece, Role};
use crate::games::{Game, Line};
use crate::model::Side;

/// The letters of White's chess pieces and then of Black's, each in the order of [`Role::ALL`].
pub(super) const PIECE_LETTERS: &str = "PNBRQKpnbrqk";

/// The letters of Othello's discs. In either case, `X` is Black's and `O` is White's.
const DISC_LETTERS: &str = "XOxo";

/// Pieces or discs that stand on their squares all at once: `Nd5 pd6`, or `Xa1 Oh8`.
#[derive(Clone, Debug)]
pub struct Placement(Vec<PlacedPiece>);

#[derive(Clone, Copy, Debug)]
struct PlacedPiece {
    piece: Piece,
    /// The square as a set of one, with a1 as bit 0 and h8 as bit 63.
    square_bit: u64,
}

impl Placement {
    /// Says whether some position of a line has every piece on its square.
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        line.positions().any(|position| self.0.iter().all(|placed| placed.stands_in::<G>(&position)))
    }
}

impl PlacedPiece {
    fn new(letter: char, file: char, rank: char) -> PlacedPiece {
        let square = 8 * (rank as u8 - b'1') + (file as u8 - b'a');
        PlacedPiece { piece: piece_of(letter), square_bit: 1 << square }
    }

    #[inline]
    fn stands_in<G: Game>(&self, position: &G::Position) -> bool {
        G::squares_of(position, self.piece).is_some_and(|squares| squares & self.square_bit != 0)
    }
}

impl FromStr for Placement {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Placement, &'static str> {
        let placement = parse(text, PIECE_LETTERS).or_else(|| parse(text, DISC_LETTERS));
        placement.ok_or(
            "write pieces on squares, such as 'Nd5 pd6' with capitals for White, or 'Xa1 Oh8' in Othello",
        )
    }
}

/// Reads a placement whose pieces all have one of these letters.
fn parse(text: &str, letters: &'static str) -> Option<Placement> {
    let placed_piece = (one_of::<_, _, ()>(letters), one_of("abcdefgh"), one_of("12345678"))
        .map(|(letter, file, rank)| PlacedPiece::new(letter, file, rank));
    let separator = (opt(one_of(",")), space0);
    let (_, pieces) = all_consuming(many1(terminated(placed_piece, separator))).parse(text.trim()).ok()?;
    Some(Placement(pieces))
}

/// Returns the role that a letter stands for in chess, in either case.
pub(super) fn role_of(letter: char) -> Option<Role> {
    let index = PIECE_LETTERS.find(letter.to_ascii_uppercase())?;
    Some(Role::ALL[index])
}

fn piece_of(letter: char) -> Piece {
    match role_of(letter) {
        Some(role) if letter.is_ascii_uppercase() => Piece::Chess(Side::White, role),
        Some(role) => Piece::Chess(Side::Black, role),
        None if letter.eq_ignore_ascii_case(&'o') => Piece::Disc(Side::White),
        None => Piece::Disc(Side::Black),
    }
}
