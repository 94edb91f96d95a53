//! Movetext into tokens: the one lexer for PGN, transcripts and the moves in a table's cell.
//!
//! `elements` and `words` follow the grammar, and can read any movetext. `shortcuts` reads the commonest
//! text more quickly, and leaves the rest to them.

mod elements;
mod plain;
mod shortcuts;
mod state;
mod words;

use std::ops::Range;

use self::state::Lexer;
pub use self::words::SMALL_NUMBER_DIGITS;
use super::grammar::Style;
use crate::formats::syntax::result::WrittenResult;
use crate::model::{ParseOptions, ParsedRecord};
use crate::text::with_simd;

/// Adds the tokens of `source[range]` to `record`, up to the first error. Returns the result that closes
/// the moves, if there is one.
#[inline]
pub fn parse(
    source: &[u8],
    range: Range<usize>,
    style: Style,
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Option<WrittenResult> {
    let source = &source[..range.end];
    let mut lexer = Lexer::new(source, style, options, record);
    let mut at = lexer.take_long_run(range.start);
    while at < source.len() && !lexer.has_failed() {
        if lexer.terminator.is_none() {
            at = with_simd!(simd => lexer.take_plain_text(simd, at));
        }
        if at >= source.len() {
            break;
        }
        if let Some(terminator) = lexer.usual_terminator(at) {
            return Some(terminator);
        }
        at = lexer.take_element(at);
    }
    lexer.terminator
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::model::{Detail, Strictness};

    const WORDS: &[&str] =
        &[" ", "\n", "e4", "Nxf3+", "O-O", "12.", "..", "ep", "N", "TN", "1-0", "{a b}", "f5d6c3d3c4f4c5b3"];
    const MARKS: &[&str] = &["-", "{", "}", "(", ")", "#", "=", ";", "!", "1", ".", "p"];

    /// Generates movetext. Half of its pieces are spaces, and the marks together are as common as one word.
    fn movetext() -> impl Strategy<Value = String> {
        let piece = prop_oneof![14 => Just(" "), 13 => select(WORDS), 1 => select(MARKS)];
        prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
    }

    fn parse_without_shortcuts(text: &[u8], style: Style, options: ParseOptions) -> ParsedRecord {
        let mut record = ParsedRecord::default();
        let mut lexer = Lexer::new(text, style, options, &mut record);
        let mut at = 0;
        while at < text.len() && !lexer.has_failed() {
            at = lexer.take_element(at);
        }
        record
    }

    proptest! {
        #![proptest_config(crate::seeded::config(3000))]

        #[test]
        fn the_plain_path_reads_as_the_lexer_alone_does(
            text in movetext(),
            style in select(&[Style::Pgn, Style::Transcript]),
            detail in select(&[Detail::Moves, Detail::Full]),
            strictness in select(&[Strictness::Lenient, Strictness::Strict]),
        ) {
            let options = ParseOptions { detail, strictness };
            let mut quick = ParsedRecord::default();
            parse(text.as_bytes(), 0..text.len(), style, options, &mut quick);
            let slow = parse_without_shortcuts(text.as_bytes(), style, options);
            prop_assert_eq!(format!("{quick:?}"), format!("{slow:?}"));
        }
    }
}
