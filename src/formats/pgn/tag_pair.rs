//! One `[Name "value"]`, read the same way by the framer and the parser.

use memchr::memchr2;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::multispace0;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::text::{find_any, word_len};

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
    delimited((tag("["), multispace0), symbol, multispace0).parse(text)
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
    let pair =
        |value, quoting, after: &[u8]| Some(TagPair { name, value, quoting, len: text.len() - after.len() });
    if let Some(inside) = rest.strip_prefix(b"\"") {
        let mut len = 0;
        while let Some(byte) = inside.get(len).filter(|byte| !b"\"\n\r".contains(byte)) {
            len += if *byte == b'\\' && matches!(inside.get(len + 1), Some(b'"' | b'\\')) { 2 } else { 1 };
        }
        let closed =
            inside[len..].strip_prefix(b"\"").and_then(|after| after.trim_ascii_start().strip_prefix(b"]"));
        if let Some(after) = closed.filter(|after| !after.starts_with(b"\"")) {
            return pair(&inside[..len], Quoting::Escaped, after);
        }
    }
    let line = &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
    let opened = quote(line).map_or(line, |(inside, _)| inside);
    let skipped = line.len() - opened.len();
    // With no quote to show for it, a later line is no value: it may be the moves.
    if skipped == 0 && memchr2(b'\n', b'\r', &text[..text.len() - rest.len()]).is_some() {
        return None;
    }
    if let Some(len) = opened.windows(2).rposition(|pair| pair == b"\"]").filter(|_| line.starts_with(b"\""))
    {
        return pair(&opened[..len], Quoting::Raw, &rest[skipped + len + 2..]);
    }
    let len = opened.iter().rposition(|&byte| byte == b']')?;
    let value = opened[..len].trim_ascii_end();
    let closing = (1..=3).filter_map(|width| value.len().checked_sub(width));
    let unquoted = closing.rev().find(|&at| quote(&value[at..]).is_ok_and(|(rest, _)| rest.is_empty()));
    pair(&value[..unquoted.unwrap_or(value.len())], Quoting::Unquoted, &rest[skipped + len + 1..])
}
