//! A search for the material on a chess board.

use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::bytes::complete::tag_no_case;
use nom::character::complete::{one_of, space0};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::{delimited, separated_pair};
use nom::{IResult, Parser};

use super::placement::{PIECE_LETTERS, role_of};
use crate::games::board::{Piece, Role};
use crate::games::{Game, Line};
use crate::model::Side;

/// The roles that are counted, in the order that they are checked: queens and rooks tell most positions apart.
/// A king may be written, but is not counted.
const COUNTED_ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

/// The pieces of two sides, either of which may be White: `KRP* v KRP*`.
#[derive(Clone, Debug)]
pub struct Material {
    first: Army,
    second: Army,
}

/// The pieces of one side.
#[derive(Clone, Debug)]
struct Army {
    /// The number of pieces that it may have of each of the [`COUNTED_ROLES`].
    allowed: [RangeInclusive<u32>; COUNTED_ROLES.len()],
}

/// One letter of an army, with its mark: `*` for any number, or `+` for one or more.
struct WrittenPiece {
    role: Option<Role>,
    mark: Option<char>,
}

impl Material {
    /// Says whether some position of a line has just this material.
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        line.positions().any(|position| {
            self.stands_in::<G>(&position, Side::White) || self.stands_in::<G>(&position, Side::Black)
        })
    }

    #[inline]
    fn stands_in<G: Game>(&self, position: &G::Position, first_side: Side) -> bool {
        self.first.is_that_of::<G>(position, first_side)
            && self.second.is_that_of::<G>(position, first_side.other())
    }
}

impl Army {
    #[inline]
    fn is_that_of<G: Game>(&self, position: &G::Position, side: Side) -> bool {
        self.allowed.iter().zip(COUNTED_ROLES).all(|(allowed, role)| {
            let squares = G::squares_of(position, Piece::Chess(side, role));
            squares.is_some_and(|squares| allowed.contains(&squares.count_ones()))
        })
    }
}

impl FromStr for Material {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Material, &'static str> {
        let versus = (tag_no_case("v"), opt(tag_no_case("s")));
        match all_consuming(separated_pair(army, versus, army)).parse(text) {
            Ok((_, (first, second))) => Ok(Material { first, second }),
            Err(_) => {
                Err("write each side's pieces, such as 'KRP* v KRP*': * is any number, and + one or more")
            }
        }
    }
}

fn army(text: &str) -> IResult<&str, Army, ()> {
    let (rest, pieces) = delimited(space0, many1(written_piece), space0).parse(text)?;
    let allowed = COUNTED_ROLES.map(|role| allowed_number(&pieces, role));
    Ok((rest, Army { allowed }))
}

fn written_piece(text: &str) -> IResult<&str, WrittenPiece, ()> {
    let (rest, (letter, mark)) = (one_of(PIECE_LETTERS), opt(one_of("*+"))).parse(text)?;
    Ok((rest, WrittenPiece { role: role_of(letter), mark }))
}

/// Returns the number of pieces of one role that an army's letters allow.
fn allowed_number(pieces: &[WrittenPiece], role: Role) -> RangeInclusive<u32> {
    let mut least = 0;
    let mut may_have_more = false;
    for piece in pieces.iter().filter(|piece| piece.role == Some(role)) {
        if piece.mark != Some('*') {
            least += 1;
        }
        may_have_more |= piece.mark.is_some();
    }
    let most = if may_have_more { u32::MAX } else { least };
    least..=most
}
