//! GGF, the format of the Generic Game Server.

mod parse;
mod shapes;
mod tags;
mod vocabulary;
mod write;

use crate::formats::format::Stateless;
use crate::formats::syntax::trees;
use crate::formats::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    extension: Some("ggf"),
    writing: Some(Writing { has_variations: false, ..Writing::by::<write::GgfEncoder>(Depth::Tree) }),
    ..Format::text("ggf", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame: trees::frame, resume: trees::resume, parse: parse::parse }))
    })
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(trees::first_nodes(sample).any(names_game_in_words))
}

/// Says whether a node opens as in `GM[Othello]`. SGF has the same syntax, but numbers its games.
fn names_game_in_words(node: &[u8]) -> bool {
    matches!(node.strip_prefix(b"GM["), Some([first, ..]) if first.is_ascii_alphabetic())
}
