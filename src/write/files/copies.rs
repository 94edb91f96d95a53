//! Source text copied into one file, so that it reads back as the same records.

use std::io::Write;
use std::sync::Arc;

use super::destination::Destination;
use super::error::{OutputError, Result};
use super::guard::PathGuard;
use super::joined_text::JoinedText;
use super::uncommitted::Uncommitted;
use crate::formats::{FrameKind, Medium};
use crate::read::{Origin, Source};
use crate::text::BOM;
use crate::write::{Encoded, Segment};

/// The way to treat inputs that are binary, or that differ in format or header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mixing {
    /// They are refused with this advice. The records get their file's header before them.
    Refuse(&'static str),
    /// They are refused with this advice. Every frame of the input is given, so nothing is added to it.
    RefuseAndKeepAll(&'static str),
    /// They are copied one after another, each with its header.
    Allow,
}

impl Mixing {
    fn keeps_all(self) -> bool {
        matches!(self, Mixing::RefuseAndKeepAll(_))
    }

    /// Refuses a source that cannot be copied, or not after the one before it.
    fn check(self, source: &Source, previous: Option<&Source>) -> Result<()> {
        let (Mixing::Refuse(advice) | Mixing::RefuseAndKeepAll(advice)) = self else { return Ok(()) };
        match obstacle_to_copying(source, previous) {
            Some(obstacle) => Err(OutputError::Refused(format!("{obstacle}; {advice}"))),
            None => Ok(()),
        }
    }
}

/// A file of frames that are copied as they were written.
pub struct Copies {
    text: JoinedText,
    binary: BinaryRecords,
    mixing: Mixing,
    /// The file that the frames now come from.
    source: Option<Arc<Source>>,
    is_first_source: bool,
    /// The number of the last frame that was copied from the current source.
    last_number: Option<u64>,
}

/// The records of a binary format, which are held back until their number can be written in the header.
#[derive(Default)]
struct BinaryRecords {
    bytes: Vec<u8>,
    count: u32,
}

impl Copies {
    pub fn new(out: Destination, mixing: Mixing, guard: &PathGuard) -> Copies {
        let mut text = JoinedText::new(out);
        text.converts_to_utf8 = guard.inputs.len() > 1;
        let binary = BinaryRecords::default();
        Copies { text, binary, mixing, source: None, is_first_source: true, last_number: None }
    }

    pub fn push_all(&mut self, encoded: &Encoded) -> Result<()> {
        self.push_chosen(encoded, || true)
    }

    /// Adds the segments that `keeps_next` agrees to, asking it once for each.
    pub fn push_chosen(&mut self, encoded: &Encoded, mut keeps_next: impl FnMut() -> bool) -> Result<()> {
        for (source, segments) in encoded.by_source() {
            self.enter(source)?;
            for (segment, bytes) in segments {
                if keeps_next() {
                    self.push(source, segment, bytes)?;
                }
            }
        }
        Ok(())
    }

    /// Makes ready for the frames of a file, unless the last ones came from it too.
    fn enter(&mut self, source: &Arc<Source>) -> Result<()> {
        if self.source.as_ref().is_some_and(|current| Arc::ptr_eq(current, source)) {
            return Ok(());
        }
        let previous = self.source.as_deref();
        self.mixing.check(source, previous)?;
        let needs_header = !previous.is_some_and(|previous| are_alike(previous, source));
        if needs_header {
            self.write_binary()?;
        }
        self.is_first_source = self.source.is_none();
        self.source = Some(source.clone());
        self.last_number = None;
        // A file that was found, and not named, is likely to be one of many.
        self.text.converts_to_utf8 |= source.origin == Origin::Found;

        let has_text_header = !source.format.is_binary() && !source.header.is_empty();
        if needs_header && has_text_header && !self.mixing.keeps_all() {
            self.text.end_record_before(&source.header)?;
            self.text.add(&source.header, "\n")?;
        }
        Ok(())
    }

    /// Adds a frame of the current source.
    fn push(&mut self, source: &Source, segment: &Segment, bytes: &[u8]) -> Result<()> {
        let Medium::Text { gap } = source.format.medium else {
            self.binary.bytes.extend_from_slice(bytes);
            self.binary.count += 1;
            return Ok(());
        };
        let is_record = segment.kind == FrameKind::Record;
        let is_taken_out = is_record && !self.mixing.keeps_all();
        let alone = if is_taken_out { source.reader.standing_alone(bytes) } else { None };
        let bytes = alone.as_deref().unwrap_or(bytes);
        let opens_later_file = self.last_number.is_none() && !self.is_first_source;
        if let Some(joint) = segment.joint {
            self.text.replace_blanks(joint);
        } else if opens_later_file && belongs_only_at_top(source, segment.kind, bytes) {
            return Ok(());
        } else if opens_later_file || is_taken_out {
            self.separate(segment, bytes)?;
        }
        self.text.closing = if is_record { source.reader.closing(bytes) } else { None };
        self.last_number = Some(segment.number);
        self.text.add(bytes, gap)
    }

    /// Ends the last record before a frame that may not have followed it in the input.
    #[inline]
    fn separate(&mut self, next: &Segment, bytes: &[u8]) -> Result<()> {
        if next.kind == FrameKind::Skipped {
            // A title is known as one only after a blank line.
            self.text.widen_gap();
        }
        let did_follow = self.last_number.is_some_and(|last| last + 1 == next.number);
        if did_follow {
            self.text.closing = None;
        }
        self.text.end_record_before(bytes)
    }

    /// Writes the records that were held back, under a true header, if the current source is binary.
    fn write_binary(&mut self) -> Result<()> {
        let Some(source) = &self.source else { return Ok(()) };
        let Medium::Binary { recount } = source.format.medium else { return Ok(()) };
        let records = std::mem::take(&mut self.binary);
        let mut file = source.header.clone();
        recount(&mut file, records.count);
        file.extend(records.bytes);
        self.text.out.write_all(&file)?;
        Ok(())
    }

    pub fn finish(mut self) -> Result<Uncommitted> {
        self.write_binary()?;
        if !self.mixing.keeps_all() {
            self.text.end_last_line();
        }
        self.text.write_blanks()?;
        self.text.out.finish()
    }
}

/// Says whether the records of two files can stand under one header.
fn are_alike(first: &Source, second: &Source) -> bool {
    first.format == second.format
        && first.reader.layout() == second.reader.layout()
        && first.header.trim_ascii() == second.header.trim_ascii()
}

/// Returns the reason, if there is one, why a source cannot be copied as text after the one before it.
fn obstacle_to_copying(source: &Source, previous: Option<&Source>) -> Option<String> {
    let name = &source.name;
    let format = source.format.name;
    if source.format.is_binary() {
        return Some(format!("{name} is {format}, which is binary and cannot be copied as text"));
    }
    let previous = previous?;
    if previous.format.name != format {
        Some(format!("{name} is {format}, but {} is {}", previous.name, previous.format.name))
    } else if !are_alike(previous, source) {
        Some(format!("{name} and {} differ in header or layout", previous.name))
    } else {
        None
    }
}

/// Says whether a frame from the top of a file must be left out when that file follows another.
fn belongs_only_at_top(source: &Source, kind: FrameKind, bytes: &[u8]) -> bool {
    // The text above the header of a table has been reported, and would be read as a row.
    let is_above_rows = !source.header.is_empty() && kind != FrameKind::Record;
    is_above_rows || bytes == BOM || bytes.trim_ascii().is_empty()
}
