//! The parts of an object that reading and writing share.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// One thing that stands after the first `ply` moves of the main line.
#[derive(Deserialize)]
pub struct Annotation<'a> {
    pub ply: usize,
    #[serde(rename = "type")]
    pub kind: Kind,
    #[serde(default, borrow)]
    pub text: Option<Cow<'a, str>>,
    #[serde(default)]
    pub glyph: Option<u8>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Comment,
    Glyph,
    Open,
    Move,
    Close,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["comment", "glyph", "open", "move", "close"][self as usize]
    }
}

/// A tag whose name stood before, with its place among all the tags, from 0.
#[derive(Deserialize, Serialize)]
pub struct RepeatedTag<'a> {
    pub index: usize,
    pub name: Cow<'a, str>,
    pub value: Cow<'a, str>,
}
