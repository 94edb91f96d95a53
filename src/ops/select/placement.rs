//! Searches for the material on the board, and for pieces on given squares.

use std::ops::RangeInclusive;
use std::str::FromStr;

use nom::bytes::complete::tag_no_case;
use nom::character::complete::{one_of, space0};
use nom::combinator::{all_consuming, opt};
use nom::multi::many1;
use nom::sequence::{delimited, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::games::board::{Piece, Role};
use crate::games::{Game, Line};
use crate::model::Side;

/// In the order of [`Role::ALL`].
const LETTERS: &str = "PNBRQK";

/// How many of each role but the king each of two sides has: `KRP* v KRP*`.
#[derive(Clone, Debug)]
pub struct Material([[RangeInclusive<u32>; 5]; 2]);

fn army(text: &str) -> IResult<&str, [RangeInclusive<u32>; 5], ()> {
    let (rest, pieces) =
        delimited(space0, many1((one_of("PNBRQKpnbrqk"), opt(one_of("*+")))), space0).parse(text)?;
    let range = |role: usize| {
        let own = pieces.iter().filter(|(letter, _)| LETTERS.find(letter.to_ascii_uppercase()) == Some(role));
        let least = own.clone().filter(|(_, mark)| *mark != Some('*')).count() as u32;
        least..=if own.clone().any(|(_, mark)| mark.is_some()) { u32::MAX } else { least }
    };
    Ok((rest, std::array::from_fn(range)))
}

impl FromStr for Material {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Material, &'static str> {
        let versus = (tag_no_case("v"), opt(tag_no_case("s")));
        let armies = all_consuming(separated_pair(army, versus, army)).parse(text);
        armies.map(|(_, armies)| Material(armies.into())).map_err(
            |_| "write each side's pieces, such as 'KRP* v KRP*': * is any number, and + one or more",
        )
    }
}

impl Material {
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        line.positions().any(|position| {
            let has = |side: Side, army: &[RangeInclusive<u32>; 5]| {
                // Queens and rooks tell most positions apart.
                army.iter().zip(Role::ALL).rev().all(|(range, role)| {
                    G::squares_of(&position, Piece::Chess(side, role))
                        .is_some_and(|found| range.contains(&found.count_ones()))
                })
            };
            [Side::White, Side::Black]
                .into_iter()
                .any(|side| has(side, &self.0[0]) && has(side.other(), &self.0[1]))
        })
    }
}

/// Pieces or discs on squares: `Nd5 pd6`, `Xa1 Oh8`. Each square is a set of one.
#[derive(Clone, Debug)]
pub struct Placement(Vec<(Piece, u64)>);

impl FromStr for Placement {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Placement, &'static str> {
        let read = |letters: &'static str| {
            let one = (one_of::<_, _, ()>(letters), one_of("abcdefgh"), one_of("12345678"))
                .map(|(letter, file, rank)| (letter, 1u64 << (8 * (rank as u8 - b'1') + file as u8 - b'a')));
            all_consuming(many1(terminated(one, (opt(one_of(",")), space0))))
                .parse(text.trim())
                .ok()
                .map(|(_, found)| found)
        };
        let side = |is_white: bool| if is_white { Side::White } else { Side::Black };
        let piece = |(letter, square): (char, u64)| match LETTERS.find(letter.to_ascii_uppercase()) {
            Some(role) => (Piece::Chess(side(letter.is_ascii_uppercase()), Role::ALL[role]), square),
            None => (Piece::Disc(side(letter.eq_ignore_ascii_case(&'o'))), square),
        };
        let found = read("PNBRQKpnbrqk").or_else(|| read("XOxo"));
        found.map(|found| Placement(found.into_iter().map(piece).collect())).ok_or(
            "write pieces on squares, such as 'Nd5 pd6' with capitals for White, or 'Xa1 Oh8' in Othello",
        )
    }
}

impl Placement {
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        line.positions().any(|at| {
            self.0
                .iter()
                .all(|&(piece, square)| G::squares_of(&at, piece).is_some_and(|found| found & square != 0))
        })
    }
}
