//! Decoding a file to UTF-8 before it is framed, since in some encodings a byte of one character
//! can look like a brace or a line break.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::container::Bytes;

/// The encoding that a byte order mark or the user names, or UTF-16 if every other byte is zero.
/// UTF-8's mark names none, because merged files go on in other encodings after it.
pub fn encoding_of(head: &[u8], asked: Option<&'static Encoding>) -> Option<&'static Encoding> {
    let pairs = || head.chunks_exact(2).take(64);
    let is_wide =
        |high: usize| head.len() >= 4 && pairs().all(|pair| pair[high] == 0 && pair[1 - high] >= b'\t');
    let marked = Encoding::for_bom(head).map(|(encoding, _)| encoding);
    let unmarked = [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, high)| is_wide(high));
    let marked = marked.filter(|&marked| marked != UTF_8 || asked.is_some());
    marked.or(asked).or(unmarked.map(|(encoding, _)| encoding))
}

pub fn decoder(input: Bytes, encoding: &'static Encoding) -> Bytes {
    Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(input))
}
