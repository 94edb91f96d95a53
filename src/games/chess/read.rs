//! The grammar of a chess move, in every notation that kifu reads.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take, take_while};
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, map_opt, opt, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::moves::Wing;
use super::playable::Check;
use super::square::{Square, Squares, file_squares, is_file_letter, rank_squares};
use super::written::{Action, Link, WrittenMove, WrittenPath};
use crate::games::board::Role;

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// Reads a whole word as one move.
#[inline]
pub fn read(text: &[u8]) -> Option<WrittenMove> {
    // These two shortcuts take plain UCI and short castling.
    if let [from_file, from_rank, to_file, to_rank] = *text
        && let Some(from) = Square::from_ascii(from_file, from_rank)
        && let Some(to) = Square::from_ascii(to_file, to_rank)
    {
        let path = WrittenPath { role: None, from: from.bit(), to, promotion: None };
        return Some(WrittenMove::unmarked(Action::Path(path)));
    }
    if let [b'O', b'-', b'O'] = *text {
        return Some(WrittenMove::unmarked(Action::Castle(Wing::King)));
    }
    read_any(text)
}

fn read_any(text: &[u8]) -> Option<WrittenMove> {
    let unlinked = alt((castling, null_move, numeric, drop)).map(WrittenMove::unmarked);
    let (rest, written) = alt((coordinates, algebraic, unlinked)).parse(text).ok()?;
    let (_, check) = all_consuming(closing_marks).parse(rest).ok()?;
    Some(WrittenMove { check, ..written })
}

/// Parses all that may follow a move, and returns its check mark. `e.p.` may stand on either side of that mark.
fn closing_marks(text: &[u8]) -> Parsed<'_, Option<Check>> {
    let en_passant = || opt(alt((tag("e.p."), tag("e.p"), tag("ep"))));
    let check =
        alt((value(Check::Double, tag("++")), value(Check::Plain, tag("+")), value(Check::Mate, tag("#"))));
    let glyphs = take_while(|byte| byte == b'!' || byte == b'?');
    delimited(en_passant(), opt(check), (en_passant(), glyphs)).parse(text)
}

/// Parses one byte, if `read` finds a meaning for it.
fn byte<'a, T>(read: impl Fn(u8) -> Option<T>) -> impl Parser<&'a [u8], Output = T, Error = ()> {
    map_opt(take(1usize), move |found: &[u8]| read(found[0]))
}

/// Parses one of the eight bytes that begin with `first`, as a number from 0.
fn one_of_eight<'a>(first: u8) -> impl Parser<&'a [u8], Output = u8, Error = ()> {
    byte(move |found| found.checked_sub(first).filter(|&nth| nth < 8))
}

/// Parses a square, in a notation that writes the a-file as `first_file`.
fn square<'a>(first_file: u8) -> impl Parser<&'a [u8], Output = Square, Error = ()> {
    (one_of_eight(first_file), one_of_eight(b'1')).map(|(file, rank)| Square::new(file, rank))
}

fn role_in_either_case<'a>() -> impl Parser<&'a [u8], Output = Role, Error = ()> {
    byte(|letter| Role::from_letter(letter.to_ascii_uppercase()))
}

fn link(text: &[u8]) -> Parsed<'_, Link> {
    let found = alt((value(Link::Hyphen, tag("-")), value(Link::Capture, one_of("xX:"))));
    opt(found).map(|found| found.unwrap_or(Link::Nothing)).parse(text)
}

/// Parses `=Q`, `/Q`, `(Q)`, `Q` or nothing.
fn promotion(text: &[u8]) -> Parsed<'_, Option<Role>> {
    let bracketed = delimited(tag("("), role_in_either_case(), tag(")"));
    let unbracketed = preceded(opt(one_of("=/")), role_in_either_case());
    opt(alt((bracketed, unbracketed))).parse(text)
}

/// Parses `e2e4`, `E2-E4` or `e7xd8=Q`. Only here may a file be a capital, and `B2b4` is left to be a bishop's move.
fn coordinates(text: &[u8]) -> Parsed<'_, WrittenMove> {
    let either_case = || alt((square(b'a'), square(b'A')));
    let is_bishop = text.starts_with(b"B") && text.iter().take(4).copied().any(is_file_letter);
    let squares = verify((either_case(), link, either_case()), |_| !is_bishop);
    let (rest, ((from, link, to), promotion)) = (squares, promotion).parse(text)?;
    let path = WrittenPath { role: None, from: from.bit(), to, promotion };
    Ok((rest, WrittenMove { action: Action::Path(path), link, check: None }))
}

/// Parses SAN or long algebraic: `Nbd2`, `ed3`, `Pe4`, `Ng1-f3` or `e8Q`.
fn algebraic(text: &[u8]) -> Parsed<'_, WrittenMove> {
    let with_origin = (opt(one_of_eight(b'a')), opt(one_of_eight(b'1')), link, square(b'a'));
    let target_alone = square(b'a').map(|to| (None, None, Link::Nothing, to));
    let (rest, lettered_role) = opt(byte(Role::from_letter)).parse(text)?;
    let (rest, (mut file, rank, link, to)) = alt((with_origin, target_alone)).parse(rest)?;
    let (rest, promotion) = promotion(rest)?;

    // No move opens with a rank or a hyphen.
    if lettered_role.is_none() && file.is_none() && (rank.is_some() || link == Link::Hyphen) {
        return Err(nom::Err::Error(()));
    }
    let role = lettered_role.unwrap_or(Role::Pawn);
    // A pawn with no file goes straight ahead, unless it is said to capture.
    if role == Role::Pawn && file.is_none() && link != Link::Capture {
        file = Some(to.file());
    }
    let from = file.map_or(Squares::MAX, file_squares) & rank.map_or(Squares::MAX, rank_squares);
    let path = WrittenPath { role: Some(role), from, to, promotion };
    Ok((rest, WrittenMove { action: Action::Path(path), link, check: None }))
}

fn castling(text: &[u8]) -> Parsed<'_, Action> {
    let long = alt((tag_no_case("O-O-O"), tag("0-0-0"), tag("OOO")));
    let short = alt((tag_no_case("O-O"), tag("0-0"), tag("OO")));
    alt((value(Wing::Queen, long), value(Wing::King, short))).map(Action::Castle).parse(text)
}

fn null_move(text: &[u8]) -> Parsed<'_, Action> {
    value(Action::Null, alt((tag("---"), tag("--"), tag("Z0"), tag("0000"), tag("@@@@")))).parse(text)
}

/// Parses the digits of correspondence chess: `5254`, or `17181` for a promotion.
fn numeric(text: &[u8]) -> Parsed<'_, Action> {
    const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let promotion = byte(|digit| PROMOTIONS.get(usize::from(digit.wrapping_sub(b'1'))).copied());
    let (rest, (from, to, promotion)) = (square(b'1'), square(b'1'), opt(promotion)).parse(text)?;
    Ok((rest, Action::Path(WrittenPath { role: None, from: from.bit(), to, promotion })))
}

/// Parses `N@f3`, or for a pawn `P@e4` or `@e4`.
fn drop(text: &[u8]) -> Parsed<'_, Action> {
    let (rest, (role, _, to)) = (opt(role_in_either_case()), tag("@"), square(b'a')).parse(text)?;
    Ok((rest, Action::Drop(role.unwrap_or(Role::Pawn), to)))
}
