//! A chess move as it is written, in any notation, not yet matched against a position.

use std::hint::select_unpredictable;

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take, take_while};
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, map_opt, opt, value, verify};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::castling::Wing;
use super::playable::Check;
use super::square::{Square, Squares, file_squares, rank_squares};
use crate::games::board::Role;

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// What the text says about a piece's move: its role, origin, target and promotion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path {
    /// `None` in bare coordinates, where it is whatever stands on the first square.
    pub role: Option<Role>,
    /// The squares that the text allows it to come from.
    pub from: Squares,
    pub to: Square,
    pub promotion: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Path(Path),
    Castle(Wing),
    Null,
    Drop(Role, Square),
}

/// What stands between the origin and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Nothing,
    Hyphen,
    Capture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub action: Action,
    pub link: Link,
    pub check: Option<Check>,
}

impl Written {
    /// Whether it is in a notation that has no marks at all. A drop is spelt alike in UCI and SAN.
    pub fn is_bare_coordinates(&self) -> bool {
        let is_uci = matches!(self.action, Action::Path(Path { role: None, .. }) | Action::Drop(..));
        is_uci && self.link == Link::Nothing
    }
}

/// What the first byte of a SAN move says.
#[derive(Clone, Copy)]
struct Opening {
    role: Role,
    from: Squares,
    /// A bit for each [`shape`] that the move may have.
    shapes: u16,
}

/// The shape of a move of `len` bytes, with an `x` or without.
const fn shape(len: usize, has_x: bool) -> usize {
    2 * len + has_x as usize
}

static FIRST_BYTES: [Opening; 256] = {
    let mut table = [Opening { role: Role::Pawn, from: 0, shapes: 0 }; 256];
    let mut file = 0;
    while file < 8 {
        let shapes = 1 << shape(2, false) | 1 << shape(4, true);
        table[(b'a' + file) as usize] = Opening { role: Role::Pawn, from: file_squares(file), shapes };
        file += 1;
    }
    let mut role = 1;
    while role < 6 {
        let shapes = 1 << shape(3, false) | 1 << shape(4, false) | 1 << shape(4, true) | 1 << shape(5, true);
        table[b"PNBRQK"[role] as usize] = Opening { role: Role::ALL[role], from: Squares::MAX, shapes };
        role += 1;
    }
    table
};

/// For each byte: the squares that it allows as a hint after a piece's letter.
static HINTS: [Squares; 256] = {
    let (mut table, mut nth) = ([0; 256], 0);
    while nth < 8 {
        (table[(b'a' + nth) as usize], table[(b'1' + nth) as usize]) = (file_squares(nth), rank_squares(nth));
        nth += 1;
    }
    table
};

/// The commonest shapes of SAN: `e4`, `exd5`, `Nf3`, `Nxf3`, `Nbd2` and `Nbxd2`, with or without `+`.
/// [`read`] gives the same path for them. This takes no branch on which of them it has.
#[inline(always)]
pub fn read_common(text: &[u8]) -> Option<(Role, Squares, Square)> {
    let (&last, before_last) = text.split_last()?;
    let text = &text[..select_unpredictable(last == b'+', before_last.len(), text.len())];
    let len @ 2..=5 = text.len() else { return None };
    let to = Square::from_ascii(text[len - 2], text[len - 1])?;
    let (Opening { role, from, shapes }, has_x) =
        (FIRST_BYTES[usize::from(text[0])], text[len.saturating_sub(3)] == b'x');
    let has_hint = len - usize::from(has_x) == 4;
    let from = from & select_unpredictable(has_hint, HINTS[usize::from(text[1])], Squares::MAX);
    (shapes >> shape(len, has_x) & 1 == 1 && from != 0).then_some((role, from, to))
}

/// Reads a whole word as one move.
#[inline]
pub fn read(text: &[u8]) -> Option<Written> {
    let plain = |action| Written { action, link: Link::Nothing, check: None };
    match *text {
        [a, b, c, d] if Square::from_ascii(a, b).is_some() && c != b'=' => {
            let (from, to) = (Square::from_ascii(a, b)?, Square::from_ascii(c, d));
            let path = |to| Path { role: None, from: from.bit(), to, promotion: None };
            to.map(|to| plain(Action::Path(path(to)))).or_else(|| read_any(text))
        }
        [b'O', b'-', b'O'] => Some(plain(Action::Castle(Wing::King))),
        _ => read_any(text),
    }
}

fn read_any(text: &[u8]) -> Option<Written> {
    let unlinked = |action| (action, Link::Nothing);
    let action = alt((
        coordinates,
        algebraic,
        castling.map(Action::Castle).map(unlinked),
        value(Action::Null, alt((tag("--"), tag("Z0"), tag("0000")))).map(unlinked),
        numeric.map(Action::Path).map(unlinked),
        drop.map(unlinked),
    ));
    let en_passant = || opt(alt((tag("e.p."), tag("e.p"), tag("ep"))));
    let check = opt(alt((
        value(Check::Double, tag("++")),
        value(Check::Plain, tag("+")),
        value(Check::Mate, tag("#")),
    )));
    let verdicts = take_while(|byte| byte == b'!' || byte == b'?');
    let (_, ((action, link), _, check, ..)) =
        all_consuming((action, en_passant(), check, en_passant(), verdicts)).parse(text).ok()?;
    Some(Written { action, link, check })
}

fn byte<'a, T>(read: impl Fn(u8) -> Option<T>) -> impl Parser<&'a [u8], Output = T, Error = ()> {
    map_opt(take(1usize), move |found: &[u8]| read(found[0]))
}

/// A byte among the eight that follow from `first`, as a number from 0.
fn one_of_eight<'a>(first: u8) -> impl Parser<&'a [u8], Output = u8, Error = ()> {
    byte(move |found| found.checked_sub(first).filter(|&nth| nth < 8))
}

fn square<'a>(first_file: u8) -> impl Parser<&'a [u8], Output = Square, Error = ()> {
    (one_of_eight(first_file), one_of_eight(b'1')).map(|(file, rank)| Square::new(file, rank))
}

fn link(text: &[u8]) -> Parsed<'_, Link> {
    let found = alt((value(Link::Hyphen, tag("-")), value(Link::Capture, one_of("xX:"))));
    opt(found).map(|found| found.unwrap_or(Link::Nothing)).parse(text)
}

fn promotion(text: &[u8]) -> Parsed<'_, Option<Role>> {
    let role = || byte(|letter| Role::from_letter(letter.to_ascii_uppercase()));
    opt(alt((delimited(tag("("), role(), tag(")")), preceded(opt(one_of("=/")), role())))).parse(text)
}

/// `e2e4`, `E2-E4`, `e7xd8=Q`. Case is folded only here, and `B2b4` is left to be a bishop's move.
fn coordinates(text: &[u8]) -> Parsed<'_, (Action, Link)> {
    let either_case = || alt((square(b'a'), square(b'A')));
    let is_bishop = text.starts_with(b"B") && text.iter().take(4).any(|b| (b'a'..=b'h').contains(b));
    let squares = verify((either_case(), link, either_case()), |_| !is_bishop);
    let (rest, ((from, link, to), promotion)) = (squares, promotion).parse(text)?;
    Ok((rest, (Action::Path(Path { role: None, from: from.bit(), to, promotion }), link)))
}

/// SAN and long algebraic: `Nbd2`, `ed3`, `Pe4`, `Ng1-f3`, `e8Q`.
fn algebraic(text: &[u8]) -> Parsed<'_, (Action, Link)> {
    let hinted = (opt(one_of_eight(b'a')), opt(one_of_eight(b'1')), link, square(b'a'));
    let bare = square(b'a').map(|to| (None, None, Link::Nothing, to));
    let (rest, (letter, (file, rank, link, to), promotion)) =
        (opt(byte(Role::from_letter)), alt((hinted, bare)), promotion).parse(text)?;
    let role = letter.unwrap_or(Role::Pawn);
    if letter.is_none() && file.is_none() && (rank.is_some() || link == Link::Hyphen) {
        return Err(nom::Err::Error(()));
    }
    // A pawn with no file goes straight ahead, unless it is said to capture.
    let file = file.or((role == Role::Pawn && link != Link::Capture).then_some(to.file()));
    let from = file.map_or(Squares::MAX, file_squares) & rank.map_or(Squares::MAX, rank_squares);
    Ok((rest, (Action::Path(Path { role: Some(role), from, to, promotion }), link)))
}

/// `N@f3`, and `P@e4` or `@e4`.
fn drop(text: &[u8]) -> Parsed<'_, Action> {
    let role = byte(|letter| Role::from_letter(letter.to_ascii_uppercase()));
    (opt(role), tag("@"), square(b'a'))
        .map(|(role, _, to)| Action::Drop(role.unwrap_or(Role::Pawn), to))
        .parse(text)
}

fn castling(text: &[u8]) -> Parsed<'_, Wing> {
    let long = alt((tag_no_case("O-O-O"), tag("0-0-0"), tag("OOO")));
    let short = alt((tag_no_case("O-O"), tag("0-0"), tag("OO")));
    alt((value(Wing::Queen, long), value(Wing::King, short))).parse(text)
}

/// The digits of correspondence chess: `5254`, and `17181` for a promotion.
fn numeric(text: &[u8]) -> Parsed<'_, Path> {
    const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let promotion = byte(|digit| PROMOTIONS.get(usize::from(digit.wrapping_sub(b'1'))).copied());
    (square(b'1'), square(b'1'), opt(promotion))
        .map(|(from, to, promotion)| Path { role: None, from: from.bit(), to, promotion })
        .parse(text)
}
