//! PGN, for chess and Othello.

mod grammar;
pub mod parse;
mod skim;
pub mod tag_pair;
mod write;

use super::syntax::result::terminator;
use super::syntax::shape::Shape;
use super::{Confidence, Depth, Format, Medium, Sample, Writing};
use crate::formats::format::Closing;
use crate::formats::{End, Frame, Parser};
use crate::games::{GameKind, Notation};
use crate::model::{Code, Detail, ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

pub static FORMAT: Format = Format {
    extension: Some("pgn"),
    medium: Medium::Text { gap: "\n\n" },
    writing: Some(Writing {
        notation: Notation::San,
        takes_notation: true,
        ..Writing::by::<write::PgnEncoder>(Depth::Tree)
    }),
    ..Format::text("pgn", &[GameKind::Chess, GameKind::Othello], sniff, |_| Ok(Box::new(Games)))
};

struct Games;

impl Parser for Games {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(Games)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        grammar::frame(bytes, end)
    }

    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        grammar::resume(bytes)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        parse::parse(source, options, record);
    }

    /// A game with no terminator gets the one that its Result tag gives.
    fn closing(&self, text: &[u8]) -> Option<Closing> {
        let text = text.trim_ascii_end();
        let last_line = text.rsplit(|byte| b"\n\r".contains(byte)).next()?;
        if !last_line.contains(&b';')
            && last_line.rsplit(|&byte| byte == b' ').next().and_then(terminator).is_some()
        {
            return None;
        }
        let mut record = ParsedRecord::default();
        parse::parse(text, ParseOptions::of(Detail::Moves), &mut record);
        let is_open = record.open_end.is_some()
            || record.faults.in_order().iter().any(|fault| fault.code == Code::MissingResult);
        let result = Some(&text[record.result_span.range()])
            .filter(|result| terminator(result).is_some())
            .unwrap_or(b"*");
        is_open.then(|| Closing {
            text: [b"\n", result].concat(),
            unless_before: (!record.tokens.is_empty()).then_some(b'['),
        })
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let is_tags = |line: &[u8]| {
        let line = if line.get(..5).is_some_and(|tag| tag.eq_ignore_ascii_case(b"[pgn]")) {
            trim(&line[5..])
        } else {
            line
        };
        tag_pair::opens(line) && (line.ends_with(b"\"]") || !line.ends_with(b")"))
    };
    match lines(sample.bytes).map(|line| trim(line.text)).filter(|line| !line.is_empty()).position(is_tags) {
        Some(0) => Confidence::Sure,
        Some(_) if sample.extension != "md" || memchr::memmem::find(sample.bytes, b"```").is_some() => {
            Confidence::Likely
        }
        _ => bare_movetext(sample),
    }
}

/// Numbered movetext with no tags may be PGN if it runs over several lines to a result, or holds comments that do.
fn bare_movetext(sample: &Sample) -> Confidence {
    let mut lines = sample
        .shapes()
        .iter()
        .copied()
        .filter(|&(_, shape)| shape != Shape::Blank)
        .skip_while(|(_, shape)| shape.moves().is_none());
    let is_closed = |line: &[u8]| line.rsplit(|&byte| byte == b' ').next().and_then(terminator).is_some();
    let is_in_comment = |line: &[u8]| line.iter().rev().find(|byte| b"{}".contains(byte)) == Some(&b'{');
    let Some((first, shape)) =
        lines.next().filter(|(line, _)| line.starts_with(b"1.") || line.starts_with(b"{"))
    else {
        return Confidence::No;
    };
    let is_wrapped = shape.moves() > Some(2) && !is_closed(first);
    let mut rest = lines.map(|(line, _)| line).take_while(|line| !line.starts_with(b"1. "));
    match sample.extension == "pgn" || is_in_comment(first) {
        true => Confidence::Likely,
        false => Confidence::Maybe.when(is_wrapped && rest.any(is_closed)),
    }
}
