//! PGN, for chess and Othello.

mod grammar;
mod parse;
mod skim;
mod tag_pair;
mod write;

use super::format::Stateless;
use super::syntax::result::terminator;
use super::syntax::shape::Shape;
use super::{Confidence, Depth, Format, Medium, Sample, Writing};
use crate::games::{GameKind, Notation};
use crate::text::{lines, trim};

pub static FORMAT: Format = Format {
    extension: Some("pgn"),
    medium: Medium::Text { gap: "\n\n" },
    writing: Some(Writing {
        notation: Notation::San,
        takes_notation: true,
        ..Writing::by::<write::PgnEncoder>(Depth::Tree)
    }),
    ..Format::text("pgn", &[GameKind::Chess, GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame: grammar::frame, resume: grammar::resume, parse: parse::parse }))
    })
};

fn sniff(sample: &Sample) -> Confidence {
    let is_tags = |line: &[u8]| tag_pair::opens(line) && (line.ends_with(b"\"]") || !line.ends_with(b")"));
    match lines(sample.bytes).map(|line| trim(line.text)).filter(|line| !line.is_empty()).position(is_tags) {
        Some(0) => Confidence::Sure,
        Some(_) if sample.extension != "md" => Confidence::Likely,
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
