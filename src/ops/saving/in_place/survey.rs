//! One pass over a file that finds a record in it, and sums up all the rest.

use std::fs::File;
use std::path::Path;

use memchr::memchr2;
use xxhash_rust::xxh3::Xxh3;

use super::landmark::Landmark;
use crate::formats::FrameKind;
use crate::ops::saving::reading_back::{Inspector, inspect};
use crate::read::{Chunk, FileEncoding, Overrides, OwnedRecord, PlainFile};

pub struct Survey {
    /// This is `None` if the file has no record of the number.
    pub found: Option<Found>,
    pub encoding: FileEncoding,
    others: Others,
    first_line_break: Option<&'static str>,
}

pub struct Found {
    pub record: OwnedRecord,
    pub start: Landmark,
    pub end: Landmark,
}

impl Found {
    /// Returns the text between the two landmarks, which is the record's without the blanks around it.
    pub fn text(&self) -> &[u8] {
        self.record.place().text.trim_ascii()
    }
}

/// All of a file but the one record, as it was read.
#[derive(PartialEq, Eq)]
struct Others {
    format: &'static str,
    record_count: u64,
    /// A hash of the decoded text, and of the places where records begin in it.
    hash: u64,
}

impl Survey {
    /// Reads `content` as if it were at `path`, and looks for the record of this number.
    pub fn of(path: &Path, content: File, overrides: Overrides, number: u64) -> Survey {
        let mut file = PlainFile::open(path, content, overrides);
        let mut surveyor = Surveyor { number, ..Surveyor::default() };
        let record = inspect(&mut file, &mut surveyor).pop();
        let found = match (record, surveyor.start) {
            (Some(record), Some(start)) => Some(Found { record, start, end: surveyor.passed }),
            _ => None,
        };
        let others = Others {
            format: surveyor.format,
            record_count: surveyor.record_count,
            hash: surveyor.hash.digest(),
        };
        Survey { found, encoding: file.encoding(), others, first_line_break: surveyor.first_line_break }
    }

    pub fn has_same_others_as(&self, other: &Survey) -> bool {
        self.others == other.others
    }

    /// Returns the kind of line break that the record has, or else the file.
    pub fn line_break(&self) -> &'static str {
        let own = self.found.as_ref().and_then(|found| first_line_break(found.record.place().text));
        own.or(self.first_line_break).unwrap_or("\n")
    }
}

#[derive(Default)]
struct Surveyor {
    /// The number of the record that is looked for.
    number: u64,
    format: &'static str,
    record_count: u64,
    hash: Xxh3,
    first_line_break: Option<&'static str>,
    /// The place that has been reached. It goes no further than the record's end.
    passed: Landmark,
    start: Option<Landmark>,
}

impl Surveyor {
    fn take_frame(&mut self, kind: FrameKind, text: &[u8]) {
        // No text has this byte, once it has been decoded to UTF-8.
        const RECORD_MARK: &[u8] = &[0xFF];
        if kind.is_numbered() {
            self.record_count += 1;
            self.hash.update(RECORD_MARK);
        }
        if kind != FrameKind::Record || self.record_count != self.number {
            self.take_other(text);
            return;
        }
        let (blanks_before, rest) = text.split_at(text.len() - text.trim_ascii_start().len());
        let (body, blanks_after) = rest.split_at(rest.trim_ascii_end().len());
        self.take_other(blanks_before);
        self.start = Some(self.passed.clone());
        self.passed.pass(body);
        self.take_other(blanks_after);
    }

    fn take_other(&mut self, text: &[u8]) {
        self.hash.update(text);
        if self.start.is_none() {
            self.passed.pass(text);
        }
    }
}

impl Inspector for Surveyor {
    fn take_chunk(&mut self, chunk: &Chunk) -> bool {
        self.format = chunk.source.format.name;
        self.first_line_break = self.first_line_break.or_else(|| first_line_break(&chunk.bytes));
        let mut rest = &chunk.bytes[..];
        for (index, frame) in chunk.frames.iter().enumerate() {
            let (text, later) = rest.split_at(frame.len);
            if index >= chunk.repeated {
                self.take_frame(frame.kind, text);
            }
            rest = later;
        }
        chunk.numbers().contains(&self.number)
    }

    fn keeps(&self, number: u64) -> bool {
        number == self.number
    }
}

fn first_line_break(text: &[u8]) -> Option<&'static str> {
    let at = memchr2(b'\n', b'\r', text)?;
    ["\r\n", "\r", "\n"].into_iter().find(|line_break| text[at..].starts_with(line_break.as_bytes()))
}
