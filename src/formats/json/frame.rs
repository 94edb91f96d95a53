//! The framing of the objects that are records: on lines, in a list, or inside a wrapper object.

use memchr::memmem;

use super::extent::{Extent, scan_object, string_end};
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::blank_len;

/// More containers than this inside one another are taken for damage.
const DEEPEST: usize = 32;
/// A wrapper's list holds records if one of its first so many objects has moves.
const OBJECTS_LOOKED_AT: usize = 64;

/// A list or an object that is not itself a record, and that the framer has entered.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    /// An object that holds records.
    Wrapper,
    RecordList,
    /// A list of a wrapper's that does not hold records.
    OtherList,
}

#[derive(Clone, Default)]
pub struct Framer {
    /// The containers around the next byte, with the innermost last.
    open: Vec<Container>,
}

impl Framer {
    pub fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let blanks = blank_len(bytes);
        if blanks > 0 {
            end.sees_or_is_capped(bytes, blanks)?;
            return Some(FrameKind::Filler.of(blanks));
        }
        match bytes[0] {
            b'{' => return self.frame_object(bytes, end),
            b'[' => self.enter_list(bytes, end)?,
            b']' => {
                self.open.pop_if(|innermost| *innermost != Container::Wrapper);
            }
            b'}' if self.open.last() == Some(&Container::Wrapper) => {
                self.open.pop();
            }
            b',' => {}
            // A wrapper's own keys and values are filler.
            b'"' if self.is_wrapped() => {
                let len = string_end(bytes, 0).or(end.at_eof(bytes))?;
                return Some(FrameKind::Filler.of(len));
            }
            b':' | b'-' | b'+' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' if self.is_wrapped() => {}
            _ => return frame_stray_line(bytes, end),
        }
        Some(FrameKind::Filler.of(1))
    }

    /// Says whether the frames so far stop inside a list or a wrapper.
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Says whether the next byte is a wrapper's own, and not in its list of records.
    fn is_wrapped(&self) -> bool {
        matches!(self.open.last(), Some(Container::Wrapper | Container::OtherList))
    }

    /// Enters the list that opens `bytes`. Returns `None` if it takes more bytes to tell what it holds.
    fn enter_list(&mut self, bytes: &[u8], end: End) -> Option<()> {
        if self.open.len() < DEEPEST {
            let is_other = self.is_wrapped() && !has_records(bytes, end)?;
            self.open.push(if is_other { Container::OtherList } else { Container::RecordList });
        }
        Some(())
    }

    fn frame_object(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let extent = match scan_object(bytes, end) {
            Some(extent) => extent,
            None => Extent::Record { len: end.at_eof(bytes)? },
        };
        match extent {
            Extent::Wrapper if self.open.len() < DEEPEST => {
                self.open.push(Container::Wrapper);
                Some(FrameKind::Filler.of(1))
            }
            // The brace becomes a record by itself, so that the damage is reported.
            Extent::Wrapper => Some(FrameKind::Record.of(1)),
            Extent::WithoutMoves { len } if self.is_wrapped() => Some(FrameKind::Filler.of(len)),
            Extent::Record { len } | Extent::WithoutMoves { len } => end.close(FrameKind::Record, bytes, len),
        }
    }
}

/// Frames a line that does not open as JSON does. If it may be a damaged record, it counts as one.
fn frame_stray_line(bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let has_key = memmem::find(line.text, b"\":").is_some();
    let kind = match shape(line.text) {
        _ if line.text.starts_with(b"//") => FrameKind::Filler,
        Shape::Comment => FrameKind::Filler,
        Shape::Prose | Shape::Rule if !has_key => FrameKind::Skipped,
        _ => FrameKind::Record,
    };
    end.close(kind, bytes, line.next)
}

/// Says whether one of the first objects in a list has moves. Returns `None` if it takes more bytes to tell.
fn has_records(list: &[u8], end: End) -> Option<bool> {
    let mut rest = list;
    for _ in 0..OBJECTS_LOOKED_AT {
        // The first byte is the list's bracket, or the comma after an object.
        rest = rest[1..].trim_ascii_start();
        end.sees_or_is_capped(rest, 0)?;
        if !rest.starts_with(b"{") {
            break;
        }
        match scan_object(rest, end) {
            None if end == End::More => return None,
            Some(Extent::WithoutMoves { len }) => rest = rest[len..].trim_ascii_start(),
            Some(Extent::Record { .. } | Extent::Wrapper) | None => return Some(true),
        }
        end.sees_or_is_capped(rest, 0)?;
        if !rest.starts_with(b",") {
            break;
        }
    }
    Some(false)
}
