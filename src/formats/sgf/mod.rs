//! SGF, for game number 2, Othello.

mod glyphs;
mod parse;
mod vocabulary;
mod write;

use std::ops::Range;

use memchr::{memchr, memmem};

use super::format::Stateless;
use super::syntax::trees;
use super::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    extension: Some("sgf"),
    writing: Some(Writing::by::<write::SgfEncoder>(Depth::Tree)),
    ..Format::text("sgf", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame: trees::frame, resume: trees::resume, parse: parse::parse }))
    })
};

/// Nearly every file of SGF has one of these properties.
const TELLING_PROPERTIES: [&str; 5] = ["GM[", "FF[", "SZ[", ";B[", "GaMe["];

fn sniff(sample: &Sample) -> Confidence {
    let has_tree = trees::first_nodes(sample).next().is_some();
    let is_in_sample = |property: &&str| memmem::find(sample.bytes, property.as_bytes()).is_some();
    Confidence::Sure.when(has_tree && TELLING_PROPERTIES.iter().any(is_in_sample))
}

/// Returns where the label of an encoding stands, if a line has a `CA` property.
pub fn declared_encoding(line: &[u8]) -> Option<Range<usize>> {
    const OPENING: &[u8] = b"CA[";
    let can_open_property =
        |&at: &usize| matches!(line[..at].trim_ascii_end().last(), None | Some(b']' | b';'));
    let property = memmem::find_iter(line, OPENING).find(can_open_property)?;
    let start = property + OPENING.len();
    let len = memchr(b']', &line[start..])?;
    Some(start..start + len)
}

/// Says whether a file that opens with `head` is SGF that declares an encoding.
pub fn declares_encodings(head: &[u8]) -> bool {
    let no_neighbours = |_: &str| None;
    declared_encoding(head).is_some() && sniff(&Sample::new(head, "", "", &no_neighbours)) == Confidence::Sure
}
