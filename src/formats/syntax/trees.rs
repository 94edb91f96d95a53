//! Where a record in parentheses ends, in GGF and SGF.

use memchr::{memchr, memmem};

use super::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, Sample};
use crate::text::{TextLine, blank_len, line_at, lines, trim};

/// Whether a new record plainly begins here. Writers escape this, so it never occurs in a value.
fn opens_record(bytes: &[u8]) -> bool {
    let Some(rest) = bytes.strip_prefix(b"(;").map(|rest| rest[..rest.len().min(32)].trim_ascii_start())
    else {
        return false;
    };
    [b"GM[", b"FF[", b"AP[", b"CA[", b"SZ["].iter().any(|root| rest.starts_with(*root))
}

/// The text after the `(;` of each of a sample's first trees. A tree that PGN quotes is none.
pub fn first_nodes<'a>(sample: &Sample<'a>) -> impl Iterator<Item = &'a [u8]> {
    let is_pgn =
        |line: &TextLine| matches!(trim(line.text), [b'[', .., b'"', b']'] | [b'{', ..] | [b'1', b'.', ..]);
    let (bytes, is_candidate) = (sample.bytes, !matches!(sample.extension, "md" | "pgn" | "csv"));
    let first = memchr(b'(', bytes).unwrap_or(0);
    let is_quoted = lines(bytes).take_while(|line| line.start <= first).any(|line| is_pgn(&line));
    let parentheses = memchr::memchr_iter(b'(', bytes).take(if is_candidate && !is_quoted { 20 } else { 0 });
    parentheses
        .filter_map(move |at| Some(bytes[at + 1..].trim_ascii_start().strip_prefix(b";")?.trim_ascii_start()))
}

pub fn resume(bytes: &[u8]) -> Option<usize> {
    memmem::find_iter(bytes, b"(;").find(|&at| opens_record(&bytes[at..]))
}

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    if bytes[0] == b'(' {
        return end.close(FrameKind::Record, bytes, tree_end(bytes, end)?);
    }
    let blank = blank_len(bytes);
    end.sees(bytes, blank).or((end == End::Cap).then_some(()))?;
    if blank > 0 {
        return Some(FrameKind::Filler.of(blank));
    }
    // A line of a server's archive opens with the number of games on it.
    if let [b'1'..=b'9', b' ', b'(', ..] = bytes {
        return Some(FrameKind::Filler.of(2));
    }
    let next_tree = memmem::find(&bytes[..bytes.len().min(4096)], b"(;");
    let line = match next_tree.filter(|&at| at < line_at(&bytes[..=at], 0).text.len()) {
        Some(at) => line_at(&bytes[..at], 0),
        None => end.line(bytes, 0)?,
    };
    let kind = match shape(line.text) {
        Shape::Comment => FrameKind::Filler,
        _ if memchr(b']', line.text).is_some() => FrameKind::Record,
        _ => FrameKind::Skipped,
    };
    end.close(kind, bytes, line.next)
}

fn tree_end(bytes: &[u8], end: End) -> Option<usize> {
    let (mut at, mut depth, mut in_value) = (1, 1usize, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if opens_record(&bytes[at..]) => return Some(at),
            b'\\' if in_value => at += 1,
            b'[' | b']' => in_value = byte == b'[',
            b'(' if !in_value => depth += 1,
            b')' if !in_value && depth == 1 => return Some(at + 1),
            b')' if !in_value => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    end.at_eof(bytes)
}
