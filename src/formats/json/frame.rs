//! Where an object ends: at the end of its line, or else at its closing brace.

use memchr::memmem;

use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::{blank_len, line_at};

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    // What makes a list of the objects is no part of any.
    let mut at = blank_len(bytes);
    while bytes.get(at).is_some_and(|byte| b"[],".contains(byte)) {
        at += 1 + blank_len(&bytes[at + 1..]);
    }
    if at > 0 {
        return end.sees(bytes, at).or((end == End::Cap).then_some(())).map(|()| FrameKind::Filler.of(at));
    }
    if bytes[0] != b'{' {
        let line = end.line(bytes, 0)?;
        let is_damaged = memmem::find(line.text, b"\":").is_some();
        let kind = match shape(line.text) {
            _ if line.text.starts_with(b"//") => FrameKind::Filler,
            Shape::Comment => FrameKind::Filler,
            Shape::Prose | Shape::Rule if !is_damaged => FrameKind::Skipped,
            _ => FrameKind::Record,
        };
        return end.close(kind, bytes, line.next);
    }
    end.close(FrameKind::Record, bytes, object_end(bytes).or(end.at_eof(bytes))?)
}

/// A line that opens with `{` begins the next record, whether or not this one was closed.
fn object_end(bytes: &[u8]) -> Option<usize> {
    let (mut at, mut depth) = (0, 0usize);
    loop {
        match *bytes.get(at)? {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            b'"' => {
                at += 1;
                while !matches!(*bytes.get(at)?, b'"' | b'\n' | b'\r') {
                    at += if bytes[at] == b'\\' && matches!(bytes.get(at + 1), Some(b'"' | b'\\')) {
                        2
                    } else {
                        1
                    };
                }
                at -= usize::from(bytes[at] != b'"');
            }
            b'\n' | b'\r' => {
                let next = line_at(bytes, at).next;
                if *bytes.get(next)? == b'{' {
                    return Some(next);
                }
            }
            _ => {}
        }
        at += 1;
    }
}
