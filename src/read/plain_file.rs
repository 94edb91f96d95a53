//! One file that is in no container, read as if it stood at some path. Saving checks with it what it is about to write.

use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::encoding::{decode_to_utf8, named_encoding};
use super::input_file::{InputFile, Origin};
use super::read_buffer::ReadBuffer;
use super::source::Overrides;
use super::stream::Stream;
use super::unit::{CHUNK_BYTES, Unit};

/// The encoding in which a file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileEncoding {
    /// No encoding was named, and none had to be guessed.
    Plain,
    /// The whole file is in this encoding, and any byte order mark was taken off.
    Named(&'static Encoding),
    /// The fields that are not UTF-8 were read in this encoding.
    Guessed(&'static Encoding),
}

pub struct PlainFile {
    file: InputFile,
    stream: Stream,
    named_encoding: Option<&'static Encoding>,
}

impl PlainFile {
    /// Begins to read `content`. The path gives it an extension and neighbours, and need not exist.
    pub fn open(path: &Path, content: impl Read + Send + 'static, overrides: Overrides) -> PlainFile {
        let name = Path::new(path.file_name().unwrap_or_default());
        let mut file = InputFile::on_disk(path, name, Origin::Named);
        let buffer = ReadBuffer::sample(Box::new(content));
        let named_encoding = named_encoding(&buffer.bytes, overrides.encoding);
        let buffer = decode_to_utf8(&mut file, buffer, overrides.encoding);
        let stream = Stream::open(&file, buffer, overrides, CHUNK_BYTES);
        PlainFile { file, stream, named_encoding }
    }

    /// Returns the encoding of the part that has been read.
    pub fn encoding(&self) -> FileEncoding {
        match (self.named_encoding, self.file.encoding_guess.get()) {
            (Some(named), _) => FileEncoding::Named(named),
            (None, Some(guess)) => FileEncoding::Guessed(guess.encoding),
            (None, None) => FileEncoding::Plain,
        }
    }
}

impl Iterator for PlainFile {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        self.stream.next().map(Unit::Item)
    }
}
