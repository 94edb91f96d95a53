//! `lines`: a move or a numbered pair on each line, and a blank line between records.

use super::move_numbers::{Part, end_of_numbered_game, opens_numbered_game};
use super::sniff;
use super::titles::{Titles, line_after_heading};
use super::write::TranscriptEncoder;
use crate::formats::encoder::Paragraphs;
use crate::formats::syntax::shape::{Shape, opens_with_move, shape};
use crate::formats::syntax::transcript;
use crate::formats::{Boundaries, Depth, End, Format, Frame, FrameKind, Medium, Parser, Writing};
use crate::games::GameKind;
use crate::model::{Leniency, ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

const SINGLE_SPACED: Format = Format {
    extension: Some("record"),
    medium: Medium::Text { gap: "\n\n" },
    boundaries: Boundaries::Whitespace,
    writing: Some(Writing {
        takes_notation: true,
        ..Writing::by::<Paragraphs<TranscriptEncoder>>(Depth::Transcript)
    }),
    ..Format::text("lines", GameKind::STANDARD, sniff::single_spaced, |_| {
        Ok(Box::new(LinesParser { titles: Titles::First, blank_lines_between: 1 }))
    })
};

pub static FORMAT: Format = SINGLE_SPACED;

/// The same format with a blank line after every move, where it takes two blank lines to part records.
pub static DOUBLE_SPACED: Format = Format {
    medium: Medium::Text { gap: "\n\n\n" },
    sniff: sniff::double_spaced,
    open: |_| Ok(Box::new(LinesParser { titles: Titles::First, blank_lines_between: 2 })),
    ..SINGLE_SPACED
};

#[derive(Clone)]
struct LinesParser {
    titles: Titles,
    /// The number of blank lines that it takes to end a record.
    blank_lines_between: usize,
}

impl LinesParser {
    /// Returns where a record ends whose second line begins at `at`. It ends after enough blank lines,
    /// before a start position or a rule, or with the file.
    #[inline]
    fn record_end(&self, bytes: &[u8], mut at: usize, end: End) -> Option<usize> {
        let mut blank_lines = 0;
        while blank_lines < self.blank_lines_between && end.at_eof(bytes) != Some(at) {
            let line = end.line(bytes, at)?;
            if plainly_continues_record(line.text) {
                blank_lines = 0;
            } else {
                match shape(line.text) {
                    Shape::Blank => blank_lines += 1,
                    Shape::Position(_) | Shape::Rule => break,
                    _ => blank_lines = 0,
                }
            }
            at = line.next;
        }
        Some(at)
    }
}

/// Says whether a line can be neither blank, a rule nor a start position. This saves working out its shape.
#[inline]
fn plainly_continues_record(line: &[u8]) -> bool {
    const SHORTEST_POSITION: usize = 17;
    let is_short_word = line.len() < SHORTEST_POSITION && line.first().is_some_and(u8::is_ascii_alphanumeric);
    is_short_word || opens_with_move(line)
}

impl Parser for LinesParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let first = line_after_heading(bytes, end)?;
        let kind = self.titles.kind_of(first.text);
        let len = if kind != FrameKind::Record {
            first.next
        } else if opens_numbered_game(first.text) {
            let end_of_paragraph = |start| self.record_end(bytes, end.line(bytes, start)?.next, end);
            end_of_numbered_game(bytes, first.start, end, Part::Paragraph, &end_of_paragraph)?
        } else {
            self.record_end(bytes, first.next, end)?
        };
        let frame = end.close(kind, bytes, len)?;
        self.titles.pass(frame);
        // However a record ends here, a title may follow it.
        self.titles.pass_blank_line();
        Some(frame)
    }

    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        let blank_line = lines(bytes).skip(1).find(|line| trim(line.text).is_empty())?;
        (blank_line.next < bytes.len()).then_some(blank_line.next)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        record.leniency = Leniency::Typed;
        transcript::parse(source, options, record);
    }
}
