//! Records as objects.

use std::collections::HashSet;

use super::schema::{Kind, RepeatedTag};
use crate::formats::canonical::{Canonical, SpeltMove};
use crate::formats::encoder::Encoder;
use crate::formats::loss::Losses;
use crate::games::Game;
use crate::games::g2048::G2048;
use crate::replay::Item;
use crate::text::{decode, push_first};

/// It writes the punctuation itself, because serde would search each move and each key for characters to escape.
#[derive(Default)]
pub struct JsonEncoder {
    annotations: Vec<u8>,
}

#[inline]
fn needs_escapes(text: &[u8]) -> bool {
    text.iter().fold(false, |found, &byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\'))
}

#[inline(always)]
fn plain_string(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend_from_slice(text);
    out.push(b'"');
}

#[inline]
fn string(text: &[u8], out: &mut Vec<u8>) {
    if needs_escapes(text) { _ = serde_json::to_writer(out, &decode(text)) } else { plain_string(text, out) }
}

#[inline(always)]
fn number(key: &[u8], number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(key);
    out.extend(itoa::Buffer::new().format(number).bytes());
}

/// Ends a list or an object, each of whose parts has a comma after it.
#[inline]
fn close(bracket: u8, out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}

/// A quick test with no false negatives: whether two tags could have one name.
fn may_repeat(record: &Canonical) -> bool {
    /// Past so many tags, comparing each with those before it could take too long.
    const MOST_COMPARED: usize = 64;
    let mut seen = [false; 1024];
    let names = record.view.parsed.tags.iter().map(|&(name, _)| record.view.bytes(name));
    names.clone().enumerate().any(|(nth, name)| {
        let hash = name.iter().fold(0usize, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        let is_repeated = || nth > MOST_COMPARED || names.clone().take(nth).any(|earlier| earlier == name);
        !name.is_ascii() || (std::mem::replace(&mut seen[hash % 1024], true) && is_repeated())
    })
}

/// Writes the first tag of each name, and returns the others.
fn write_tags(record: &Canonical, out: &mut Vec<u8>) -> Vec<RepeatedTag<'static>> {
    let (mut names, mut repeated, mut index) = (may_repeat(record).then(HashSet::new), Vec::new(), 0);
    out.extend_from_slice(b",\"tags\":{");
    record.for_each_tag(|name, value| {
        if names.as_mut().is_none_or(|names| names.insert(name.to_vec())) {
            string(name, out);
            out.push(b':');
            string(value, out);
            out.push(b',');
        } else {
            let [name, value] = [name, value].map(|text| decode(text).into_owned().into());
            repeated.push(RepeatedTag { index, name, value });
        }
        index += 1;
    });
    close(b'}', out);
    repeated
}

fn write_outcome_and_start(record: &Canonical, out: &mut Vec<u8>) {
    out.extend_from_slice(b",\"winner\":");
    plain_string(record.outcome.winner.name().as_bytes(), out);
    if let Some((black, white)) = record.outcome.discs() {
        number(b",\"white_score\":", white, out);
        number(b",\"black_score\":", black, out);
    }
    if let Some(points) = record.outcome.points() {
        number(b",\"score\":", points, out);
    }
    out.extend_from_slice(b",\"start\":");
    match &record.start {
        Some(start) => string(start.as_bytes(), out),
        None => out.extend_from_slice(b"null"),
    }
    if let Some(square) = G2048::unwrap(&record.line).and_then(|&line| line.start.first_tile()) {
        out.extend_from_slice(b",\"first_tile\":");
        plain_string(&square.ascii(), out);
    }
}

impl JsonEncoder {
    /// Writes the main line, and leaves everything else in `annotations`.
    fn write_moves(&mut self, record: &Canonical, out: &mut Vec<u8>) {
        let (mut ply, mut depth, has_escapes) = (0usize, 0, needs_escapes(record.text));
        let others = &mut self.annotations;
        out.extend_from_slice(b",\"moves\":[");
        for &item in record.items {
            let (kind, span) = match item {
                Item::Pass(_) => continue,
                Item::Move(SpeltMove(_, span)) if depth == 0 => {
                    out.push(b'"');
                    match record.text[span.start()..].first_chunk::<8>().filter(|_| span.range().len() <= 8) {
                        Some(&eight) => push_first(out, eight, span.range().len()),
                        None => out.extend_from_slice(record.bytes(span)),
                    }
                    out.extend_from_slice(b"\",");
                    ply += 1;
                    continue;
                }
                Item::Move(SpeltMove(_, span)) => (Kind::Move, Some(span)),
                Item::Comment(span) => (Kind::Comment, Some(span)),
                Item::Glyph(_) => (Kind::Glyph, None),
                Item::Open => (Kind::Open, None),
                Item::Close => (Kind::Close, None),
            };
            depth += i32::from(item == Item::Open) - i32::from(item == Item::Close);
            number(b"{\"ply\":", ply, others);
            others.extend_from_slice(b",\"type\":");
            plain_string(kind.name().as_bytes(), others);
            if let Some(text) = span.map(|span| record.bytes(span)) {
                others.extend_from_slice(b",\"text\":");
                if has_escapes { string(text, others) } else { plain_string(text, others) }
            } else if let Item::Glyph(glyph) = item {
                number(b",\"glyph\":", glyph, others);
            }
            others.extend_from_slice(b"},");
        }
        close(b']', out);
    }
}

impl Encoder for JsonEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        out.extend_from_slice(b"{\"game\":");
        plain_string(record.game.name().as_bytes(), out);
        let repeated = write_tags(record, out);
        write_outcome_and_start(record, out);
        self.annotations.clear();
        self.write_moves(record, out);
        if !self.annotations.is_empty() {
            out.extend_from_slice(b",\"annotations\":[");
            out.extend_from_slice(&self.annotations);
            close(b']', out);
        }
        if !repeated.is_empty() {
            out.extend_from_slice(b",\"repeated_tags\":");
            serde_json::to_writer(&mut *out, &repeated).map_err(|error| error.to_string())?;
        }
        out.extend_from_slice(b"}\n");
        Ok(Losses::default())
    }
}
