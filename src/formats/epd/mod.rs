//! EPD, and lists of FENs: a chess position on each line, with its operations as tags.

mod grammar;
mod opcodes;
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
    Confidence::Sure.when(any_line(sample, is_record))
}

/// Says whether a line opens with a position, perhaps after a quote.
fn is_record(line: &[u8]) -> bool {
    let unquoted = line.strip_prefix(b"\"").unwrap_or(line);
    grammar::position(unquoted).is_ok()
}
