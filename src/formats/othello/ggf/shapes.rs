//! The shapes that a clock and a game type must have for other programs to load them.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many_m_n;
use nom::{IResult, Parser};

type Parsed<'a> = IResult<&'a str, &'a str, ()>;

/// Says whether text is a clock such as `15:00//2:00`: the time, and perhaps an increment and an extension.
pub fn is_clock(text: &str) -> bool {
    let extension = (tag("/"), period);
    let later_periods = (tag("/"), alt((recognize((opt(period), extension)), period)));
    all_consuming((period, opt(later_periods))).parse(text).is_ok()
}

/// Parses one period of a clock: `days.hours:minutes:seconds` or the end of that, and perhaps a number of moves.
fn period(text: &str) -> Parsed<'_> {
    let days = (number, tag("."));
    let moves = (tag(","), opt(one_of("Nn")), number);
    recognize((opt(days), number, many_m_n(0, 2, (tag(":"), number)), opt(moves))).parse(text)
}

/// Says whether a game type, such as `s8r18`, is ordinary Othello on a board of size 8, with no komi.
pub fn is_plain_game_type(text: &str) -> bool {
    let colour = || one_of("sbw");
    let size_and_colour = alt((recognize((colour(), tag("8"))), recognize((tag("8"), opt(colour())))));
    let random_discs = (tag("r"), number);
    all_consuming((size_and_colour, opt(random_discs))).parse(text).is_ok()
}

/// Parses a whole number that fits in 32 bits.
fn number(text: &str) -> Parsed<'_> {
    take_while_m_n(1, 9, |symbol: char| symbol.is_ascii_digit()).parse(text)
}
