//! The choice of a decoder. A file is decoded to UTF-8 before it is framed, since in some encodings
//! a byte of one character can look like a brace or a line break.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::adapters::ByteStream;
use super::input_file::InputFile;
use super::legacy::{Declarations, LegacyDecoder};
use super::read_buffer::ReadBuffer;
use crate::formats::{self, Confidence, End, FORMATS, Format, Sample};

/// Puts a decoder on a file that may need one, and returns a sample of the result. `asked` is the user's choice.
pub fn decode_to_utf8(
    file: &mut InputFile,
    buffer: ReadBuffer,
    asked: Option<&'static Encoding>,
) -> ReadBuffer {
    match named_encoding(&buffer.bytes, asked) {
        Some(encoding) => decode_named(file, buffer, encoding),
        None => decode_unnamed(file, buffer),
    }
}

fn decode_named(file: &mut InputFile, buffer: ReadBuffer, encoding: &'static Encoding) -> ReadBuffer {
    if may_be_in_format(&buffer.bytes, Format::is_binary) {
        return buffer;
    }
    file.has_named_encoding = true;
    let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(buffer.into_stream());
    ReadBuffer::sample(Box::new(decoder))
}

fn decode_unnamed(file: &mut InputFile, buffer: ReadBuffer) -> ReadBuffer {
    let has_declarations = formats::declares_encodings(&buffer.bytes);
    let is_whole = buffer.end() == End::Eof;
    let is_all_utf8 = is_whole && !has_declarations && str::from_utf8(&buffer.bytes).is_ok();
    // The parsers of these formats take the bytes as they are, and no guess may change them.
    let takes_raw_bytes = |format: &Format| format.is_binary() || format.has_own_encoding;
    if is_all_utf8 || may_be_in_format(&buffer.bytes, takes_raw_bytes) {
        return buffer;
    }
    file.has_named_encoding = has_declarations;
    let declarations = if has_declarations { Declarations::Possible } else { Declarations::None };
    let decoder: ByteStream =
        Box::new(LegacyDecoder::new(buffer.into_stream(), declarations, file.encoding_guess.clone()));
    ReadBuffer::sample(decoder)
}

/// Says whether a file's first bytes could be of any format that passes the test.
fn may_be_in_format(head: &[u8], test: fn(&Format) -> bool) -> bool {
    let sample = Sample::new(head, "", "", &|_| None);
    FORMATS.iter().any(|format| test(format) && (format.sniff)(&sample) != Confidence::No)
}

/// Returns the encoding that a byte order mark or else the user names, or UTF-16 if every other byte is zero.
pub fn named_encoding(head: &[u8], asked: Option<&'static Encoding>) -> Option<&'static Encoding> {
    match Encoding::for_bom(head) {
        // UTF-8's mark alone names no encoding, because merged files go on in other encodings after it.
        Some((marked, _)) if marked != UTF_8 || asked.is_some() => Some(marked),
        _ => asked.or_else(|| unmarked_utf16(head)),
    }
}

/// Recognises UTF-16 by its first characters, if each has a high byte of zero and none is a low control code.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    const FEWEST_CHARACTERS: usize = 2;
    const MOST_CHARACTERS: usize = 64;
    let (pairs, _) = head.as_chunks::<2>();
    let pairs = &pairs[..pairs.len().min(MOST_CHARACTERS)];
    let is_plain = |high: u8, low: u8| high == 0 && low >= b'\t';
    if pairs.len() < FEWEST_CHARACTERS {
        None
    } else if pairs.iter().all(|&[low, high]| is_plain(high, low)) {
        Some(UTF_16LE)
    } else if pairs.iter().all(|&[high, low]| is_plain(high, low)) {
        Some(UTF_16BE)
    } else {
        None
    }
}
