//! One character of any width, for grammars that work on bytes.

use nom::IResult;

use crate::text::chars;

/// The next character, if it passes the test.
pub fn character(test: impl Fn(char) -> bool) -> impl Fn(&[u8]) -> IResult<&[u8], &[u8], ()> {
    move |text| {
        let (_, width) = chars(text).next().filter(|&(found, _)| test(found)).ok_or(nom::Err::Error(()))?;
        Ok((&text[width..], &text[..width]))
    }
}
