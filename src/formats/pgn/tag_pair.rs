//! One `[Name "value"]`, read the same way by the framer and the parser.

use memchr::{memchr2, memmem};
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_while, take_while1};
use nom::character::complete::multispace0;
use nom::combinator::{all_consuming, not, opt, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::formats::syntax::character::character;
use crate::text::{find_any, line_at, word_len};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    Plain,
    Escaped,
    /// It holds a bare quote or ends in a backslash, so the line's last `"]` closed it.
    Raw,
    /// A quote is missing or curly, so the line's last `]` closed it.
    Unquoted,
}

pub struct TagPair<'a> {
    pub name: &'a [u8],
    pub value: &'a [u8],
    pub quoting: Quoting,
    pub len: usize,
}

fn name(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    let symbol = take_while1(|byte: u8| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte));
    delimited((tag("["), multispace0), symbol, many0_count(character(char::is_whitespace))).parse(text)
}

fn quote(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    alt((tag("\""), tag("“"), tag("”"), tag("„"), tag(&b"\x93"[..]), tag(&b"\x94"[..]))).parse(text)
}

/// Whether `text` opens with a bracket, a name and a quote.
pub fn opens(text: &[u8]) -> bool {
    (name, quote).parse(text).is_ok()
}

/// Where the value of the tag that opens `text` would begin, which may be lines after its name.
pub fn value_start(text: &[u8]) -> usize {
    name(text).map_or(0, |(rest, _)| text.len() - rest.len())
}

/// Reads the tag that opens `text`. Its value lies within one line.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<TagPair<'_>> {
    // Nearly every tag is a name, one space and a value with no escape.
    let space = 1 + word_len(&text[1..], []);
    if let Some(rest) = text[space..].strip_prefix(b" \"").filter(|_| space > 1)
        && let Some(len) = find_any(rest, *b"\"\\\n\r")
        && matches!(rest[len..], [b'"', b']', b'\n' | b'\r', ..])
    {
        return Some(TagPair {
            name: &text[1..space],
            value: &rest[..len],
            quoting: Quoting::Plain,
            len: space + len + 4,
        });
    }
    read_any(text)
}

#[inline(never)]
fn read_any(text: &[u8]) -> Option<TagPair<'_>> {
    let (rest, name) = name(text).ok()?;
    // With no quote to show for it, a later line is no value: it may be the moves.
    let is_on_one_line = memchr2(b'\n', b'\r', &text[..text.len() - rest.len()]).is_none();
    let mut value = alt((
        quoted.map(|value| (value, Quoting::Escaped)),
        preceded(tag("\""), up_to_last(b"\"]")).map(|value| (value, Quoting::Raw)),
        preceded(verify(opt(quote), |quote| quote.is_some() || is_on_one_line), up_to_last(b"]"))
            .map(|value| (without_closing_quote(value.trim_ascii_end()), Quoting::Unquoted)),
    ));
    let (rest, (value, quoting)) = value.parse(rest).ok()?;
    Some(TagPair { name, value, quoting, len: text.len() - rest.len() })
}

/// A value as the standard has it, and the bracket after it.
fn quoted(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    let inside = many0_count(alt((is_not("\"\\\n\r"), tag("\\\""), tag("\\\\"), tag("\\"))));
    let blanks = take_while(|byte: u8| byte.is_ascii_whitespace());
    delimited(tag("\""), recognize(inside), (tag("\""), blanks, tag("]"), not(tag("\"")))).parse(text)
}

/// The text before the line's last `closing`, which is consumed too.
fn up_to_last(closing: &'static [u8]) -> impl Fn(&[u8]) -> IResult<&[u8], &[u8], ()> {
    move |text| {
        let len = memmem::rfind(line_at(text, 0).text, closing).ok_or(nom::Err::Error(()))?;
        Ok((&text[len + closing.len()..], &text[..len]))
    }
}

fn without_closing_quote(value: &[u8]) -> &[u8] {
    let mut starts = value.len().saturating_sub(3)..value.len();
    starts.find(|&at| all_consuming(quote).parse(&value[at..]).is_ok()).map_or(value, |at| &value[..at])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn the_shortcut_reads_a_tag_as_the_grammar_does(text in r#"\[[Aa_]{0,2} "[a\]"\\ ]{0,5}"\][\n\r"]"#) {
            let parts = |pair: TagPair| (pair.name.to_vec(), pair.value.to_vec(), pair.len);
            prop_assert_eq!(read(text.as_bytes()).map(parts), read_any(text.as_bytes()).map(parts));
        }
    }
}
