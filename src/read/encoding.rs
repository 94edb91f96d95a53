//! Decoding a file to UTF-8 before it is framed, since in some encodings a byte of one character
//! can look like a brace or a line break.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::container::Bytes;

/// The encoding to decode from, unless the bytes can be read as they are.
pub fn encoding_of(head: &[u8], asked: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let pairs = || head.chunks_exact(2).take(64);
    let is_wide =
        |high: usize| head.len() >= 4 && pairs().all(|pair| pair[high] == 0 && pair[1 - high] >= b'\t');
    let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
    let unmarked = [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, high)| is_wide(high));
    marked.or(asked).or(unmarked.map(|(encoding, _)| encoding)).filter(|&encoding| encoding != UTF_8)
}

pub fn decoder(input: Bytes, encoding: &'static Encoding) -> Bytes {
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input))
}
