//! The framing of grids, each of which may have a heading above it and blank lines between its rows.

use super::rows::{SIDE_LEN, is_blank, is_margin, is_row};
use crate::formats::othello::stray_line::kind_by_shape;
use crate::formats::syntax::pasted::heading_len;
use crate::formats::{End, Frame, FrameKind};
use crate::text::TextLine;

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let heading = heading_len(bytes, end, |line| is_row(line) || is_margin(line))?;
    let first = end.line(bytes, heading)?;
    let kind = if heading > 0 { FrameKind::Record } else { kind_opened_by(first.text) };
    let frame_end = if kind == FrameKind::Record { end_of_grid(bytes, first, end)? } else { first.next };
    end.close(kind, bytes, frame_end)
}

/// Returns the kind of frame that a line begins.
fn kind_opened_by(line: &[u8]) -> FrameKind {
    if is_row(line) {
        return FrameKind::Record;
    }
    if is_margin(line) {
        return FrameKind::Filler;
    }
    kind_by_shape(line)
}

/// Returns the offset after the eighth row, or that of a blank line which ends the grid before it.
fn end_of_grid(bytes: &[u8], first: TextLine, end: End) -> Option<usize> {
    let mut at = first.next;
    let mut rows = usize::from(!is_margin(first.text));
    let mut blank_lines = 0;
    while rows < SIDE_LEN && end.at_eof(bytes) != Some(at) {
        let line = end.line(bytes, at)?;
        if is_blank(line.text) {
            // A grid is double-spaced only if every row, from the first, has one blank line after it.
            blank_lines += 1;
            if blank_lines != rows {
                break;
            }
        } else if !is_margin(line.text) {
            rows += 1;
        }
        at = line.next;
    }
    Some(at)
}
