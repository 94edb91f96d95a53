//! The escapes in a string, as python-chess has them.
//!
//! The standard has no escapes, so in other files, and in those of kifu 0.2, a backslash stands for itself.
//! A string is therefore read as escaped only if all its escapes are known and it shows that it means them:
//! by an escaped quote, or by a blank between its closing quote and the semicolon.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{one_of, space0};
use nom::combinator::{eof, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded};

use crate::formats::syntax::parsers::Parsed;

/// Parses a string that has escapes and is an operation's only operand. Gives the text between its quotes.
pub fn escaped_string(text: &[u8]) -> Parsed<'_> {
    let escape = recognize(preceded(tag("\\"), one_of("\\\"tnr")));
    let inside = recognize(many0_count(alt((is_not("\\\""), escape))));
    let string = (delimited(tag("\""), inside, tag("\"")), space0, peek(alt((tag(";"), eof))));
    let means_escapes = |&(inside, blanks, _): &(&[u8], &[u8], &[u8])| {
        inside.contains(&b'"') || (inside.contains(&b'\\') && !blanks.is_empty())
    };
    verify(string, means_escapes).map(|(inside, ..)| inside).parse(text)
}

/// Returns the text that the inside of an [`escaped_string`] stands for.
pub fn unescape(inside: &str) -> String {
    let mut plain = String::new();
    let mut characters = inside.chars();
    while let Some(character) = characters.next() {
        if character != '\\' {
            plain.push(character);
            continue;
        }
        plain.extend(characters.next().map(|escaped| match escaped {
            't' => '\t',
            'n' => '\n',
            'r' => '\r',
            other => other,
        }));
    }
    plain
}

/// Returns text as a string operand, with the blank after it that its escapes may need.
pub fn quote(text: &str) -> String {
    let mut inside = String::new();
    for character in text.chars() {
        match character {
            '\\' | '"' => inside.extend(['\\', character]),
            '\t' => inside += "\\t",
            '\n' => inside += "\\n",
            '\r' => inside += "\\r",
            _ => inside.push(character),
        }
    }
    let needs_blank = inside.contains('\\') && !inside.contains('"');
    let blank = if needs_blank { " " } else { "" };
    format!("\"{inside}\"{blank}")
}
