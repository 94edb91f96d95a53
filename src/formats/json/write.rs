//! Records as objects.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::{Serialize, Serializer};

use super::schema::{Annotation, Kind, RepeatedTag};
use crate::formats::{Canonical, Encoder, Losses, SpeltMove};
use crate::games::g2048::G2048;
use crate::replay::Item;

#[derive(Serialize)]
struct Object<'a> {
    game: &'a str,
    #[serde(serialize_with = "as_map")]
    tags: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    winner: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_score: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_score: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u64>,
    start: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_tile: Option<String>,
    moves: Vec<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    annotations: Vec<Annotation<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repeated_tags: Vec<RepeatedTag<'a>>,
}

fn as_map<S: Serializer>(pairs: &[(Cow<str>, Cow<str>)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}

#[derive(Default)]
pub struct JsonEncoder;

impl Encoder for JsonEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let discs = record.outcome.discs();
        let mut object = Object {
            game: record.game.name(),
            tags: Vec::new(),
            winner: record.outcome.winner.name(),
            white_score: discs.map(|(_, white)| white),
            black_score: discs.map(|(black, _)| black),
            score: record.outcome.points(),
            start: record.start.as_deref(),
            first_tile: record
                .line_of::<G2048>()
                .ok()
                .and_then(|line| line.start.first_tile())
                .map(|square| square.to_string()),
            moves: Vec::with_capacity(record.items.len()),
            annotations: Vec::new(),
            repeated_tags: Vec::new(),
        };
        let mut names = HashSet::new();
        for (index, (name, value)) in record.tags().enumerate() {
            if names.insert(name.clone()) {
                object.tags.push((name, value));
            } else {
                object.repeated_tags.push(RepeatedTag { index, name, value });
            }
        }
        let text = str::from_utf8(record.text).map_err(|error| error.to_string())?;
        let mut depth = 0;
        for &item in record.items {
            let (kind, span, glyph) = match item {
                Item::Pass(_) => continue,
                Item::Move(SpeltMove(_, span)) if depth == 0 => {
                    object.moves.push(&text[span.range()]);
                    continue;
                }
                Item::Move(SpeltMove(_, span)) => (Kind::Move, Some(span), None),
                Item::Comment(span) => (Kind::Comment, Some(span), None),
                Item::Glyph(glyph) => (Kind::Glyph, None, Some(glyph)),
                Item::Open => (Kind::Open, None, None),
                Item::Close => (Kind::Close, None, None),
            };
            depth += i32::from(item == Item::Open) - i32::from(item == Item::Close);
            let text = span.map(|span| Cow::Borrowed(&text[span.range()]));
            object.annotations.push(Annotation { ply: object.moves.len(), kind, text, glyph });
        }
        serde_json::to_writer(&mut *out, &object).map_err(|error| error.to_string())?;
        out.push(b'\n');
        Ok(Losses::default())
    }
}
