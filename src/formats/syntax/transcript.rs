//! Bare moves, perhaps after a start position: what `compact` and `lines` have in common.

use super::movetext::{self, Style};
use super::pasted::{Heading, heading_len, link};
use super::shape::{Shape, label_len, opens_with_move, shape};
use crate::formats::{Canonical, Encoder, End, Frame, FrameKind, Losses, Sample};
use crate::games::read_start;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text, tag};
use crate::text::{blank_len, line_at, quoted, trim};

/// The shapes of a sample's lines, if enough of it is moves.
pub fn line_shapes(sample: &Sample) -> Option<Vec<Shape>> {
    let (mut in_moves, mut elsewhere, mut later_lines) = (0, 0, 0);
    let mut found = Vec::new();
    for &(line, shape) in sample.shapes() {
        match shape {
            Shape::Moves(1..) | Shape::Position(_) => in_moves += line.len() + 8,
            Shape::Prose | Shape::Other | Shape::Moves(0) => {
                elsewhere += line.len();
                later_lines += usize::from(in_moves > 0);
            }
            _ => {}
        }
        found.push(shape);
    }
    let titles = found.iter().filter(|&&shape| shape == Shape::Prose).count();
    let is_titled_game = later_lines == 0 && titles <= 6 && elsewhere < 400 && sample.extension != "md";
    (in_moves > 0 && (in_moves * 2 >= elsewhere || is_titled_game)).then_some(found)
}

/// Where the moves begin, in a frame that may open with a line of players and score.
#[inline]
pub fn moves_start(bytes: &[u8], end: End) -> Option<usize> {
    if opens_with_move(bytes) {
        Some(0)
    } else {
        heading_len(bytes, end, |line| matches!(shape(line), Shape::Moves(1..)))
    }
}

/// Where a line of prose is a title, and not a damaged record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Titles {
    /// No record has been seen yet.
    #[default]
    First,
    /// The file opened with a title, so any record may have one.
    Anywhere,
    AfterBlank,
    NotHere,
}

impl Titles {
    /// The frame for what opens `bytes`, unless it is the start of a record.
    #[inline]
    pub fn frame(&mut self, bytes: &[u8], line: &[u8], next: usize, end: End) -> Option<Option<Frame>> {
        if opens_with_move(line) {
            return None;
        }
        let kind = match shape(line) {
            Shape::Blank | Shape::Comment => FrameKind::Filler,
            Shape::Rule => FrameKind::Skipped,
            Shape::Prose if *self != Titles::NotHere => FrameKind::Skipped,
            _ => return None,
        };
        let frame = end.close(kind, bytes, next);
        if frame.is_some() && kind == FrameKind::Skipped && *self == Titles::First {
            *self = Titles::Anywhere;
        }
        Some(frame)
    }

    #[inline]
    pub fn pass_record(&mut self, has_blank_line: bool) {
        if *self != Titles::Anywhere {
            *self = if has_blank_line { Titles::AfterBlank } else { Titles::NotHere };
        }
    }
}

#[inline]
pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    parse_part(source, source, options, record);
}

/// Parses a transcript that is a slice of the record's source.
#[inline]
pub fn parse_part(source: &[u8], part: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut part = &part[blank_len(part)..];
    if !opens_with_move(part) {
        part = opening(source, part, record);
    }
    let range = Span::of(part, source).range();
    if let Some(super::result::WrittenResult { result, span }) =
        movetext::parse(source, range, Style::Transcript, options, record)
    {
        record.set_result(result, span);
        if record.tokens.is_empty()
            && record.start.is_none()
            && record.game.is_none()
            && part.len() == source.len()
        {
            record.fault(Code::NoMoves, "this record is a result with no moves", span);
        }
    }
}

/// Parses moves that were given on the command line.
pub fn parse_moves(text: &str) -> ParsedRecord {
    let mut record = ParsedRecord::default();
    parse(text.as_bytes(), ParseOptions::default(), &mut record);
    record
}

/// Takes a start position or a label, and returns what is left.
fn opening<'a>(source: &[u8], text: &'a [u8], record: &mut ParsedRecord) -> &'a [u8] {
    let line = line_at(text, 0).text;
    if let Some(moves) = link(trim(line)).filter(|_| trim(text).len() == trim(line).len()) {
        record.store_tag(tag::SITE, trim(line), Span::of(line, source));
        return moves;
    } else if let Some(heading) = Heading::read(line) {
        heading.add_to(source, record);
        return &text[line.len() - heading.rest.len()..];
    }
    let placed = |part: &[u8]| (Text::source(Span::of(part, source)), Span::of(part, source));
    if let Some((game, start)) = read_start(text) {
        record.game = Some((record.store(game.name()), Span::of(start.mark, source)));
        record.start = start.position.map(placed);
        start.rest
    } else if let Some(len) = label_len(line_at(text, 0).text) {
        let message = format!("{} is not a move, so it is passed over", quoted(&text[..len]));
        record.fault(Code::SkippedText, message, Span::of(&text[..len], source));
        &text[len..]
    } else {
        text
    }
}

#[derive(Default)]
pub struct TranscriptEncoder;

impl Encoder for TranscriptEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        out.extend_from_slice(record.text);
        out.push(b'\n');
        Ok(record.losses_of_bare_moves())
    }
}
