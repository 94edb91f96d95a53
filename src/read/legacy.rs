//! The decoder of text that has no byte order mark and no encoding given by the user.
//!
//! Merged files mix UTF-8 with an older encoding, so each field that is UTF-8 stays as it is. The
//! others are decoded from the encoding that the file declares, or else from the one that is
//! guessed. Windows-1252 is passed on undecoded: `text::decode` reads it where it is needed.

use std::io::{self, BufRead, Cursor, Read};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::adapters::{ByteStream, Rewindable, is_used_up};
use super::encoding_guess::{EncodingGuess, SharedGuess, ends_field, guess_encoding};
use crate::formats::{self, SAMPLE_BYTES};

/// A longer field is decoded in parts.
const LONG_FIELD_BYTES: usize = 1 << 20;

/// Whether a file's format lets each record declare an encoding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Declarations {
    None,
    /// Every field must be looked at.
    Possible,
}

pub struct LegacyDecoder {
    input: Rewindable,
    /// The field that was decoded last, which may not have been read yet.
    decoded: Cursor<Vec<u8>>,
    /// The number of decoded bytes so far.
    offset: u64,
    /// The encoding of the fields that are not UTF-8, once it has been declared or guessed.
    encoding: Option<&'static Encoding>,
    declarations: Declarations,
    guess: SharedGuess,
}

impl LegacyDecoder {
    pub fn new(input: ByteStream, declarations: Declarations, guess: SharedGuess) -> LegacyDecoder {
        LegacyDecoder {
            input: Rewindable::new(input),
            decoded: Cursor::default(),
            offset: 0,
            encoding: None,
            declarations,
            guess,
        }
    }

    /// Says whether everything from here on is passed on as it is.
    fn keeps_all_bytes(&self) -> bool {
        self.encoding == Some(WINDOWS_1252) && self.declarations == Declarations::None
    }

    /// Reads bytes for as long as they need no decoding. Returns `None` if the very next one may need it.
    fn read_unchanged(&mut self, buffer: &mut [u8]) -> io::Result<Option<usize>> {
        let unchanged = if self.input.is_rewound() {
            // Bytes that were put back are looked at where they lie, so that they are not put back again.
            let waiting = self.input.fill_buf()?;
            let fitting = &waiting[..waiting.len().min(buffer.len())];
            let unchanged = unchanged_len(fitting, self.encoding);
            self.input.read(&mut buffer[..unchanged])?
        } else {
            let len = self.input.read(buffer)?;
            if len == 0 {
                return Ok(Some(0));
            }
            let unchanged = unchanged_len(&buffer[..len], self.encoding);
            if unchanged < len {
                self.input.put_back(&buffer[unchanged..len]);
            }
            unchanged
        };
        self.offset += unchanged as u64;
        Ok((unchanged > 0).then_some(unchanged))
    }

    /// Reads a field, with the byte that ends it.
    fn next_field(&mut self) -> io::Result<Vec<u8>> {
        let mut field = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            let end = (0..bytes.len()).find(|&at| can_cut_after(bytes[at], field.len() + at));
            let len = end.map_or(bytes.len(), |end| end + 1);
            field.extend_from_slice(&bytes[..len]);
            self.input.consume(len);
            if end.is_some() || len == 0 {
                return Ok(field);
            }
        }
    }

    fn decode_field(&mut self) -> io::Result<Vec<u8>> {
        let mut field = self.next_field()?;
        if self.declarations == Declarations::Possible {
            self.follow_declaration(&mut field);
        }
        if is_utf8(&field, self.encoding) {
            return Ok(field);
        }
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.guess_from(&field),
        };
        if self.keeps_all_bytes() {
            return Ok(field);
        }
        let (text, _) = encoding.decode_without_bom_handling(&field);
        Ok(text.into_owned().into_bytes())
    }

    /// Takes up the encoding that a field declares, if it declares one.
    fn follow_declaration(&mut self, field: &mut Vec<u8>) {
        let Some(label) = formats::declared_encoding(field) else { return };
        let Some(declared) = Encoding::for_label_no_replacement(&field[label.clone()]) else { return };
        let declared = declared.output_encoding();
        if declared == UTF_8 {
            self.encoding = None;
        } else {
            self.encoding = Some(declared);
            // Any text that is copied from here on is UTF-8, and must say so.
            field.splice(label, *b"UTF-8");
        }
    }

    /// Settles the encoding by a guess, from the first field that is not UTF-8 and the text after it.
    fn guess_from(&mut self, field: &[u8]) -> &'static Encoding {
        let sample = [field, &self.input.peek(SAMPLE_BYTES)].concat();
        let encoding = guess_encoding(&sample);
        let needed_from = self.offset + Encoding::ascii_valid_up_to(field) as u64;
        self.guess.get_or_init(|| EncodingGuess { encoding, needed_from });
        self.encoding = Some(encoding);
        encoding
    }
}

impl Read for LegacyDecoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if is_used_up(&self.decoded) {
            if self.keeps_all_bytes() {
                return self.input.read(buffer);
            }
            if self.declarations == Declarations::None
                && let Some(len) = self.read_unchanged(buffer)?
            {
                return Ok(len);
            }
            let field = self.decode_field()?;
            self.offset += field.len() as u64;
            self.decoded = Cursor::new(field);
        }
        self.decoded.read(buffer)
    }
}

/// Says whether a field, or a part of a long one, ends with the byte at this offset in it.
fn can_cut_after(byte: u8, offset: usize) -> bool {
    // A byte below `0` is never part of a longer character. If none comes, the field is cut anywhere.
    let is_whole_character = byte < b'0';
    ends_field(&byte) || (offset >= LONG_FIELD_BYTES && is_whole_character) || offset >= 2 * LONG_FIELD_BYTES
}

/// Counts the first bytes that need no decoding: whole fields of UTF-8, until another encoding is known, and then ASCII.
fn unchanged_len(bytes: &[u8], other: Option<&'static Encoding>) -> usize {
    let utf8_len = if other.is_none() { Encoding::utf8_valid_up_to(bytes) } else { 0 };
    let fields_len = bytes[..utf8_len].iter().rposition(ends_field).map_or(0, |end| end + 1);
    fields_len + Encoding::ascii_valid_up_to(&bytes[fields_len..])
}

/// Says whether a field counts as UTF-8, in a file whose other fields may be in the encoding `other`.
fn is_utf8(field: &[u8], other: Option<&'static Encoding>) -> bool {
    let is_other_multi_byte = other.is_some_and(|other| !other.is_single_byte());
    str::from_utf8(field).is_ok() && !(is_other_multi_byte && may_be_two_wide_characters(field))
}

/// Says whether all of a field that is not ASCII could be two characters of a multi-byte encoding.
/// Such a pair is valid UTF-8 by chance too often to count as UTF-8.
fn may_be_two_wide_characters(field: &[u8]) -> bool {
    const LEN: usize = 4;
    const DOUBTFUL_BYTES: Range<u8> = 0xA1..0xE0;
    let foreign_bytes = field.iter().filter(|byte| !byte.is_ascii()).count();
    let is_doubtful = |run: &[u8]| run.iter().all(|byte| DOUBTFUL_BYTES.contains(byte));
    foreign_bytes == LEN && field.windows(LEN).any(is_doubtful)
}
