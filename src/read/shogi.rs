//! The records of shogi, which kifu has no rules for. They are recognised only so that they can be refused by name.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{digit1, one_of, space1};
use nom::combinator::{opt, recognize};
use nom::multi::count;
use nom::{IResult, Parser};

use crate::formats::Sample;
use crate::text::{decode, lines, trim};

pub const REFUSAL: &str = "it is a record of shogi, which kifu has no rules for";

const LINES_LOOKED_AT: usize = 60;

type Parsed<'a> = IResult<&'a str, &'a str, ()>;

pub fn has_shogi_extension(sample: &Sample) -> bool {
    matches!(sample.extension, "kif" | "kifu" | "ki2" | "ki2u" | "csa")
}

/// Says whether one of a sample's first lines opens as only a line of KIF, KI2 or CSA does.
pub fn has_shogi_lines(sample: &Sample) -> bool {
    let is_of_shogi = |line: &str| alt((heading, japanese_move, csa_move)).parse(line).is_ok();
    lines(sample.bytes).take(LINES_LOOKED_AT).any(|line| is_of_shogi(&decode(trim(line.text))))
}

/// Parses the start of the line for the handicap, of the line above the moves, or of a board.
fn heading(text: &str) -> Parsed<'_> {
    alt((tag("手合割"), tag("手数----"), tag("#KIF version"), tag("後手の持駒"), tag("P1-KY-KE"))).parse(text)
}

/// Parses a move of KIF, `1 ７六歩`, or of KI2, `▲７六歩`.
fn japanese_move(text: &str) -> Parsed<'_> {
    let number_or_side = alt((recognize((digit1, space1, opt(side))), side));
    let square = (one_of("１２３４５６７８９123456789"), one_of("一二三四五六七八九"));
    recognize((number_or_side, square, one_of("歩香桂銀金角飛玉王と馬龍竜成"))).parse(text)
}

fn side(text: &str) -> Parsed<'_> {
    recognize(one_of("▲△▽☗☖")).parse(text)
}

/// Parses a move of CSA, `+7776FU`, with any piece that a game can open with.
fn csa_move(text: &str) -> Parsed<'_> {
    let piece = alt((tag("FU"), tag("KY"), tag("KE"), tag("GI"), tag("KI"), tag("KA"), tag("HI"), tag("OU")));
    recognize((one_of("+-"), count(one_of("0123456789"), 4), piece)).parse(text)
}
