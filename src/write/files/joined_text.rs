//! Pieces of source text, written one after another with the line breaks that keep their records apart.

use std::io::Write;

use super::destination::Destination;
use super::error::Result;
use crate::formats::Closing;
use crate::text::{Cursor, decode_fields, trim};

/// Blanks are held back only up to about this many bytes.
const MOST_HELD_BLANKS: usize = 1 << 16;

pub struct JoinedText {
    pub out: Destination,
    /// Whether text is converted to UTF-8, because files in different encodings might be merged.
    pub converts_to_utf8: bool,
    /// The text that the last record needs after it, unless the frame that followed it in its file comes next.
    pub closing: Option<Closing>,
    /// The blanks that ended the last piece. They are held back, because the next piece may replace them.
    blanks: Vec<u8>,
    /// The line feeds that must stand between the last piece and the next record.
    gap: &'static str,
}

impl JoinedText {
    pub fn new(out: Destination) -> JoinedText {
        JoinedText { out, converts_to_utf8: false, closing: None, blanks: Vec::new(), gap: "" }
    }

    /// Adds a piece, after which `gap` must stand before another record can.
    pub fn add(&mut self, piece: &[u8], gap: &'static str) -> Result<()> {
        let (body, trailing_blanks) = piece.split_at(piece.trim_ascii_end().len());
        if !body.is_empty() || self.blanks.len() > MOST_HELD_BLANKS {
            self.write_blanks()?;
            if self.converts_to_utf8 && str::from_utf8(body).is_err() {
                self.out.write_all(in_utf8(body).as_bytes())?;
            } else {
                self.out.write_all(body)?;
            }
            self.gap = gap;
        }
        self.blanks.extend_from_slice(trailing_blanks);
        Ok(())
    }

    /// Has `joint` stand between the last piece and the next, in place of the blanks.
    pub fn replace_blanks(&mut self, joint: &str) {
        joint.as_bytes().clone_into(&mut self.blanks);
    }

    /// Asks for a blank line after the last piece, where a line break would otherwise do.
    pub fn widen_gap(&mut self) {
        if self.gap == "\n" {
            self.gap = "\n\n";
        }
    }

    /// Ends the last record, so that `next` cannot be read as more of it.
    pub fn end_record_before(&mut self, next: &[u8]) -> Result<()> {
        if let Some(closing) = self.closing.take()
            && closing.unless_before != trim(next).first().copied()
        {
            self.out.write_all(&closing.text)?;
        }
        self.fill_gap();
        self.write_blanks()
    }

    /// Sees to it that the last line has a line break. No blank line is added, since no record follows.
    pub fn end_last_line(&mut self) {
        if !self.gap.is_empty() {
            self.gap = "\n";
            self.fill_gap();
        }
    }

    /// Writes the blanks that were held back.
    #[inline]
    pub fn write_blanks(&mut self) -> Result<()> {
        self.out.write_all(&self.blanks)?;
        self.blanks.clear();
        Ok(())
    }

    /// Adds to the blanks as many line breaks as the gap still needs, of the kind that they end with.
    #[inline]
    fn fill_gap(&mut self) {
        let gap = std::mem::take(&mut self.gap);
        // The blanks nearly always end with the gap, and then their lines need not be counted.
        let ends_with_gap = self.blanks.iter().rev().take(gap.len()).eq(gap.as_bytes());
        if ends_with_gap {
            return;
        }
        let line_breaks = Cursor::START.after(&self.blanks).line as usize - 1;
        let line_break: &[u8] = if self.blanks.ends_with(b"\r\n") { b"\r\n" } else { b"\n" };
        for _ in line_breaks..gap.len() {
            self.blanks.extend_from_slice(line_break);
        }
    }
}

/// Converts text to UTF-8, a field at a time.
fn in_utf8(bytes: &[u8]) -> String {
    let mut text = String::new();
    for (raw, decoded) in decode_fields(bytes) {
        if raw.trim_ascii() == b"\xFF" {
            // This byte by itself marks the end of a file. It becomes Ctrl-Z, which does so too, and not a letter.
            text += &decoded.replace('ÿ', "\x1A");
        } else {
            text += &decoded;
        }
    }
    text
}
