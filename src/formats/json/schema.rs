//! The parts of an object that reading and writing share.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// One thing that stands after the first `ply` moves of the main line.
#[derive(Deserialize)]
pub struct Annotation<'a> {
    pub ply: usize,
    #[serde(rename = "type")]
    pub kind: AnnotationKind,
    #[serde(default, borrow)]
    pub text: Option<Cow<'a, str>>,
    #[serde(default)]
    pub glyph: Option<u8>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AnnotationKind {
    Comment,
    Glyph,
    /// A variation begins.
    Open,
    /// A move of a variation.
    Move,
    /// A variation ends.
    Close,
}

impl AnnotationKind {
    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            AnnotationKind::Comment => "comment",
            AnnotationKind::Glyph => "glyph",
            AnnotationKind::Open => "open",
            AnnotationKind::Move => "move",
            AnnotationKind::Close => "close",
        }
    }
}

/// A tag that has the name of an earlier one, and so cannot be a key of the same object.
#[derive(Deserialize, Serialize)]
pub struct RepeatedTag<'a> {
    /// Its place among all the tags, counted from 0.
    pub index: usize,
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
}
