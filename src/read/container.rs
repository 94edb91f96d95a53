//! Compression and archives, told by their first bytes.

use std::io::{self, BufRead, BufReader, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

use crate::model::limits::ZSTD_WINDOW_LOG;

pub type Bytes = Box<dyn Read + Send>;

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
    /// One that kifu does not open, by name.
    Foreign(&'static str),
}

impl Container {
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
            _ if head.get(257..262) == Some(b"ustar") && head[..100].contains(&0) => Container::Tar,
            _ => return None,
        })
    }
}

impl Compression {
    /// `extension` is in lower case.
    pub fn with_extension(extension: &str) -> Option<Compression> {
        match extension {
            "gz" | "gzip" => Some(Compression::Gzip),
            "bz2" | "bzip2" => Some(Compression::Bzip2),
            "zst" | "zstd" => Some(Compression::Zstd),
            _ => None,
        }
    }

    /// Reads every member or frame of the stream.
    pub fn decoder(self, input: impl Read + Send + 'static) -> io::Result<Bytes> {
        let input = BufReader::with_capacity(64 << 10, input);
        Ok(match self {
            Compression::Gzip => Members::open(input, GzDecoder::new, GzDecoder::into_inner),
            Compression::Bzip2 => Members::open(input, BzDecoder::new, BzDecoder::into_inner),
            Compression::Zstd => {
                let mut decoder = zstd::stream::read::Decoder::with_buffer(input)?;
                decoder.window_log_max(ZSTD_WINDOW_LOG)?;
                Box::new(decoder)
            }
        })
    }
}

/// The members of a compressed stream, one after another. Tapes and disk images pad them with zeros.
struct Members<R, D> {
    decoder: Option<D>,
    new: fn(R) -> D,
    into_inner: fn(D) -> R,
}

impl<R: BufRead + 'static, D: Read + Send + 'static> Members<R, D> {
    fn open(input: R, new: fn(R) -> D, into_inner: fn(D) -> R) -> Bytes {
        Box::new(Members { decoder: Some(new(input)), new, into_inner })
    }
}

impl<R: BufRead, D: Read> Read for Members<R, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(decoder) = &mut self.decoder {
            match decoder.read(buffer)? {
                0 if !buffer.is_empty() => {}
                len => return Ok(len),
            }
            let Some(mut input) = self.decoder.take().map(self.into_inner) else { break };
            while let zeros @ 1.. = input.fill_buf()?.iter().take_while(|&&byte| byte == 0).count() {
                input.consume(zeros);
            }
            self.decoder = (!input.fill_buf()?.is_empty()).then(|| (self.new)(input));
        }
        Ok(0)
    }
}

/// Why a stream broke off, in the user's terms.
pub fn explain(error: &io::Error) -> String {
    let cause = error.to_string();
    if error.kind() == io::ErrorKind::UnexpectedEof {
        "the compressed stream is cut short".to_owned()
    } else if cause.contains("too much memory") {
        format!("its zstd window is past the limit of {} GiB", 1u64 << ZSTD_WINDOW_LOG >> 30)
    } else if error.raw_os_error().is_some() {
        format!("reading failed: {cause}")
    } else {
        format!("the compressed stream is damaged: {cause}")
    }
}
