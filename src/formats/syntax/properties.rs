//! Properties, `NAME[value]`, as GGF and SGF both have them.

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take};
use nom::character::complete::{alpha1, multispace0};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::formats::Canonical;
use crate::games::othello::empties_to_winner;
use crate::model::{Code, Date, Fault, Mapping, Outcome, ParsedRecord, Span, Text, Token, TokenKind, tag};
use crate::text::{blank_len, decode};

/// A property of our own, `TAG[Name:value]`, for the tags that the format has none for.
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
fn unescape(value: &[u8], span: Span, record: &mut ParsedRecord) -> Text {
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

/// Writes each tag under the format's name for it, or else privately. `dated` respells a date, if
/// the format can hold it. Returns whether every name could be kept as it was.
pub fn write_tags(
    vocabulary: &Vocabulary,
    dated: fn(Date) -> Option<String>,
    record: &Canonical,
    out: &mut Vec<u8>,
) -> bool {
    let mut unused: Vec<_> = vocabulary.iter().collect();
    let mut is_whole = true;
    for (name, value) in record.own_tags() {
        let respelt = match name == tag::DATE {
            true => Date::parse(&value).filter(|date| date.to_string() == value).and_then(dated),
            false => Some(value.to_string()),
        };
        match (unused.iter().position(|(_, common)| *common == name), respelt) {
            (Some(place), Some(value)) => write_property(unused.remove(place).0, value.as_bytes(), out),
            _ => {
                let plain = name.replace([':', '\\', ']', '('], "_");
                is_whole &= plain == name;
                write_property(PRIVATE, format!("{plain}:{value}").as_bytes(), out);
            }
        }
    }
    is_whole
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
    let is_raw = record.board_outcome == Outcome::of_discs(shared_out.0, shared_out.1) && black != white;
    Some((i32::from(black) - i32::from(white), shared_out == (black, white) || is_raw))
}
