//! The text between two moves, as far as it shows where a lost move belongs.

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{multispace0, u64 as number};
use nom::combinator::{consumed, recognize, value};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::preceded;

use super::grammar::{Context, Element, Style, element};
use crate::formats::syntax::parsers::Parsed;
use crate::model::Span;

/// The dots of an ellipsis.
const ELLIPSIS: usize = 3;

/// The things of the main line in a stretch of movetext that has none of its moves.
#[derive(Default)]
pub struct Gap {
    /// `(?)`, or an ellipsis that belongs to no move number.
    pub placeholder: Option<Range<usize>>,
    /// The move number that ends the gap.
    pub number: Option<GapNumber>,
}

pub struct GapNumber {
    pub value: u64,
    pub digits: Range<usize>,
    /// The number of dots after the digits. More than one stand before Black's move.
    pub dots: usize,
}

impl Gap {
    pub fn read(source: &[u8], range: Range<usize>) -> Gap {
        let context = Context { style: Style::Pgn, byte_before: b' ', is_in_variation: false };
        let range_of = |text: &[u8]| Span::of(text, source).range();
        let mut gap = Gap::default();
        let mut depth = 0usize;
        let mut rest = source.get(range).unwrap_or_default();
        loop {
            if depth == 0 {
                if let Ok((after, text)) = placeholder(rest) {
                    gap.placeholder = Some(range_of(text));
                    rest = after;
                    continue;
                }
                if let Ok((after, ((digits, value), dots))) = (consumed(number), dots).parse(rest) {
                    let is_last = after.trim_ascii().is_empty();
                    gap.number = is_last.then(|| GapNumber { value, digits: range_of(digits), dots });
                    rest = after;
                    continue;
                }
            }
            let Ok((after, found)) = element(rest, context) else { return gap };
            match found {
                Element::Open => depth += 1,
                Element::Close => depth = depth.saturating_sub(1),
                _ => {}
            }
            rest = after;
        }
    }
}

fn placeholder(text: &[u8]) -> Parsed<'_> {
    let more_dots = many0_count(alt((tag("."), tag("…"))));
    let ellipsis = recognize((alt((tag("..."), tag("…"))), more_dots));
    alt((tag("(?)"), tag("(??)"), ellipsis)).parse(text)
}

/// Parses the dots after a move number, which may have blanks among them, and counts them.
fn dots(text: &[u8]) -> Parsed<'_, usize> {
    let dot = preceded(multispace0, alt((value(1, tag(".")), value(ELLIPSIS, tag("…")))));
    fold_many0(dot, || 0, |count, more| count + more).parse(text)
}
