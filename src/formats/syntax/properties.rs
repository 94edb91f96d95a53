//! Properties, `NAME[value]`, as GGF and SGF both have them.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take};
use nom::character::complete::{alpha1, multispace0};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::facts::Date;
use crate::formats::Canonical;
use crate::games::GameKind;
use crate::games::othello::{Othello, empties_to_winner};
use crate::model::{
    Code, Fault, Mapping, Outcome, ParsedRecord, Side, Span, Text, Token, TokenKind, Winner, tag,
};
use crate::text::{blank_len, decode};

/// `TAG[Name:value]`, in which kifu 0.1 wrote other tags. It is read, but other programs refuse it.
const PRIVATE: &str = "TAG";

/// One token of GGF or SGF.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Open,
    Close,
    Node,
    /// A name and one of its values, still escaped.
    Property(&'a [u8], &'a [u8]),
}

pub struct Parts<'a> {
    source: &'a [u8],
    rest: &'a [u8],
    name: Option<&'a [u8]>,
}

impl<'a> Parts<'a> {
    pub fn new(source: &'a [u8]) -> Parts<'a> {
        Parts { source, rest: source, name: None }
    }

    /// The next part and where it begins, or `None` at the end.
    pub fn next(&mut self) -> Result<Option<(Part<'a>, Span)>, Fault> {
        self.rest = &self.rest[blank_len(self.rest)..];
        let Some(&first) = self.rest.first() else { return Ok(None) };
        let span = Span::of(&self.rest[..1], self.source);
        if let Ok((rest, part)) = punctuation(self.rest) {
            (self.rest, self.name) = (rest, None);
            return Ok(Some((part, span)));
        }
        let found = property(self.rest)
            .ok()
            .and_then(|(rest, (name, value))| Some((rest, name.or(self.name)?, value)));
        let Some((rest, name, value)) = found else {
            let is_cut = !self.rest.contains(&b']') && (first == b'[' || first.is_ascii_alphabetic());
            let fault = match is_cut {
                true => Code::TruncatedRecord.because("the record stops inside this property"),
                false => Code::Syntax.because("a property is written NAME[value]"),
            };
            return Err(fault.at(span));
        };
        (self.rest, self.name) = (rest, Some(name));
        Ok(Some((Part::Property(name, value), Span::of(value, self.source))))
    }

    /// The fault for a record that ends with a parenthesis open.
    pub fn cut_short(&self) -> Fault {
        let end = self.source.trim_ascii_end().len();
        Code::TruncatedRecord
            .because("the record stops before its closing parenthesis")
            .at(Span::new(end, end))
    }
}

fn punctuation(text: &[u8]) -> IResult<&[u8], Part<'_>, ()> {
    alt((value(Part::Open, tag("(")), value(Part::Close, tag(")")), value(Part::Node, tag(";")))).parse(text)
}

type Named<'a> = (Option<&'a [u8]>, &'a [u8]);

fn property(text: &[u8]) -> IResult<&[u8], Named<'_>, ()> {
    let inside = recognize(many0_count(alt((is_not("\\]"), preceded(tag("\\"), take(1usize))))));
    (opt(alpha1), preceded(multispace0, delimited(tag("["), inside, tag("]")))).parse(text)
}

/// Warns if a value ends in what looks like another property, as it does when its own `]` was lost.
#[inline]
pub fn check_closed(value: &[u8], span: Span, record: &mut ParsedRecord) {
    if let Some(open) = memchr::memrchr(b'[', value)
        && value[..open].last().is_some_and(u8::is_ascii_uppercase)
        && !value[open..].contains(&b']')
    {
        let message =
            "this value holds the start of another property; if its ] was lost, that property is too";
        record.fault(Code::SwallowedText, message, span);
    }
}

/// A value without its escapes.
pub fn unescape(value: &[u8], span: Span, record: &mut ParsedRecord) -> Text {
    if !value.contains(&b'\\') {
        return Text::source(span);
    }
    let (mut plain, mut rest) = (Vec::new(), value);
    while !rest.is_empty() {
        rest = match rest {
            [b'\\', b'\r', b'\n', rest @ ..] | [b'\\', b'\n' | b'\r', rest @ ..] => rest,
            [b'\\', byte, rest @ ..] | [byte, rest @ ..] => {
                plain.push(*byte);
                rest
            }
            [] => rest,
        };
    }
    record.store(plain)
}

pub fn comment(value: &[u8], span: Span, record: &mut ParsedRecord) -> Token {
    let text = unescape(value, span, record);
    Token { kind: TokenKind::Comment, text, at: span.start() as u32, mapping: Mapping::Whole(0) }
}

/// A format's own names for tags of the common vocabulary.
pub type Vocabulary = [(&'static str, &'static str)];

/// Adds a property that is neither a move nor part of the start as a tag.
pub fn take_tag(vocabulary: &Vocabulary, name: &[u8], value: &[u8], span: Span, record: &mut ParsedRecord) {
    let text = unescape(value, span, record);
    let colon = value.iter().position(|&byte| byte == b':').filter(|&at| !value[..at].contains(&b'\\'));
    if let Some(colon) = colon.filter(|_| name == PRIVATE.as_bytes()) {
        return record.push_tag(text.slice(0, colon), text.slice(colon + 1, text.len()), span);
    }
    let known = vocabulary.iter().find(|(own, _)| own.as_bytes() == name);
    let name = record.store(known.map_or(name, |(_, common)| common.as_bytes()));
    record.push_tag(name, text, span);
}

pub fn write_property(name: &str, value: &[u8], out: &mut Vec<u8>) {
    out.extend_from_slice(name.as_bytes());
    out.push(b'[');
    for &byte in value {
        if byte == b']' || byte == b'\\' || (byte == b';' && out.ends_with(b"(")) {
            out.push(b'\\');
        }
        out.push(byte);
    }
    out.push(b']');
}

/// How a game was decided off the board: a word in `Termination`, the whole value that is read back,
/// and the letter that the format has for it.
pub type Cause = (&'static str, &'static str, &'static str);

/// The format's letter for the record's `Termination`, and whether that letter reads back as the same words.
pub fn cause(causes: &[Cause], record: &Canonical) -> Option<(&'static str, bool)> {
    let termination = record.view.tag(tag::TERMINATION)?.to_lowercase();
    causes
        .iter()
        .find(|(word, ..)| termination.contains(word))
        .map(|&(_, words, letter)| (letter, termination == words))
}

/// The lead in a `Margin` tag, if it agrees with the winner.
pub fn tagged_margin(record: &Canonical) -> Option<f64> {
    let fits = |lead: &f64| {
        lead.is_finite() && *lead != 0.0 && Winner::by_margin(lead.signum() as i32) == record.outcome.winner
    };
    record.own_tags().find(|(name, _)| name == tag::MARGIN)?.1.parse().ok().filter(fits)
}

/// A date in the common vocabulary, or as it was if it is no date.
pub fn common_date(value: &[u8]) -> String {
    let text = decode(value);
    Date::parse(&text).filter(|_| text.len() <= 10).map_or_else(|| text.to_string(), |date| date.to_string())
}

/// Black's lead, where a lead is all that can be written, and whether it reads back as the same score.
pub fn margin(record: &Canonical) -> Option<(i32, bool)> {
    let (black, white) = record.outcome.discs()?;
    let shared_out = empties_to_winner((black, white));
    let is_raw = record.board_outcome == Outcome::of_discs(shared_out.0, shared_out.1)
        && black != white
        && record
            .line_of::<Othello>(GameKind::Othello)
            .is_ok_and(|line| line.end.count(Side::Black) == black && line.end.count(Side::White) == white);
    Some((i32::from(black) - i32::from(white), shared_out == (black, white) || is_raw))
}

/// Whether the record has the board's score beside a margin that contradicts it, and that would be read as another score.
pub fn margin_hides_score(record: &Canonical) -> bool {
    record.outcome.score.is_some() && record.outcome.margin.is_some_and(|lead| lead % 2 == 0)
}
