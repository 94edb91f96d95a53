//! One `[Name "value"]`, read the same way by the framer and the parser.

use memchr::{memchr2, memmem};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_while, take_while1};
use nom::character::complete::multispace0;
use nom::combinator::{all_consuming, not, opt, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};

use crate::formats::syntax::parsers::{Parsed, character};
use crate::text::{find_any, line_at, word_len};

/// The way in which a tag's value is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quoting {
    /// The value is in plain quotes, and has no escapes.
    Plain,
    /// The value is in plain quotes, and may have escapes.
    Escaped,
    /// The value holds a bare quote or ends in a backslash, so the line's last `"]` closed it.
    Raw,
    /// A quote is missing or curly, so the line's last `]` closed the value.
    Unquoted,
}

pub struct TagPair<'a> {
    pub name: &'a [u8],
    /// The value without its quotes, but still with its escapes.
    pub value: &'a [u8],
    pub quoting: Quoting,
    /// The length of the whole tag, with its brackets.
    pub len: usize,
}

/// Says whether `text` opens with a bracket, a name and a quote.
pub fn opens(text: &[u8]) -> bool {
    (bracket_and_name, quote).parse(text).is_ok()
}

/// Returns where the value of the tag that opens `text` would begin, which may be lines after its name.
pub fn value_start(text: &[u8]) -> usize {
    match bracket_and_name(text) {
        Ok((rest, _)) => text.len() - rest.len(),
        Err(_) => 0,
    }
}

/// Reads the tag that opens `text`, whose first byte must be `[`. The value lies within one line.
#[inline(always)]
pub fn read(text: &[u8]) -> Option<TagPair<'_>> {
    // Nearly every tag is a name, one space and a value with no escape, and ends its line.
    let name_end = 1 + word_len(&text[1..], []);
    if name_end > 1
        && let Some(rest) = text[name_end..].strip_prefix(b" \"")
        && let Some(value_len) = find_any(rest, *b"\"\\\n\r")
        && matches!(rest[value_len..], [b'"', b']', b'\n' | b'\r', ..])
    {
        return Some(TagPair {
            name: &text[1..name_end],
            value: &rest[..value_len],
            quoting: Quoting::Plain,
            len: name_end + b" \"".len() + value_len + b"\"]".len(),
        });
    }
    read_by_grammar(text)
}

#[inline(never)]
fn read_by_grammar(text: &[u8]) -> Option<TagPair<'_>> {
    let (after_name, name) = bracket_and_name(text).ok()?;
    // With no quote to show for it, a later line is no value: it may be the moves.
    let is_on_one_line = memchr2(b'\n', b'\r', &text[..text.len() - after_name.len()]).is_none();
    let quote_or_same_line = verify(opt(quote), |quote| quote.is_some() || is_on_one_line);
    let raw_value = preceded(tag("\""), up_to_last(b"\"]"));
    let unquoted_value = preceded(quote_or_same_line, up_to_last(b"]")).map(without_closing_quote);
    let mut any_value = alt((
        standard_value.map(|value| (value, Quoting::Escaped)),
        raw_value.map(|value| (value, Quoting::Raw)),
        unquoted_value.map(|value| (value, Quoting::Unquoted)),
    ));
    let (rest, (value, quoting)) = any_value.parse(after_name).ok()?;
    Some(TagPair { name, value, quoting, len: text.len() - rest.len() })
}

/// Parses a tag up to its value, and gives its name.
fn bracket_and_name(text: &[u8]) -> Parsed<'_> {
    let name = take_while1(|byte: u8| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte));
    delimited((tag("["), multispace0), name, many0_count(character(char::is_whitespace))).parse(text)
}

/// Parses a plain quote, or a curly one in UTF-8 or Windows-1252.
fn quote(text: &[u8]) -> Parsed<'_> {
    alt((tag("\""), tag("“"), tag("”"), tag("„"), tag(&b"\x93"[..]), tag(&b"\x94"[..]))).parse(text)
}

/// Parses a value as the standard has it, and the bracket after it.
fn standard_value(text: &[u8]) -> Parsed<'_> {
    let inside = many0_count(alt((is_not("\"\\\n\r"), tag("\\\""), tag("\\\\"), tag("\\"))));
    let blanks = take_while(|byte: u8| byte.is_ascii_whitespace());
    let ending = (tag("\""), blanks, tag("]"), not(tag("\"")));
    delimited(tag("\""), recognize(inside), ending).parse(text)
}

/// Returns a parser that gives the text before the line's last `closing`, and consumes that too.
fn up_to_last(closing: &'static [u8]) -> impl Fn(&[u8]) -> Parsed<'_> {
    move |text| match memmem::rfind(line_at(text, 0).text, closing) {
        Some(len) => Ok((&text[len + closing.len()..], &text[..len])),
        None => Err(nom::Err::Error(())),
    }
}

/// Returns a value without the blanks at its end, and without any quote before those.
fn without_closing_quote(value: &[u8]) -> &[u8] {
    const WIDEST_QUOTE: usize = "”".len();
    let value = value.trim_ascii_end();
    for at in value.len().saturating_sub(WIDEST_QUOTE)..value.len() {
        if all_consuming(quote).parse(&value[at..]).is_ok() {
            return &value[..at];
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A pattern for short tags, whose values are full of quotes, brackets and backslashes.
    const TAG: &str = r#"\[[Aa_]{0,2} "[a\]"\\ ]{0,5}"\][\n\r"]"#;

    proptest! {
        #![proptest_config(crate::seeded::config(2000))]

        #[test]
        fn the_shortcut_reads_a_tag_as_the_grammar_does(text in TAG) {
            let parts = |pair: TagPair| (pair.name.to_vec(), pair.value.to_vec(), pair.len);
            prop_assert_eq!(read(text.as_bytes()).map(parts), read_by_grammar(text.as_bytes()).map(parts));
        }
    }
}
