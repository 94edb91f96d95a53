//! GGF, the format of the Generic Game Server.

mod parse;
mod vocabulary;
mod write;

use crate::formats::format::Stateless;
use crate::formats::syntax::trees;
use crate::formats::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    extension: Some("ggf"),
    writing: Some(Writing::by::<write::GgfEncoder>(Depth::Tree)),
    ..Format::text("ggf", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame: trees::frame, resume: trees::resume, parse: parse::parse }))
    })
};

/// GGF names its game in words, where SGF numbers it.
fn sniff(sample: &Sample) -> Confidence {
    let is_named =
        |node: &[u8]| node.strip_prefix(b"GM[").and_then(<[u8]>::first).is_some_and(u8::is_ascii_alphabetic);
    Confidence::Sure.when(trees::first_nodes(sample).any(is_named))
}
