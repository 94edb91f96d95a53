//! The grammar of a line of EPD: a position, and then operations.
//!
//! Web pages and word processors have their own blanks, dashes and quotes, so those are read too.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till, take_while, take_while1};
use nom::character::complete::{alpha1, digit1, multispace0, one_of};
use nom::combinator::{consumed, eof, not, opt, peek, recognize, verify};
use nom::multi::{many0, many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};

use super::escapes::{escaped_string, unescape};
use super::opcodes::is_move;
use crate::formats::syntax::parsers::{Parsed, character};
use crate::text::{decode, fold};

/// One operation, such as `bm e4;`.
pub struct Operation<'a> {
    pub opcode: &'a [u8],
    pub operands: &'a [u8],
    /// The text that the operands stand for, if they are a single string.
    pub string: Option<String>,
}

/// Parses the pieces and the side to move, and then as many other fields of a FEN as there are. Those of
/// the variants are among them.
pub fn position(text: &[u8]) -> Parsed<'_> {
    let pieces = take_while1(|byte: u8| byte.is_ascii_alphanumeric() || b"/~".contains(&byte));
    let hands = (tag("["), take_while(|byte: u8| byte.is_ascii_alphabetic() || byte == b'-'), tag("]"));
    let side_to_move = (blanks, one_of("wbWB"));
    let checks = || (blanks, opt(tag("+")), digit1, tag("+"), digit1);
    let counters = (blanks, digit1, blanks, digit1);
    recognize((
        verify(pieces, looks_like_ranks),
        opt(hands),
        side_to_move,
        opt((blanks, castling_and_en_passant)),
        opt(checks()),
        opt(counters),
        opt(checks()),
    ))
    .parse(text)
}

/// Says whether text is roughly eight ranks. It is lenient, so that a damaged board is read and reported.
fn looks_like_ranks(pieces: &[u8]) -> bool {
    let slashes = pieces.iter().filter(|&&byte| byte == b'/').count();
    let mut ranks = pieces.split(|&byte| byte == b'/').take(8);
    (5..=9).contains(&slashes) && ranks.all(|rank| (1..=16).contains(&rank.len()))
}

/// Parses the castling rights, and the square for en passant if it is there.
fn castling_and_en_passant(text: &[u8]) -> Parsed<'_> {
    let rights = alt((is_a("-KQkqABCDEFGHabcdefgh"), dash));
    let en_passant = alt((dash, recognize((one_of("abcdefgh"), digit1))));
    // With no square after them, rights by file could as well be an opcode, such as `ce`.
    let rights_alone = terminated(alt((is_a("KQkq"), dash)), word_end);
    alt((recognize((rights, blanks, en_passant)), rights_alone)).parse(text)
}

/// Parses as many operations as there are, and the gaps around them.
pub fn operations(text: &[u8]) -> Parsed<'_, Vec<Operation<'_>>> {
    preceded(gap, many0(terminated(operation, gap))).parse(text)
}

/// Parses an opcode and its operands, up to a semicolon that is not in a string.
pub fn operation(text: &[u8]) -> Parsed<'_, Operation<'_>> {
    let word = preceded(peek(alpha1), take_while1(|byte: u8| byte.is_ascii_alphanumeric() || byte == b'_'));
    let opcode = verify(terminated(word, word_end), |word: &[u8]| !is_move(word));
    let operands = preceded(opt(blanks), consumed(operands));
    let (rest, (opcode, (operands, string))) = terminated((opcode, operands), operation_end).parse(text)?;
    Ok((rest, Operation { opcode, operands, string }))
}

/// Parses any operands. If they are a single string, it gives the text that this stands for.
fn operands(text: &[u8]) -> Parsed<'_, Option<String>> {
    let escaped = escaped_string.map(|inside| Some(unescape(&decode(inside))));
    let single = terminated(string, (multispace0, peek(operation_end)));
    let literal = single.map(|inside| Some(decode(inside).into_owned()));
    let outside_string = character(|found| !matches!(found, ';' | '"'));
    let others = many0_count(alt((string, outside_string))).map(|_| None);
    alt((escaped, literal, others)).parse(text)
}

fn operation_end(text: &[u8]) -> Parsed<'_> {
    alt((tag(";"), eof)).parse(text)
}

/// Parses the blanks, semicolons and commas before an operation. There may be none.
pub fn gap(text: &[u8]) -> Parsed<'_, usize> {
    many0_count(alt((blanks, is_a(";,")))).parse(text)
}

/// Parses a string, and gives the text between its quotes.
fn string(text: &[u8]) -> Parsed<'_> {
    let in_plain_quotes = delimited(tag("\""), take_till(|byte| byte == b'"'), tag("\""));
    let up_to_any_quote = recognize(many0_count(character(|found| !"\"“”".contains(found))));
    let in_curly_quotes = delimited(tag("“"), up_to_any_quote, tag("”"));
    alt((in_plain_quotes, in_curly_quotes)).parse(text)
}

fn blanks(text: &[u8]) -> Parsed<'_> {
    recognize(many1_count(character(char::is_whitespace))).parse(text)
}

fn dash(text: &[u8]) -> Parsed<'_> {
    character(|found| fold(found) == b'-').parse(text)
}

fn word_end(text: &[u8]) -> Parsed<'_, ()> {
    not(character(char::is_alphanumeric)).parse(text)
}
