//! Encodings in which a byte of one character can look like a brace or a line break.
//! These become UTF-8 before anything is framed.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE};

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

pub struct Transcoder {
    input: Bytes,
    decoder: Option<Decoder>,
    raw: Vec<u8>,
    decoded: io::Cursor<Vec<u8>>,
    /// Set once a byte has had to be replaced.
    had_errors: Arc<AtomicBool>,
}

impl Transcoder {
    pub fn new(input: Bytes, encoding: &'static Encoding, had_errors: Arc<AtomicBool>) -> Transcoder {
        let decoder = Some(encoding.new_decoder_with_bom_removal());
        Transcoder { input, decoder, raw: vec![0; 16 << 10], decoded: io::Cursor::default(), had_errors }
    }
}

impl Read for Transcoder {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.position() == self.decoded.get_ref().len() as u64
            && let Some(decoder) = &mut self.decoder
        {
            let len = self.input.read(&mut self.raw)?;
            let decoded = self.decoded.get_mut();
            decoded.resize(decoder.max_utf8_buffer_length(len).unwrap_or_default(), 0);
            let (_, _, written, had_errors) = decoder.decode_to_utf8(&self.raw[..len], decoded, len == 0);
            decoded.truncate(written);
            self.decoded.set_position(0);
            self.had_errors.fetch_or(had_errors, Ordering::Relaxed);
            self.decoder.take_if(|_| len == 0);
        }
        self.decoded.read(buffer)
    }
}
