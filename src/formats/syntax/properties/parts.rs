//! The tokens of GGF and SGF.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take};
use nom::character::complete::{alpha1, multispace0};
use nom::combinator::{opt, recognize, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};

use crate::formats::syntax::parsers::Parsed;
use crate::model::{Code, Fault, Span};
use crate::text::blank_len;

/// One token of GGF or SGF.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Open,
    Close,
    /// The `;` that begins a node.
    Node,
    /// A name and one of its values, still escaped.
    Property(&'a [u8], &'a [u8]),
}

/// A reader of the parts of one record.
pub struct Parts<'a> {
    source: &'a [u8],
    rest: &'a [u8],
    /// The name of the property just read, to which a value with no name of its own belongs.
    last_name: Option<&'a [u8]>,
}

impl<'a> Parts<'a> {
    pub fn new(source: &'a [u8]) -> Parts<'a> {
        Parts { source, rest: source, last_name: None }
    }

    /// Returns the next part, or `None` at the end. The span of a property is that of its value.
    pub fn next(&mut self) -> Result<Option<(Part<'a>, Span)>, Fault> {
        self.rest = &self.rest[blank_len(self.rest)..];
        if self.rest.is_empty() {
            return Ok(None);
        }
        if let Ok((rest, part)) = punctuation(self.rest) {
            let span = self.next_byte();
            self.rest = rest;
            self.last_name = None;
            return Ok(Some((part, span)));
        }
        if let Ok((rest, (own_name, value))) = (opt(alpha1), bracketed_value).parse(self.rest)
            && let Some(name) = own_name.or(self.last_name)
        {
            self.rest = rest;
            self.last_name = Some(name);
            return Ok(Some((Part::Property(name, value), Span::of(value, self.source))));
        }
        Err(self.bad_property())
    }

    /// Returns the fault for a record that ends with a parenthesis open.
    pub fn cut_short(&self) -> Fault {
        let end = self.source.trim_ascii_end().len();
        let reason = Code::TruncatedRecord.because("the record stops before its closing parenthesis");
        reason.at(Span::new(end, end))
    }

    /// Returns the fault for the next text, which is neither punctuation nor a whole property.
    fn bad_property(&self) -> Fault {
        let opens_property = self.rest[0] == b'[' || self.rest[0].is_ascii_alphabetic();
        let reason = if opens_property && !self.rest.contains(&b']') {
            Code::TruncatedRecord.because("the record stops inside this property")
        } else {
            Code::Syntax.because("a property is written NAME[value]")
        };
        reason.at(self.next_byte())
    }

    fn next_byte(&self) -> Span {
        Span::of(&self.rest[..1], self.source)
    }
}

fn punctuation(text: &[u8]) -> Parsed<'_, Part<'_>> {
    alt((value(Part::Open, tag("(")), value(Part::Close, tag(")")), value(Part::Node, tag(";")))).parse(text)
}

/// Parses a value in brackets, and gives the text between them.
#[inline]
fn bracketed_value(text: &[u8]) -> Parsed<'_> {
    let escape = preceded(tag("\\"), take(1usize));
    let inside = recognize(many0_count(alt((is_not("\\]"), escape))));
    preceded(multispace0, delimited(tag("["), inside, tag("]"))).parse(text)
}
