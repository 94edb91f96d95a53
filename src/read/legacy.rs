//! Text that has no byte order mark and no encoding given by the user.
//!
//! Merged files mix UTF-8 with an older encoding, so each field that is UTF-8 stays as it is. The
//! others are decoded from the encoding that the file declares, or else from the one that chardetng
//! names. Windows-1252 is passed on undecoded: `text::decode` reads it where it is needed.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::{Arc, OnceLock};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::container::Bytes;
use super::readers::Ended;
use crate::formats;
use crate::formats::SAMPLE_BYTES;

/// The encoding that was guessed, and the offset in the decoded text at which it was first needed.
pub type Guess = Arc<OnceLock<(&'static Encoding, u64)>>;

/// Whether a byte ends a field. In no encoding is such a byte part of another character.
fn ends_field(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r' | b'"')
}

pub struct LegacyDecoder {
    /// Bytes that were read ahead, and then the rest.
    input: io::Chain<Cursor<Vec<u8>>, BufReader<Bytes>>,
    decoded: Cursor<Vec<u8>>,
    /// The bytes decoded so far.
    offset: u64,
    encoding: Option<&'static Encoding>,
    /// Whether the format lets each record declare an encoding, so that every field must be looked at.
    has_declarations: bool,
    guess: Guess,
}

impl LegacyDecoder {
    /// A longer field is decoded in parts.
    const LONGEST_FIELD: usize = 1 << 20;

    pub fn new(input: Bytes, has_declarations: bool, guess: Guess) -> LegacyDecoder {
        let input = Cursor::default().chain(BufReader::new(input));
        LegacyDecoder {
            input,
            decoded: Cursor::default(),
            offset: 0,
            encoding: None,
            has_declarations,
            guess,
        }
    }

    fn put_back(&mut self, bytes: &[u8]) {
        let (ahead, _) = self.input.get_mut();
        let ahead = [bytes, &ahead.get_ref()[ahead.position() as usize..]].concat();
        // A chain that has used up its first part never looks at it again, so a new one is made.
        let empty = Cursor::default().chain(BufReader::with_capacity(0, Box::new(io::empty()) as Bytes));
        let (_, rest) = std::mem::replace(&mut self.input, empty).into_inner();
        self.input = Cursor::new(ahead).chain(rest);
    }

    fn next_field(&mut self) -> io::Result<Vec<u8>> {
        let mut field = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            let is_long = |at: usize| field.len() + at >= LegacyDecoder::LONGEST_FIELD;
            let is_end = |(at, byte): (usize, &u8)| {
                ends_field(byte)
                    || (is_long(at) && (*byte < b'0' || field.len() + at >= 2 * LegacyDecoder::LONGEST_FIELD))
            };
            let end = bytes.iter().enumerate().position(is_end);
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
        if let Some(label) = self.has_declarations.then(|| formats::declared_encoding(&field)).flatten()
            && let Some(declared) = Encoding::for_label_no_replacement(&field[label.clone()])
        {
            self.encoding = Some(declared.output_encoding()).filter(|&declared| declared != UTF_8);
            // What is copied from here on is UTF-8, and must say so.
            if self.encoding.is_some() {
                field.splice(label, *b"UTF-8");
            }
        }
        if is_utf8(&field, self.encoding) {
            return Ok(field);
        }
        let encoding = match self.encoding {
            Some(encoding) => encoding,
            None => {
                let mut sample = field.clone();
                // An error here comes again when these bytes are reached.
                let failure = self.input.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample).err();
                if failure.is_some() {
                    *self.input.get_mut().1 = BufReader::new(Box::new(Ended(failure)));
                }
                self.put_back(&sample[field.len()..]);
                let encoding = guess(&sample);
                self.guess
                    .get_or_init(|| (encoding, self.offset + Encoding::ascii_valid_up_to(&field) as u64));
                *self.encoding.insert(encoding)
            }
        };
        let is_kept = encoding == WINDOWS_1252 && !self.has_declarations;
        Ok(if is_kept {
            field
        } else {
            encoding.decode_without_bom_handling(&field).0.into_owned().into_bytes()
        })
    }
}

impl Read for LegacyDecoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let ahead = self.input.get_ref().0;
            let is_ahead = ahead.position() < ahead.get_ref().len() as u64;
            let plain = match (self.has_declarations, self.encoding == Some(WINDOWS_1252)) {
                (true, _) => 0,
                (_, true) => return self.input.read(buffer),
                _ if is_ahead => {
                    let (encoding, bytes) = (self.encoding, self.input.fill_buf()?);
                    let plain = unchanged_len(&bytes[..bytes.len().min(buffer.len())], encoding);
                    self.input.read(&mut buffer[..plain])?
                }
                _ => {
                    let len = self.input.read(buffer)?;
                    let plain = unchanged_len(&buffer[..len], self.encoding);
                    if plain < len {
                        self.put_back(&buffer[plain..len]);
                    } else if len == 0 {
                        return Ok(0);
                    }
                    plain
                }
            };
            self.offset += plain as u64;
            if plain > 0 {
                return Ok(plain);
            }
            self.decoded = Cursor::new(self.decode_field()?);
            self.offset += self.decoded.get_ref().len() as u64;
        }
        self.decoded.read(buffer)
    }
}

/// How many of these bytes need no decoding: the whole fields that are UTF-8, until an encoding is known, and then any ASCII.
fn unchanged_len(bytes: &[u8], other: Option<&'static Encoding>) -> usize {
    let valid = if other.is_none() { Encoding::utf8_valid_up_to(bytes) } else { 0 };
    let whole = bytes[..valid].iter().rposition(ends_field).map_or(0, |end| end + 1);
    whole + Encoding::ascii_valid_up_to(&bytes[whole..])
}

/// Two characters of a multi-byte encoding are valid UTF-8 by chance too often to count as UTF-8.
fn is_utf8(field: &[u8], other: Option<&'static Encoding>) -> bool {
    let foreign = || field.iter().filter(|byte| !byte.is_ascii()).count();
    let is_doubtful =
        || foreign() == 4 && field.windows(4).any(|four| four.iter().all(|byte| (0xA1..0xE0).contains(byte)));
    str::from_utf8(field).is_ok() && !(other.is_some_and(|other| !other.is_single_byte()) && is_doubtful())
}

/// chardetng takes a few Western names for other Latin alphabets. So on a short sample it is
/// followed only if the text would look odd as Windows-1252.
fn guess(sample: &[u8]) -> &'static Encoding {
    const LONG_SAMPLE: usize = 30;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut words, mut foreign, mut odd) = (HashSet::new(), 0, 0);
    for field in sample.split_inclusive(ends_field).filter(|field| str::from_utf8(field).is_err()) {
        detector.feed(field, false);
        detector.feed(b"\n", false);
        for word in
            field.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()).filter(|word| !word.is_ascii())
        {
            let is_symbol =
                |found: char| !found.is_alphabetic() && !"‘’´“”„«»–—…·°½±†‡×\u{A0}".contains(found);
            let has_run = word.windows(3).any(|three| {
                three.iter().all(|byte| !byte.is_ascii()) && three.iter().any(|&byte| byte != three[0])
            });
            let has_symbol =
                word.len() > 1 && WINDOWS_1252.decode_without_bom_handling(word).0.chars().any(is_symbol);
            foreign += 1;
            odd += usize::from(has_run || has_symbol);
            words.insert(word);
        }
    }
    if odd * 4 >= foreign || words.len() >= LONG_SAMPLE {
        detector.guess(None, Utf8Detection::Deny)
    } else {
        WINDOWS_1252
    }
}
