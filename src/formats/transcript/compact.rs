//! `compact`: a record on each line, unless its move numbers go on in the next.

use super::move_numbers::{Part, end_of_numbered_game, opens_numbered_game};
use super::sniff;
use super::titles::{Titles, line_after_heading};
use super::write::TranscriptEncoder;
use crate::formats::syntax::transcript;
use crate::formats::{Boundaries, Depth, End, Format, Frame, FrameKind, Parser, Writing};
use crate::games::{GameKind, Layout};
use crate::model::{ParseOptions, ParsedRecord};

pub static FORMAT: Format = Format {
    aliases: &["coords"],
    extension: Some("txt"),
    boundaries: Boundaries::Whitespace,
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        ..Writing::by::<TranscriptEncoder>(Depth::Transcript)
    }),
    ..Format::text("compact", GameKind::STANDARD, sniff::compact, |_| Ok(Box::new(Compact::default())))
};

/// The parser of `compact`.
#[derive(Clone, Default)]
pub struct Compact {
    titles: Titles,
}

impl Parser for Compact {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = line_after_heading(bytes, end)?;
        let kind = self.titles.kind_of(line.text);
        let len = if kind == FrameKind::Record && opens_numbered_game(line.text) {
            let end_of_line = |start| Some(end.line(bytes, start)?.next);
            end_of_numbered_game(bytes, line.start, end, Part::Line, &end_of_line)?
        } else {
            line.next
        };
        let frame = end.close(kind, bytes, len)?;
        self.titles.pass(frame);
        if kind == FrameKind::Record && frame.len > len {
            self.titles.pass_blank_line();
        }
        Some(frame)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        transcript::parse(source, options, record);
    }
}
