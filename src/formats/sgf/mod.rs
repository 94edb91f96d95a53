//! SGF, for game number 2, Othello.

mod glyphs;
mod parse;
mod tree;
mod vocabulary;
mod write;

use std::ops::Range;

use memchr::memmem;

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

fn sniff(sample: &Sample) -> Confidence {
    let has_tree = trees::first_nodes(sample).next().is_some();
    let has_root = || {
        ["GM[", "FF[", "SZ[", ";B[", "GaMe["]
            .iter()
            .any(|name| memmem::find(sample.bytes, name.as_bytes()).is_some())
    };
    Confidence::Sure.when(has_tree && has_root())
}

/// Where the label of an encoding is, if a line has a `CA` property.
pub fn declared_encoding(line: &[u8]) -> Option<Range<usize>> {
    let is_property = |&at: &usize| matches!(line[..at].trim_ascii_end().last(), None | Some(b']' | b';'));
    let start = memmem::find_iter(line, b"CA[").find(is_property)? + 3;
    Some(start..start + memchr::memchr(b']', &line[start..])?)
}

/// Whether a file that opens so is SGF that declares an encoding.
pub fn declares_encodings(head: &[u8]) -> bool {
    declared_encoding(head).is_some() && sniff(&Sample::new(head, "", "", &|_| None)) == Confidence::Sure
}
