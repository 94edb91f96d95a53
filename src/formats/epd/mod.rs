//! EPD, and lists of FENs: a chess position on each line, with its operations as tags.

mod escapes;
mod grammar;
mod opcodes;
mod operands;
mod parse;
mod write;

pub use self::write::write_line;
use super::syntax::by_line::{ByLine, any_line};
use super::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    aliases: &["fen"],
    extension: Some("epd"),
    writing: Some(Writing::by::<write::EpdEncoder>(Depth::Line)),
    ..Format::text("epd", &[GameKind::Chess], sniff, |_| {
        Ok(Box::new(ByLine { is_record, parse: parse::parse }))
    })
};

fn sniff(sample: &Sample) -> Confidence {
    let has_pgn_tags = || any_line(sample, |line| line.starts_with(b"[") && line.ends_with(b"\"]"));
    if any_line(sample, has_plain_operations) && !has_pgn_tags() {
        return Confidence::Sure;
    }
    // A position may as well open a row of a table, or stand in a comment of PGN.
    Confidence::Likely.when(any_line(sample, is_record))
}

/// Says whether a line is a position and operations, whose semicolons cannot be the delimiters of a table.
fn has_plain_operations(line: &[u8]) -> bool {
    let Ok((rest, _)) = grammar::position(line) else { return false };
    let Ok(([], operations)) = grammar::operations(rest) else { return false };
    let has_string = operations.iter().any(|operation| operation.string.is_some());
    let opens_with_opcode = matches!(rest, [b' ', first, ..] if first.is_ascii_alphabetic());
    has_string || (opens_with_opcode && rest.ends_with(b";"))
}

/// Says whether a line opens with a position, perhaps after a quote.
fn is_record(line: &[u8]) -> bool {
    let unquoted = line.strip_prefix(b"\"").unwrap_or(line);
    grammar::position(unquoted).is_ok()
}
