//! The grammar of movetext. It is a run of elements, and a word may glue a number, a move, marks
//! and a result together.

use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_till, take_while_m_n, take_while1};
use nom::character::complete::{digit1, one_of, satisfy, u8 as small_number};
use nom::combinator::{cond, consumed, eof, map_opt, not, opt, peek, recognize, value};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use crate::formats::syntax::result::{stated, terminator};
use crate::games::is_moves;
use crate::model::{Code, RecordedResult};
use crate::text::HALF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `;` opens a comment, `%` hides a line, and any small number is a move number.
    Pgn,
    /// `;` is a separator, `#` opens a comment, and a number with no dot must be the one that is due.
    Transcript,
}

#[derive(Clone, Copy)]
pub enum Element<'a> {
    /// A blank, a line that `%` hides, or `12)` as a move number.
    Ignored,
    Comment(&'a [u8]),
    /// A result in parentheses or with blanks in it, and its text.
    Result(RecordedResult, &'a [u8]),
    Open,
    Close,
    Glyph(u8),
    Word,
    /// Something that does not belong, with the code and the message that it gets.
    Stray(Code, &'static str),
}

/// The element that opens `text`. `before` is the byte before it, and `depth` counts the open variations.
pub fn element(text: &[u8], style: Style, before: u8, depth: usize) -> Parsed<'_, Element<'_>> {
    let is_pgn = style == Style::Pgn;
    let rest_of_line = || take_till(|byte| matches!(byte, b'\n' | b'\r'));
    let stray = |mark, code, message| value(Element::Stray(code, message), tag(mark));
    let ends_word = move |byte: u8| {
        byte.is_ascii_whitespace() || b"{}()$\x1A\xFF".contains(&byte) || (is_pgn && byte == b';')
    };
    let promotion = (tag("("), one_of("QRBN"), tag(")"), take_till(ends_word));
    let result = map_opt(take_while_m_n(1, 8, |byte| byte != b')'), |text| {
        Some(Element::Result(terminator(text)?, text))
    });
    alt((
        value(Element::Ignored, take_while1(|byte: u8| byte.is_ascii_whitespace())),
        delimited(tag("{"), take_till(|byte| byte == b'}'), tag("}")).map(Element::Comment),
        only_if(is_pgn, preceded(tag(";"), rest_of_line()).map(Element::Comment)),
        only_if(
            !is_pgn && !before.is_ascii_graphic(),
            preceded(tag("#"), rest_of_line()).map(Element::Comment),
        ),
        only_if(
            is_pgn && matches!(before, b'\n' | b'\r'),
            value(Element::Ignored, (tag("%"), rest_of_line())),
        ),
        only_if(!is_pgn && depth == 0, value(Element::Ignored, (digit1, tag(")")))),
        map_opt(recognize(spaced_result), |text| Some(Element::Result(stated(text)?, text))),
        value(Element::Word, (take_while1(move |byte| !ends_word(byte)), opt(promotion))),
        only_if(!is_pgn, delimited(tag("("), result, tag(")"))),
        stray("(=)", Code::SkippedText, "the mark for a draw offer is passed over"),
        value(Element::Open, tag("(")),
        value(Element::Close, tag(")")),
        preceded(tag("$"), small_number).map(Element::Glyph),
        stray("$", Code::Syntax, "a glyph is $ and a number up to 255"),
        stray("{", Code::UnclosedComment, "this comment is never closed"),
        stray("}", Code::SkippedText, "this closes a comment, but none is open"),
        value(Element::Stray(Code::SkippedText, "an end-of-file byte is passed over"), take(1usize)),
    ))
    .parse(text)
}

/// `1/2 - 1/2`, `1 - 0` or `36 - 28`.
pub fn spaced_result(text: &[u8]) -> Parsed<'_, ()> {
    let two_digits = || take_while_m_n(2, 2, |byte: u8| byte.is_ascii_digit());
    let half = || alt((tag("1/2"), tag("½"), tag(&[HALF][..])));
    let dash = || alt((tag(" - "), tag(" – "), tag(" : ")));
    let pair = alt((
        (half(), dash(), half()),
        (two_digits(), dash(), two_digits()),
        (tag("1"), dash(), tag("0")),
        (tag("0"), dash(), tag("1")),
    ));
    value((), (pair, not(one_of("0123456789.-")))).parse(text)
}

fn only_if<'a, P: Parser<&'a [u8], Error = ()>>(
    condition: bool,
    parser: P,
) -> impl Parser<&'a [u8], Output = P::Output, Error = ()> {
    map_opt(cond(condition, parser), |found| found)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordPart {
    /// Dots, commas, and the mark for en passant.
    Punctuation,
    /// Digits with a dot after them. The length given is that of the digits.
    Number,
    /// Digits alone: a move number, a move in correspondence notation, or a slip.
    Digits,
    /// `W1.` or `B1.` before a move.
    SideNumber,
    Glyph(u8),
    Result(RecordedResult),
    Moves,
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The part of a word that opens `text`, which is folded and not empty, and its length.
pub fn word_part(text: &[u8]) -> (WordPart, usize) {
    let is_gap = |byte| matches!(byte, b' ' | b',' | b';');
    let gap = || peek(alt((eof, take_while1(is_gap))));
    // No result or sign is this long. Looking further would read a long word again for each of its pieces.
    const ENOUGH: usize = 8;
    let up_to_gap = || take_while_m_n(1, ENOUGH, move |byte| !is_gap(byte));
    let closed = take_while_m_n(1, ENOUGH, |byte| !is_gap(byte) && byte != b'.');
    let mut word_parts = alt((
        consumed(value(WordPart::Punctuation, take_while1(|byte| is_gap(byte) || byte == b'.'))),
        consumed(value(
            WordPart::Punctuation,
            (alt((tag("e.p"), terminated(tag("ep"), gap()))), opt(tag("."))),
        )),
        consumed(map_opt(up_to_gap(), |word| terminator(word).map(WordPart::Result))),
        consumed(map_opt(closed, |word| terminator(word).map(WordPart::Result))),
        consumed(value(WordPart::Punctuation, (alt((tag("++"), tag("+"), tag("#"))), gap()))),
        consumed(value(
            WordPart::SideNumber,
            (one_of("WB"), digit1, tag("."), peek(satisfy(|next| next.is_ascii_alphabetic()))),
        )),
        terminated(digit1, peek(tag("."))).map(|digits| (digits, WordPart::Number)),
        terminated(digit1, gap()).map(|digits| (digits, WordPart::Digits)),
        consumed(move_glyph.map(WordPart::Glyph)),
        consumed(map_opt(up_to_gap(), |word| evaluation(word).map(WordPart::Glyph))),
    ));
    match word_parts.parse(text) {
        Ok((_, (found, word_part))) => (word_part, found.len()),
        Err(_) => (WordPart::Moves, moves_len(text)),
    }
}

fn move_glyph(text: &[u8]) -> Parsed<'_, u8> {
    let pairs = alt((value(3, tag("!!")), value(4, tag("??")), value(5, tag("!?")), value(6, tag("?!"))));
    alt((pairs, value(1, tag("!")), value(2, tag("?")))).parse(text)
}

/// The standard glyph for a sign that says who stands better.
pub fn evaluation(word: &[u8]) -> Option<u8> {
    Some(match str::from_utf8(word).ok()? {
        "□" => 7,
        "=" => 10,
        "∞" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" => 18,
        "-+" => 19,
        "N" | "TN" => 146,
        _ => return None,
    })
}

fn moves_len(text: &[u8]) -> usize {
    let len = text.iter().position(|byte| b" ,;.!?".contains(byte)).unwrap_or(text.len());
    let (word, rest) = text.split_at(len);
    if word.len() > 2 && word.ends_with(b"e") && rest.starts_with(b".p") {
        return len - 1;
    }
    let glued = ["1-0", "0-1", "1/2-1/2", "*", "+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+"].iter();
    let mut moves = glued.filter_map(|closing| word.strip_suffix(closing.as_bytes()));
    moves.find(|moves| !moves.is_empty() && is_moves(moves)).map_or(len, <[u8]>::len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_piece_is_empty() {
        for text in ["1-0!", "-+?", "*!", "+-.", "e.p", "!"] {
            assert!(word_part(text.as_bytes()).1 > 0, "{text}");
        }
    }
}
