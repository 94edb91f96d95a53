//! GGF, the format of the Generic Game Server.

mod parse;
mod vocabulary;
mod write;

use memchr::memmem;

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
    let is_named = |at: usize| sample.bytes.get(at + 5).is_some_and(u8::is_ascii_alphabetic);
    Confidence::Sure.when(
        memmem::find_iter(sample.bytes, b"(;GM[").any(is_named)
            && !matches!(sample.extension, "md" | "pgn" | "csv"),
    )
}
