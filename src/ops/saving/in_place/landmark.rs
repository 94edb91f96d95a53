//! Places in the decoded text of a file, and the offsets that they have on disk.
//!
//! Decoding changes the length of text, but it neither adds nor removes a line break, a quote or the like.
//! So a place is known by the number of those *anchors* before it, and by the few characters since the last.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::charset::Charset;
use crate::read::FileEncoding;
use crate::text::decode;

#[derive(Clone, Default)]
pub struct Landmark {
    anchors: u64,
    /// The decoded text between the last anchor and the place.
    tail: Vec<u8>,
}

/// In no encoding but UTF-16 and ISO-2022-JP is such a byte part of another character.
fn is_anchor(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r' | b'"' | b'(' | b')' | b',')
}

impl Landmark {
    /// Moves the place past some decoded text.
    pub fn pass(&mut self, text: &[u8]) {
        match text.iter().rposition(is_anchor) {
            Some(last) => {
                self.anchors += text.iter().filter(|byte| is_anchor(byte)).count() as u64;
                text[last + 1..].clone_into(&mut self.tail);
            }
            None => self.tail.extend_from_slice(text),
        }
    }
}

/// Returns the bytes of a file that lie between two landmarks.
pub fn locate(
    file: &mut File,
    encoding: FileEncoding,
    start: &Landmark,
    end: &Landmark,
) -> io::Result<Range<u64>> {
    let mut finder = Finder::new(file, encoding)?;
    let start = finder.offset_of(start)?;
    let end = finder.offset_of(end)?;
    Ok(start..end.max(start))
}

/// Reads forward through a file, from one anchor to the next.
struct Finder<'a> {
    reader: BufReader<&'a mut File>,
    encoding: &'static Encoding,
    /// The number of anchors that have been passed.
    anchors: u64,
    /// The offset after the last of them, at which the reader stands.
    offset: u64,
}

impl<'a> Finder<'a> {
    fn new(file: &'a mut File, encoding: FileEncoding) -> io::Result<Finder<'a>> {
        file.rewind()?;
        let mut reader = BufReader::new(file);
        let offset = match (encoding, Encoding::for_bom(reader.fill_buf()?)) {
            (FileEncoding::Named(_), Some((_, mark_len))) => mark_len,
            _ => 0,
        };
        reader.consume(offset);
        let encoding = match encoding {
            FileEncoding::Plain => UTF_8,
            FileEncoding::Named(encoding) | FileEncoding::Guessed(encoding) => encoding,
        };
        Ok(Finder { reader, encoding, anchors: 0, offset: offset as u64 })
    }

    fn offset_of(&mut self, landmark: &Landmark) -> io::Result<u64> {
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            self.pass_wide_anchors(landmark.anchors)?;
        } else {
            self.pass_anchors(landmark.anchors)?;
        }
        // Each field of a file may be in the file's encoding or in UTF-8.
        let encoded = Charset::Whole(self.encoding).encode(&decode(&landmark.tail)).ok();
        for tail in encoded.iter().chain([&landmark.tail]) {
            if self.is_next(tail)? {
                return Ok(self.offset + tail.len() as u64);
            }
        }
        Err(not_found())
    }

    fn pass_anchors(&mut self, total: u64) -> io::Result<()> {
        while self.anchors < total {
            let bytes = self.reader.fill_buf()?;
            if bytes.is_empty() {
                return Err(not_found());
            }
            let mut len = 0;
            while len < bytes.len() && self.anchors < total {
                self.anchors += u64::from(is_anchor(&bytes[len]));
                len += 1;
            }
            self.reader.consume(len);
            self.offset += len as u64;
        }
        Ok(())
    }

    fn pass_wide_anchors(&mut self, total: u64) -> io::Result<()> {
        while self.anchors < total {
            let mut unit = [0; 2];
            self.reader.read_exact(&mut unit)?;
            if self.encoding == UTF_16LE {
                unit.reverse();
            }
            let [high, low] = unit;
            self.anchors += u64::from(high == 0 && is_anchor(&low));
            self.offset += unit.len() as u64;
        }
        Ok(())
    }

    /// Says whether these bytes follow the last anchor. The reader stays where it is.
    fn is_next(&mut self, expected: &[u8]) -> io::Result<bool> {
        let mut found = Vec::new();
        self.reader.by_ref().take(expected.len() as u64).read_to_end(&mut found)?;
        self.reader.seek(SeekFrom::Start(self.offset))?;
        Ok(found == expected)
    }
}

fn not_found() -> io::Error {
    io::Error::other("its encoding hides where this record begins and ends")
}
