//! Source text copied into one file, so that it reads back as the same records.

use std::borrow::Cow;
use std::io::Write;
use std::sync::Arc;

use super::destination::{Destination, Uncommitted};
use super::error::{OutputError, Result};
use super::guard::PathGuard;
use crate::formats::{Closing, FrameKind, Medium};
use crate::read::{Origin, Source};
use crate::text::{BOM, Cursor, decode_fields, trim};
use crate::write::{Encoded, Segment};

/// What to do about inputs that are binary, or differ in format or header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mixing {
    /// Refuse them with this advice. Each record gets its file's header before it.
    Refuse(&'static str),
    /// The same, but every frame of the input is given, so nothing is added to it.
    RefuseAndKeepAll(&'static str),
    Allow,
}

pub struct Copies {
    out: Destination,
    mixing: Mixing,
    source: Option<Arc<Source>>,
    is_first_source: bool,
    /// The blanks that ended the last frame. They are held back, because the next frame may replace them.
    blanks: Vec<u8>,
    /// What must stand before the next record, given what came last.
    gap: &'static str,
    /// The records of a binary format, held back until their number can be written in the header.
    binary: (Vec<u8>, u32),
    /// What the last record needs after it, unless the frame that followed it in its file comes next.
    closing: Option<Closing>,
    /// The number of the last record from the current source.
    last_number: Option<u64>,
    /// Whether text is converted to UTF-8, because files in different encodings might be merged.
    is_merge: bool,
}

impl Copies {
    pub fn new(out: Destination, mixing: Mixing, guard: &PathGuard) -> Copies {
        Copies {
            closing: None,
            last_number: None,
            is_merge: guard.inputs.len() > 1,
            out,
            mixing,
            source: None,
            is_first_source: true,
            blanks: Vec::new(),
            gap: "",
            binary: Default::default(),
        }
    }

    /// Adds the entries that `keeps_next` agrees to, asking it once for each.
    pub fn push_all(&mut self, encoded: &Encoded, mut keeps_next: impl FnMut() -> bool) -> Result<()> {
        for (source, segments) in encoded.by_source() {
            self.enter(source)?;
            segments.filter(|_| keeps_next()).try_for_each(|(segment, text)| self.push(segment, text))?;
        }
        Ok(())
    }

    /// Says which file the next frames come from.
    fn enter(&mut self, source: &Arc<Source>) -> Result<()> {
        let last = self.source.clone();
        if last.as_ref().is_some_and(|last| Arc::ptr_eq(last, source)) {
            return Ok(());
        }
        let is_alike = last.as_ref().is_some_and(|last| {
            last.format == source.format
                && last.reader.layout() == source.reader.layout()
                && last.header.trim_ascii() == source.header.trim_ascii()
        });
        if let Mixing::Refuse(advice) | Mixing::RefuseAndKeepAll(advice) = self.mixing {
            let (name, format) = (&source.name, source.format.name);
            match &last {
                _ if source.format.is_binary() => {
                    return Err(OutputError::refused(format!(
                        "{name} is {format}, which is binary and cannot be copied as text; {advice}"
                    )));
                }
                Some(last) if last.format.name != format => {
                    return Err(OutputError::refused(format!(
                        "{name} is {format}, but {} is {}; {advice}",
                        last.name, last.format.name
                    )));
                }
                Some(last) if !is_alike => {
                    return Err(OutputError::refused(format!(
                        "{name} and {} differ in header or layout; {advice}",
                        last.name
                    )));
                }
                _ => {}
            }
        }
        if !is_alike {
            self.flush_binary()?;
        }
        (self.source, self.is_first_source) = (Some(source.clone()), last.is_none());
        (self.last_number, self.is_merge) = (None, self.is_merge || source.origin == Origin::Found);
        if !is_alike
            && !source.format.is_binary()
            && !matches!(self.mixing, Mixing::RefuseAndKeepAll(_))
            && !source.header.is_empty()
        {
            self.begin(&source.header)?;
            self.write(&source.header, "\n")?;
        }
        Ok(())
    }

    /// Adds a frame. With a `joint`, it continues the record before.
    fn push(&mut self, segment: &Segment, text: &[u8]) -> Result<()> {
        let (kind, joint, keeps_all) =
            (segment.kind, segment.joint, matches!(self.mixing, Mixing::RefuseAndKeepAll(_)));
        let Some(source) = &self.source else { return Ok(()) };
        let Medium::Text { gap } = source.format.medium else {
            self.binary.0.extend_from_slice(text);
            self.binary.1 += 1;
            return Ok(());
        };
        let closing = (kind == FrameKind::Record).then(|| source.reader.closing(text)).flatten();
        let is_first = self.last_number.is_none() && !self.is_first_source;
        // What stands above the header of a later table has been reported, and would be read as a row.
        let is_above_rows = !source.header.is_empty() && is_first && kind != FrameKind::Record;
        if let Some(joint) = joint {
            joint.as_bytes().clone_into(&mut self.blanks);
        } else if is_above_rows || (is_first && (text == BOM || text.trim_ascii().is_empty())) {
            return Ok(());
        } else if is_first || (kind == FrameKind::Record && !keeps_all) {
            // A title is known as one only after a blank line.
            self.gap = if kind == FrameKind::Skipped && self.gap == "\n" { "\n\n" } else { self.gap };
            self.closing.take_if(|_| self.last_number.is_some_and(|last| last + 1 == segment.number));
            self.begin(text)?;
        }
        (self.closing, self.last_number) = (closing, Some(segment.number));
        self.write(text, gap)
    }

    /// Ends the last record, so that `next` cannot be read as more of it.
    fn begin(&mut self, next: &[u8]) -> Result<()> {
        if let Some(closing) =
            self.closing.take().filter(|closing| closing.unless_before.as_ref() != trim(next).first())
        {
            self.out.write_all(&closing.text)?;
        }
        self.write_separator()
    }

    /// Writes the blanks that were held back, with as many more line breaks as it takes to end a record.
    fn write_separator(&mut self) -> Result<()> {
        let gap = std::mem::take(&mut self.gap);
        if !self.blanks.iter().rev().take(gap.len()).eq(gap.as_bytes()) {
            let found = Cursor::START.after(&self.blanks).line as usize - 1;
            let line_break: &[u8] = if self.blanks.ends_with(b"\r\n") { b"\r\n" } else { b"\n" };
            self.blanks.extend(line_break.repeat(gap.len().saturating_sub(found)));
        }
        self.out.write_all(&self.blanks)?;
        self.blanks.clear();
        Ok(())
    }

    fn write(&mut self, text: &[u8], gap: &'static str) -> Result<()> {
        let (body, blanks) = text.split_at(text.trim_ascii_end().len());
        if !body.is_empty() || self.blanks.len() > 1 << 16 {
            self.out.write_all(&self.blanks)?;
            if self.is_merge && str::from_utf8(body).is_err() {
                // An end-of-file byte stays one.
                let field = |(bytes, field): (&[u8], Cow<str>)| {
                    if bytes.trim_ascii() == b"\xFF" {
                        field.replace('ÿ', "\x1A")
                    } else {
                        field.into_owned()
                    }
                };
                self.out.write_all(decode_fields(body).map(field).collect::<String>().as_bytes())?;
            } else {
                self.out.write_all(body)?;
            }
            self.blanks.clear();
            self.gap = gap;
        }
        self.blanks.extend_from_slice(blanks);
        Ok(())
    }

    fn flush_binary(&mut self) -> Result<()> {
        if let Some(source) = &self.source
            && let Medium::Binary { recount } = source.format.medium
        {
            let ((records, count), mut header) = (std::mem::take(&mut self.binary), source.header.clone());
            recount(&mut header, count);
            self.out.write_all(&[header, records].concat())?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Uncommitted> {
        self.flush_binary()?;
        if matches!(self.mixing, Mixing::RefuseAndKeepAll(_)) {
            self.gap = "";
        }
        self.gap = &self.gap[..self.gap.len().min(1)];
        self.write_separator()?;
        self.out.finish()
    }
}
