//! The framing of GGF and SGF, whose records are trees in parentheses.

use memchr::{memchr, memchr_iter, memmem};

use super::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, Sample};
use crate::text::{TextLine, blank_len, line_at, lines, trim};

/// Every tree opens with these two bytes.
const TREE_START: &[u8] = b"(;";

/// Returns the text after the `(;` of each of a sample's first trees. A tree that PGN quotes does not count.
pub fn first_nodes<'a>(sample: &Sample<'a>) -> impl Iterator<Item = &'a [u8]> {
    const PARENTHESES_TRIED: usize = 20;
    let is_other_format = matches!(sample.extension, "md" | "pgn" | "csv") || opens_as_pgn(sample.bytes);
    let bytes = if is_other_format { &[] } else { sample.bytes };
    memchr_iter(b'(', bytes).take(PARENTHESES_TRIED).filter_map(move |at| {
        let node = bytes[at + 1..].trim_ascii_start().strip_prefix(b";")?;
        Some(node.trim_ascii_start())
    })
}

/// Says whether any line, up to the one with the first parenthesis, is a tag, a comment or moves of PGN.
fn opens_as_pgn(bytes: &[u8]) -> bool {
    let first_parenthesis = memchr(b'(', bytes).unwrap_or(0);
    let mut opening_lines = lines(bytes).take_while(|line| line.start <= first_parenthesis);
    opening_lines
        .any(|line| matches!(trim(line.text), [b'[', .., b'"', b']'] | [b'{', ..] | [b'1', b'.', ..]))
}

/// Returns the first place where a new record plainly begins.
pub fn resume(bytes: &[u8]) -> Option<usize> {
    memmem::find_iter(bytes, TREE_START).find(|&at| opens_record(&bytes[at..]))
}

/// Says whether a new record plainly begins here. Writers escape this text, so it never occurs in a value.
fn opens_record(bytes: &[u8]) -> bool {
    const LOOKED_AT: usize = 32;
    const ROOT_PROPERTIES: [&[u8]; 5] = [b"GM[", b"FF[", b"AP[", b"CA[", b"SZ["];
    let Some(node) = bytes.strip_prefix(TREE_START) else { return false };
    let head = node[..node.len().min(LOOKED_AT)].trim_ascii_start();
    ROOT_PROPERTIES.iter().any(|property| head.starts_with(property))
}

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    if bytes[0] == b'(' {
        return end.close(FrameKind::Record, bytes, tree_end(bytes, end)?);
    }
    let blanks = blank_len(bytes);
    if end != End::Cap {
        end.sees(bytes, blanks)?;
    }
    if blanks > 0 {
        return Some(FrameKind::Filler.of(blanks));
    }
    // A line of a server's archive opens with the number of games on it, and a space.
    if let [b'1'..=b'9', b' ', b'(', ..] = bytes {
        return Some(FrameKind::Filler.of(2));
    }
    let stray = text_before_tree(bytes, end)?;
    let kind = if shape(stray.text) == Shape::Comment {
        FrameKind::Filler
    } else if memchr(b']', stray.text).is_some() {
        // Text with a property in it is a damaged record.
        FrameKind::Record
    } else {
        FrameKind::Skipped
    };
    end.close(kind, bytes, stray.next)
}

/// Returns the first line, up to any tree that begins on it.
fn text_before_tree(bytes: &[u8], end: End) -> Option<TextLine<'_>> {
    const LOOKED_AT: usize = 4096;
    if let Some(tree) = memmem::find(&bytes[..bytes.len().min(LOOKED_AT)], TREE_START) {
        let line = line_at(&bytes[..tree], 0);
        if line.text.len() == tree {
            return Some(line);
        }
    }
    end.line(bytes, 0)
}

/// Returns where the tree that opens `bytes` ends: at its own `)`, at the next record, or with the file.
fn tree_end(bytes: &[u8], end: End) -> Option<usize> {
    let mut at = 1;
    let mut depth = 1usize;
    let mut is_in_value = false;
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'(' if opens_record(&bytes[at..]) => return Some(at),
            b'\\' if is_in_value => at += 1,
            b'[' => is_in_value = true,
            b']' => is_in_value = false,
            b'(' if !is_in_value => depth += 1,
            b')' if !is_in_value && depth == 1 => return Some(at + 1),
            b')' if !is_in_value => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    end.at_eof(bytes)
}
