//! The elements of movetext: blanks, comments, parentheses, glyphs and words.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_till, take_while_m_n, take_while1};
use nom::character::complete::{digit1, line_ending, one_of, space0, u8 as small_number};
use nom::combinator::{cond, eof, map_opt, not, opt, peek, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

use crate::formats::syntax::parsers::Parsed;
use crate::formats::syntax::result::{LONGEST_TERMINATOR, stated, terminator};
use crate::model::{Code, RecordedResult};
use crate::text::{HALF, is_line_break};

/// The two dialects of movetext.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `;` opens a comment, `%` hides a line, and any small number is a move number.
    Pgn,
    /// `;` is a separator, `#` or `//` opens a comment, and a number with no dot must be the one that is due.
    Transcript,
}

#[derive(Clone, Copy)]
pub enum Element<'a> {
    /// Blanks, or a line that `%` hides.
    Ignored,
    /// The digits of a move number such as `12)`.
    Number(&'a [u8]),
    /// The text of a comment, without the marks around it.
    Comment(&'a [u8]),
    /// The inside of braces that stand within `;` comments. Each of its lines but the first opens with `;`.
    CommentLines(&'a [u8]),
    /// A result in parentheses or with blanks in it, and its text.
    Result(RecordedResult, &'a [u8]),
    Open,
    Close,
    Glyph(u8),
    Word,
    /// Something that does not belong, with the code and the message that it gets.
    Stray(Code, &'static str),
}

/// The surroundings that decide how an element is read.
#[derive(Clone, Copy)]
pub struct Context {
    pub style: Style,
    pub byte_before: u8,
    pub is_in_variation: bool,
}

/// Parses the element that opens `text`. It fails only if `text` is empty.
pub fn element(text: &[u8], context: Context) -> Parsed<'_, Element<'_>> {
    let is_pgn = context.style == Style::Pgn;
    let is_transcript = context.style == Style::Transcript;
    let opens_word = !context.byte_before.is_ascii_graphic();
    let opens_line = is_line_break(context.byte_before);
    let rest_of_line_after = |mark| preceded(tag(mark), take_till(is_line_break));
    alt((
        value(Element::Ignored, take_while1(|byte: u8| byte.is_ascii_whitespace())),
        delimited(tag("{"), take_till(|byte| byte == b'}'), tag("}")).map(Element::Comment),
        only_if(is_pgn, preceded(tag(";"), line_comment)),
        only_if(is_transcript && opens_word, rest_of_line_after("#").map(Element::Comment)),
        only_if(is_transcript && opens_word, rest_of_line_after("//").map(Element::Comment)),
        only_if(is_pgn && opens_line, value(Element::Ignored, rest_of_line_after("%"))),
        only_if(is_transcript && !context.is_in_variation, terminated(digit1, tag(")")).map(Element::Number)),
        map_opt(recognize(spaced_result), |text| Some(Element::Result(stated(text)?, text))),
        |text| word(text, context.style),
        only_if(is_transcript, result_in_parentheses),
        mark,
    ))
    .parse(text)
}

/// Returns the length of PGN movetext without the comments and blanks at its end.
pub fn len_before_closing_comments(movetext: &[u8]) -> usize {
    let context = Context { style: Style::Pgn, byte_before: b' ', is_in_variation: false };
    let mut rest = movetext;
    let mut len = 0;
    while let Ok((after, found)) = element(rest, context) {
        match found {
            Element::Ignored | Element::Number(_) | Element::Comment(_) | Element::CommentLines(_) => {}
            Element::Stray(Code::UnclosedComment, _) => return movetext.len(),
            _ => len = movetext.len() - after.len(),
        }
        rest = after;
    }
    len
}

/// Parses a comment after its `;`.
fn line_comment(text: &[u8]) -> Parsed<'_, Element<'_>> {
    let plain = take_till(is_line_break).map(Element::Comment);
    alt((braces_in_line_comments.map(Element::CommentLines), plain)).parse(text)
}

/// Parses the `{ ... }` after a `;`, and gives what is inside. TCEC lets that run over several lines of `;`.
fn braces_in_line_comments(text: &[u8]) -> Parsed<'_> {
    let opening = (space0, tag("{"));
    let words = || take_till(|byte| is_line_break(byte) || byte == b'{' || byte == b'}');
    let later_line = (line_ending, space0, tag(";"), words());
    let closing = (tag("}"), space0, peek(alt((line_ending, eof))));
    delimited(opening, recognize((words(), many0_count(later_line))), closing).parse(text)
}

/// Parses a word. Parentheses end it, except those of a promotion such as `e8(Q)`.
#[inline]
fn word(text: &[u8], style: Style) -> Parsed<'_, Element<'_>> {
    let ends_word = move |byte: u8| {
        byte.is_ascii_whitespace()
            || b"{}()$\x1A\xFF".contains(&byte)
            || (style == Style::Pgn && byte == b';')
    };
    let promotion = (tag("("), one_of("QRBN"), tag(")"), take_till(ends_word));
    value(Element::Word, (take_while1(move |byte| !ends_word(byte)), opt(promotion))).parse(text)
}

#[inline]
fn result_in_parentheses(text: &[u8]) -> Parsed<'_, Element<'_>> {
    let inside = take_while_m_n(1, LONGEST_TERMINATOR, |byte| byte != b')');
    let result = map_opt(inside, |text| Some(Element::Result(terminator(text)?, text)));
    delimited(tag("("), result, tag(")")).parse(text)
}

/// Parses an element that opens with one of the bytes that end a word.
#[inline]
fn mark(text: &[u8]) -> Parsed<'_, Element<'_>> {
    let stray = |mark, code, message| value(Element::Stray(code, message), tag(mark));
    alt((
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

/// Parses a result with blanks in it: `1/2 - 1/2`, `1 - 0` or `36 - 28`.
pub fn spaced_result(text: &[u8]) -> Parsed<'_, ()> {
    // Every mark and word is tried here, and this turns nearly all of them away quickly.
    let opens_with_number = text.first().is_some_and(|byte| byte.is_ascii_digit() || !byte.is_ascii());
    let has_early_blank = || text.iter().take("1/2 ".len()).any(|&byte| byte == b' ');
    if !opens_with_number || !has_early_blank() {
        return Err(nom::Err::Error(()));
    }
    let two_digits = || take_while_m_n(2, 2, |byte: u8| byte.is_ascii_digit());
    let half = || alt((tag("1/2"), tag("½"), tag(&[HALF][..])));
    let dash = || alt((tag(" - "), tag(" – "), tag(" : ")));
    let result = alt((
        (half(), dash(), half()),
        (half(), dash(), tag("0")),
        (tag("0"), dash(), half()),
        (two_digits(), dash(), two_digits()),
        (tag("1"), dash(), tag("0")),
        (tag("0"), dash(), tag("1")),
    ));
    value((), (result, not(one_of("0123456789.-")))).parse(text)
}

/// Returns a parser that fails unless the condition holds.
fn only_if<'a, P: Parser<&'a [u8], Error = ()>>(
    condition: bool,
    parser: P,
) -> impl Parser<&'a [u8], Output = P::Output, Error = ()> {
    map_opt(cond(condition, parser), |found| found)
}
