//! The small nom parsers that several grammars are built from.

use nom::bytes::complete::take_while_m_n;
use nom::{IResult, Parser};

use crate::text::chars;

/// The outcome of a parser of bytes: the rest of the text and the value, or a failure with no details.
pub type Parsed<'a, T = &'a [u8]> = IResult<&'a [u8], T, ()>;

/// Returns a parser for one character, of any width, that passes the test.
pub fn character(test: impl Fn(char) -> bool) -> impl Fn(&[u8]) -> Parsed<'_> {
    move |text| match chars(text).next() {
        Some((found, width)) if test(found) => Ok((&text[width..], &text[..width])),
        _ => Err(nom::Err::Error(())),
    }
}

/// Parses one side of a score such as `36-28`: a number of one or two digits.
#[inline]
pub fn side_score(text: &[u8]) -> Parsed<'_, u8> {
    let (rest, digits) = take_while_m_n(1, 2, |byte: u8| byte.is_ascii_digit()).parse(text)?;
    let mut number = 0;
    for digit in digits {
        number = number * 10 + (digit - b'0');
    }
    Ok((rest, number))
}
