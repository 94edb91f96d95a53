//! SGF, for game number 2, Othello.

mod glyphs;
mod parse;
mod tree;
mod vocabulary;
mod write;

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
