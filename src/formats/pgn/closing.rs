//! The terminator that a game is given when it is copied without one.

use super::parse::parse;
use crate::formats::Closing;
use crate::formats::syntax::result::terminator;
use crate::model::{Code, Detail, ParseOptions, ParsedRecord};
use crate::text::is_line_break;

/// Returns the terminator for a game that has none. It is the value of the Result tag, or else `*`.
pub fn missing_terminator(game: &[u8]) -> Option<Closing> {
    let game = game.trim_ascii_end();
    // Nearly every game plainly ends in a result, with no `;` to make a comment of it, and needs no parsing.
    let last_line = game.rsplit(|&byte| is_line_break(byte)).next()?;
    if !last_line.contains(&b';') && ends_in_result(last_line) {
        return None;
    }

    let mut record = ParsedRecord::default();
    parse(game, ParseOptions::of(Detail::Moves), &mut record);
    let is_reported = record.faults.in_order().iter().any(|fault| fault.code == Code::MissingResult);
    if !is_reported && record.open_end.is_none() {
        return None;
    }

    let tagged = &game[record.result_span.range()];
    let result = if terminator(tagged).is_some() { tagged } else { b"*" };
    // After moves, the next game's tags end this one just as well.
    let unless_before = if record.tokens.is_empty() { None } else { Some(b'[') };
    Some(Closing { text: [b"\n", result].concat(), unless_before })
}

/// Says whether the last word of a line is a result.
pub fn ends_in_result(line: &[u8]) -> bool {
    let last_word = line.rsplit(|&byte| byte == b' ').next();
    last_word.and_then(terminator).is_some()
}
