//! `lines`: a move or a numbered pair on each line, and a blank line between records.

use crate::formats::encoder::Paragraphs;
use crate::formats::syntax::shape::{Shape, opens_with_move, shape};
use crate::formats::syntax::transcript::{self, Titles, TranscriptEncoder};
use crate::formats::{
    Boundaries, Confidence, Depth, End, Format, Frame, FrameKind, Medium, Parser, Sample, Writing,
};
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
    ..Format::text("lines", GameKind::STANDARD, sniff, |_| {
        Ok(Box::new(Lines { titles: Titles::First, gap: 1 }))
    })
};

pub static FORMAT: Format = SINGLE_SPACED;

/// The same with a blank line after every move, where it takes two to part records.
pub static DOUBLE_SPACED: Format = Format {
    medium: Medium::Text { gap: "\n\n\n" },
    sniff: sniff_double_spaced,
    open: |_| Ok(Box::new(Lines { titles: Titles::First, gap: 2 })),
    ..SINGLE_SPACED
};

fn sniff(sample: &Sample) -> Confidence {
    let Some(shapes) = transcript::line_shapes(sample) else { return Confidence::No };
    let counts = || shapes.iter().filter_map(|shape| shape.moves());
    Confidence::Maybe.when(counts().filter(|&moves| moves > 2).count() * 4 < counts().count())
}

fn sniff_double_spaced(sample: &Sample) -> Confidence {
    let Some(shapes) = transcript::line_shapes(sample) else { return Confidence::No };
    let is_moves = |shape: &Shape| shape.moves().is_some();
    let has_neighbours = shapes.windows(2).any(|pair| pair.iter().all(is_moves));
    sniff(sample).when(!has_neighbours && shapes.iter().filter(|shape| is_moves(shape)).count() > 1)
}

#[derive(Clone)]
struct Lines {
    titles: Titles,
    /// The blank lines that it takes to end a record.
    gap: usize,
}

impl Parser for Lines {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let first = end.line(bytes, transcript::moves_start(bytes, end)?)?;
        if let Some(other) = self.titles.frame(bytes, first.text, first.next, end) {
            return other;
        }
        let (mut at, mut blanks) = (first.next, 0);
        while blanks < self.gap && end.at_eof(bytes) != Some(at) {
            let line = end.line(bytes, at)?;
            // Only a long line can open a new record, and a rule has at least three marks.
            let is_plain = opens_with_move(line.text)
                || (line.text.len() < 17 && line.text.first().is_some_and(u8::is_ascii_alphanumeric));
            match if is_plain { Shape::Other } else { shape(line.text) } {
                Shape::Blank => blanks += 1,
                Shape::Position(_) | Shape::Rule => break,
                _ => blanks = 0,
            }
            at = line.next;
        }
        let frame = end.close(FrameKind::Record, bytes, at)?;
        self.titles.pass_record(true);
        Some(frame)
    }

    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        let blank = lines(bytes).skip(1).find(|line| trim(line.text).is_empty())?;
        Some(blank.next).filter(|&next| next < bytes.len())
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        record.leniency = Leniency::Typed;
        transcript::parse(source, options, record);
    }
}
