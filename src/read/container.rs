//! Compression and archives, told by their first bytes.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use super::adapters::ByteStream;
use crate::model::limits::ZSTD_WINDOW_LOG;

/// A decoder reads this much compressed input at a time.
const BUFFER_BYTES: usize = 64 << 10;

/// A kind of compression that kifu both reads and writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    Gzip,
    Bzip2,
    Zstd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Compressed(Compression),
    Xz,
    Zip,
    Tar,
    /// A container that kifu does not open, with its name.
    Foreign(&'static str),
}

impl Container {
    /// Returns the container that a file with these first bytes is, if it is one.
    pub fn of(head: &[u8]) -> Option<Container> {
        Some(match head {
            [0x1F, 0x8B, ..] => Container::Compressed(Compression::Gzip),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Container::Compressed(Compression::Bzip2),
            // A zstd stream may open with a skippable frame.
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
                Container::Compressed(Compression::Zstd)
            }
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Container::Zip,
            [0xFD, b'7', b'z', b'X', b'Z', ..] => Container::Xz,
            [b'7', b'z', 0xBC, 0xAF, ..] => Container::Foreign("7z"),
            [b'R', b'a', b'r', b'!', 0x1A, ..] => Container::Foreign("rar"),
            _ if is_tar(head) => Container::Tar,
            _ => return None,
        })
    }
}

/// Says whether a file opens with a tar's header.
///
/// The oldest tars have no mark, and are known by the checksum alone. One that has the mark may be damaged.
fn is_tar(head: &[u8]) -> bool {
    const HEADER_LEN: usize = 512;
    const MARK: Range<usize> = 257..262;
    let block = &head[..head.len().min(HEADER_LEN)];
    let has_right_checksum = || {
        let mut header = tar::Header::from_byte_slice(block).clone();
        let Ok(written) = header.cksum() else { return false };
        header.set_cksum();
        header.cksum().is_ok_and(|computed| computed == written)
    };
    // A header is padded with zeros, which text does not have.
    if !block.contains(&0) {
        return false;
    }
    let has_mark = block.get(MARK) == Some(b"ustar");
    has_mark || (block.len() == HEADER_LEN && has_right_checksum())
}

impl Compression {
    /// Returns the compression that an extension in lower case stands for.
    pub fn with_extension(extension: &str) -> Option<Compression> {
        match extension {
            "gz" | "gzip" => Some(Compression::Gzip),
            "bz2" | "bzip2" => Some(Compression::Bzip2),
            "zst" | "zstd" => Some(Compression::Zstd),
            _ => None,
        }
    }

    /// Returns a stream that decompresses every member or frame of `input`.
    pub fn decoder(self, input: ByteStream) -> io::Result<ByteStream> {
        let input = BufReader::with_capacity(BUFFER_BYTES, input);
        Ok(match self {
            Compression::Gzip => Concatenated::open(input, GzDecoder::new, GzDecoder::into_inner),
            Compression::Bzip2 => Concatenated::open(input, BzDecoder::new, BzDecoder::into_inner),
            Compression::Zstd => {
                let mut decoder = zstd::stream::read::Decoder::with_buffer(input)?;
                decoder.window_log_max(ZSTD_WINDOW_LOG)?;
                Box::new(decoder)
            }
        })
    }
}

type Compressed = BufReader<ByteStream>;

/// The members of a compressed stream, one after another. Tapes and disk images pad them with zeros.
struct Concatenated<D> {
    /// The decoder of the current member. After the last member there is none.
    decoder: Option<D>,
    new_decoder: fn(Compressed) -> D,
    into_input: fn(D) -> Compressed,
}

impl<D: Read + Send + 'static> Concatenated<D> {
    fn open(
        input: Compressed,
        new_decoder: fn(Compressed) -> D,
        into_input: fn(D) -> Compressed,
    ) -> ByteStream {
        Box::new(Concatenated { decoder: Some(new_decoder(input)), new_decoder, into_input })
    }
}

impl<D> Concatenated<D> {
    fn begin_next_member(&mut self) -> io::Result<()> {
        let Some(finished) = self.decoder.take() else { return Ok(()) };
        let mut input = (self.into_input)(finished);
        skip_zeros(&mut input)?;
        if !input.fill_buf()?.is_empty() {
            self.decoder = Some((self.new_decoder)(input));
        }
        Ok(())
    }
}

impl<D: Read> Read for Concatenated<D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            let len = decoder.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            self.begin_next_member()?;
        }
        Ok(0)
    }
}

fn skip_zeros(input: &mut Compressed) -> io::Result<()> {
    loop {
        let zeros = input.fill_buf()?.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(());
        }
        input.consume(zeros);
    }
}

/// Says why a stream broke off, in the user's terms.
pub fn explain(error: &io::Error) -> String {
    const ZSTD_WINDOW_GIB: u64 = (1 << ZSTD_WINDOW_LOG) / (1 << 30);
    let cause = error.to_string();
    if error.kind() == io::ErrorKind::UnexpectedEof {
        "the compressed stream is cut short".to_owned()
    } else if error.kind() == io::ErrorKind::Unsupported {
        cause
    } else if cause.contains("too much memory") {
        format!("its zstd window is past the limit of {ZSTD_WINDOW_GIB} GiB")
    } else if error.raw_os_error().is_some() {
        format!("reading failed: {cause}")
    } else {
        format!("the compressed stream is damaged: {cause}")
    }
}
