//! The last step of output, at which bytes are compressed or made safe for a terminal.

use std::io::{self, IsTerminal, Write};

use bzip2::write::BzEncoder;
use flate2::write::GzEncoder;

use crate::read::Compression;
use crate::text::{chars, is_unprintable, printable};

type Stream = Box<dyn Write + Send>;

/// A stream, with whatever must be done to the bytes on their way to it.
pub enum Outlet {
    Plain(Stream),
    /// Control characters in records are shown, not sent.
    Terminal(Stream),
    Gzip(GzEncoder<Stream>),
    Bzip2(BzEncoder<Stream>),
    Zstd(zstd::Encoder<'static, Stream>),
}

impl Outlet {
    /// Wraps a stream. A terminal gets no compression, even if one is asked for.
    pub fn new(
        stream: impl Write + IsTerminal + Send + 'static,
        compression: Option<Compression>,
    ) -> io::Result<Outlet> {
        if stream.is_terminal() {
            Ok(Outlet::Terminal(Box::new(stream)))
        } else {
            Outlet::compressing(Box::new(stream), compression)
        }
    }

    fn compressing(stream: Stream, compression: Option<Compression>) -> io::Result<Outlet> {
        Ok(match compression {
            None => Outlet::Plain(stream),
            Some(Compression::Gzip) => Outlet::Gzip(GzEncoder::new(stream, flate2::Compression::default())),
            Some(Compression::Bzip2) => Outlet::Bzip2(BzEncoder::new(stream, bzip2::Compression::default())),
            Some(Compression::Zstd) => {
                const DEFAULT_LEVEL: i32 = 0;
                let mut encoder = zstd::Encoder::new(stream, DEFAULT_LEVEL)?;
                encoder.include_checksum(true)?;
                Outlet::Zstd(encoder)
            }
        })
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Outlet::Plain(stream) => stream.write_all(bytes),
            Outlet::Terminal(stream) => stream.write_all(for_terminal(bytes).as_bytes()),
            Outlet::Gzip(encoder) => encoder.write_all(bytes),
            Outlet::Bzip2(encoder) => encoder.write_all(bytes),
            Outlet::Zstd(encoder) => encoder.write_all(bytes),
        }
    }

    /// Ends any compression, and flushes the stream.
    pub fn finish(self) -> io::Result<()> {
        let mut stream = match self {
            Outlet::Plain(stream) | Outlet::Terminal(stream) => stream,
            Outlet::Gzip(encoder) => encoder.finish()?,
            Outlet::Bzip2(encoder) => encoder.finish()?,
            Outlet::Zstd(encoder) => encoder.finish()?,
        };
        stream.flush()
    }
}

/// Returns text in which each line ends with a line feed, and no control character can act on a terminal.
fn for_terminal(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut characters = chars(bytes).map(|(character, _)| character).peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => text.push('\n'),
            '\n' | '\t' => text.push(character),
            _ if is_unprintable(character) => text += &printable(&character.to_string()),
            _ => text.push(character),
        }
    }
    text
}
