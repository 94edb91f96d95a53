//! PGN, for chess and Othello.

mod closing;
mod frame;
pub mod parse;
mod sniff;
pub mod tag_pair;
mod write;

use super::{Closing, Depth, End, Format, Frame, Medium, Parser, Writing};
use crate::games::{GameKind, Notation};
use crate::model::{ParseOptions, ParsedRecord};

pub static FORMAT: Format = Format {
    extension: Some("pgn"),
    medium: Medium::Text { gap: "\n\n" },
    writing: Some(Writing {
        notation: Notation::San,
        takes_notation: true,
        ..Writing::by::<write::PgnEncoder>(Depth::Tree)
    }),
    ..Format::text("pgn", &[GameKind::Chess, GameKind::Othello], sniff::sniff, |_| Ok(Box::new(PgnParser)))
};

struct PgnParser;

impl Parser for PgnParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(PgnParser)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        frame::frame(bytes, end)
    }

    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        frame::next_game(bytes)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        parse::parse(source, options, record);
    }

    fn closing(&self, text: &[u8]) -> Option<Closing> {
        closing::missing_terminator(text)
    }
}
