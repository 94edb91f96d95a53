//! The writing of records as objects.
//!
//! The punctuation is written by hand, because serde would search each move and each key for characters to escape.

use std::borrow::Cow;
use std::collections::HashSet;

use super::schema::{AnnotationKind, RepeatedTag};
use crate::formats::{Canonical, Encoder, Losses, SpeltMove};
use crate::games::Game;
use crate::games::g2048::G2048;
use crate::model::{Span, View};
use crate::replay::Item;
use crate::text::{decode, push_first};

#[derive(Default)]
pub struct JsonEncoder {
    /// The annotations of the record in hand, which wait here until its moves are written.
    annotations: Vec<u8>,
}

impl Encoder for JsonEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        out.extend_from_slice(b"{\"game\":");
        write_plain_string(record.game.name().as_bytes(), out);
        let repeated_tags = write_tags(record, out);
        write_outcome(record, out);
        write_start(record, out);
        self.annotations.clear();
        write_moves(record, &mut self.annotations, out);
        if !self.annotations.is_empty() {
            out.extend_from_slice(b",\"annotations\":[");
            out.extend_from_slice(&self.annotations);
            close(b']', out);
        }
        if !repeated_tags.is_empty() {
            out.extend_from_slice(b",\"repeated_tags\":");
            serde_json::to_writer(&mut *out, &repeated_tags).map_err(|error| error.to_string())?;
        }
        out.extend_from_slice(b"}\n");
        Ok(Losses::default())
    }
}

/// Writes the first tag of each name, and returns the others.
fn write_tags(record: &Canonical, out: &mut Vec<u8>) -> Vec<RepeatedTag<'static>> {
    // A set of names is slow to fill, so it is kept only for the rare record that needs one.
    let mut written_names = may_repeat_a_name(record.view).then(HashSet::new);
    let mut repeated = Vec::new();
    let mut index = 0;
    out.extend_from_slice(b",\"tags\":{");
    record.for_each_tag(|name, value| {
        let is_first_of_name = written_names.as_mut().is_none_or(|names| names.insert(name.to_vec()));
        if is_first_of_name {
            write_string(name, out);
            out.push(b':');
            write_string(value, out);
            out.push(b',');
        } else {
            repeated.push(RepeatedTag { index, name: owned_text(name), value: owned_text(value) });
        }
        index += 1;
    });
    close(b'}', out);
    repeated
}

fn owned_text(bytes: &[u8]) -> Cow<'static, str> {
    Cow::Owned(decode(bytes).into_owned())
}

/// Says quickly whether two tags could have one name. It errs only by saying that they could.
fn may_repeat_a_name(record: View) -> bool {
    /// Past so many tags, comparing each with those before it could take too long.
    const MOST_COMPARED: usize = 64;
    const BUCKETS: usize = 1024;

    let tags = &record.parsed.tags;
    let mut is_taken = [false; BUCKETS];
    for (index, &(name, _)) in tags.iter().enumerate() {
        let name = record.bytes(name);
        // Two names in different encodings may be the same once they are decoded.
        if !name.is_ascii() {
            return true;
        }
        let bucket = hash(name) % BUCKETS;
        let is_repeated = || tags[..index].iter().any(|&(earlier, _)| record.bytes(earlier) == name);
        if is_taken[bucket] && (index > MOST_COMPARED || is_repeated()) {
            return true;
        }
        is_taken[bucket] = true;
    }
    false
}

#[inline]
fn hash(name: &[u8]) -> usize {
    name.iter().fold(0, |hash: usize, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

fn write_outcome(record: &Canonical, out: &mut Vec<u8>) {
    out.extend_from_slice(b",\"winner\":");
    write_plain_string(record.outcome.winner.name().as_bytes(), out);
    if let Some((black, white)) = record.outcome.discs() {
        write_number(b",\"white_score\":", white, out);
        write_number(b",\"black_score\":", black, out);
    }
    if let Some(points) = record.outcome.points() {
        write_number(b",\"score\":", points, out);
    }
}

fn write_start(record: &Canonical, out: &mut Vec<u8>) {
    out.extend_from_slice(b",\"start\":");
    match &record.start {
        Some(start) => write_string(start.as_bytes(), out),
        None => out.extend_from_slice(b"null"),
    }
    if let Some(line) = G2048::unwrap(&record.line)
        && let Some(square) = line.start.first_tile()
    {
        out.extend_from_slice(b",\"first_tile\":");
        write_plain_string(&square.ascii(), out);
    }
}

/// Writes the main line to `out`, and every other item to `annotations`.
fn write_moves(record: &Canonical, annotations: &mut Vec<u8>, out: &mut Vec<u8>) {
    // One search of the whole text saves a search of each comment.
    let has_escapes = needs_escapes(record.text);
    let mut ply = 0usize;
    let mut depth = 0;
    out.extend_from_slice(b",\"moves\":[");
    for &item in record.items {
        let kind = match item {
            Item::Pass(_) => continue,
            Item::Move(SpeltMove(_, span)) if depth == 0 => {
                write_main_move(record, span, out);
                ply += 1;
                continue;
            }
            Item::Move(_) => AnnotationKind::Move,
            Item::Comment(_) => AnnotationKind::Comment,
            Item::Glyph(_) => AnnotationKind::Glyph,
            Item::Open => {
                depth += 1;
                AnnotationKind::Open
            }
            Item::Close => {
                depth -= 1;
                AnnotationKind::Close
            }
        };
        write_number(b"{\"ply\":", ply, annotations);
        annotations.extend_from_slice(b",\"type\":");
        write_plain_string(kind.name().as_bytes(), annotations);
        match item {
            Item::Move(SpeltMove(_, span)) | Item::Comment(span) => {
                annotations.extend_from_slice(b",\"text\":");
                if has_escapes {
                    write_string(record.bytes(span), annotations);
                } else {
                    write_plain_string(record.bytes(span), annotations);
                }
            }
            Item::Glyph(glyph) => write_number(b",\"glyph\":", glyph, annotations),
            Item::Pass(_) | Item::Open | Item::Close => {}
        }
        annotations.extend_from_slice(b"},");
    }
    close(b']', out);
}

/// Writes a move of the main line, and a comma.
#[inline(always)]
fn write_main_move(record: &Canonical, span: Span, out: &mut Vec<u8>) {
    // Nearly every move fits in this many bytes, and a copy of a fixed length is the quickest.
    const CHUNK: usize = 8;
    let len = span.range().len();
    out.push(b'"');
    match record.text[span.start()..].first_chunk::<CHUNK>() {
        Some(&chunk) if len <= CHUNK => push_first(out, chunk, len),
        _ => out.extend_from_slice(record.bytes(span)),
    }
    out.extend_from_slice(b"\",");
}

/// Says whether JSON must escape any byte of a text. It has no branches, so that the compiler can use vectors.
#[inline]
fn needs_escapes(text: &[u8]) -> bool {
    text.iter().fold(false, |found, &byte| found | (byte < b' ') | (byte == b'"') | (byte == b'\\'))
}

#[inline]
fn write_string(text: &[u8], out: &mut Vec<u8>) {
    if needs_escapes(text) {
        // Writing a string to memory cannot fail.
        _ = serde_json::to_writer(out, &decode(text));
    } else {
        write_plain_string(text, out);
    }
}

/// Writes a string that is known to need no escapes.
#[inline(always)]
fn write_plain_string(text: &[u8], out: &mut Vec<u8>) {
    out.push(b'"');
    out.extend_from_slice(text);
    out.push(b'"');
}

/// Writes a number after `prefix`, which has its key and the punctuation around that.
#[inline(always)]
fn write_number(prefix: &[u8], number: impl itoa::Integer, out: &mut Vec<u8>) {
    out.extend_from_slice(prefix);
    out.extend(itoa::Buffer::new().format(number).bytes());
}

/// Ends a list or an object, each of whose parts has a comma after it.
#[inline]
fn close(bracket: u8, out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}
