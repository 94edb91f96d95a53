//! Temporary files, whose errors name the folder that they are in.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read};

use tempfile::SpooledTempFile;

/// Past this many bytes, a spooled file moves from memory to a temporary file.
const BYTES_IN_MEMORY: usize = 4 << 20;

/// A place for bytes that are read again later. It is in memory while it is small.
pub type SpooledFile = BufWriter<SpooledTempFile>;

pub fn spooled_file() -> SpooledFile {
    BufWriter::new(tempfile::spooled_tempfile(BYTES_IN_MEMORY))
}

/// Makes a file that has no name, and is gone once it is closed.
pub fn file() -> io::Result<File> {
    tempfile::tempfile().map_err(explain)
}

/// Copies a stream to a new temporary file, and returns that with its place at the end.
pub fn copy_of(stream: &mut dyn Read) -> io::Result<File> {
    let mut copy = file()?;
    match io::copy(stream, &mut copy) {
        Ok(_) => Ok(copy),
        // Any other error may be the stream's.
        Err(error) if error.kind() == ErrorKind::StorageFull => Err(explain(error)),
        Err(error) => Err(error),
    }
}

/// Adds the folder of temporary files to an error, with the way to choose another.
pub fn explain(error: io::Error) -> io::Error {
    let folder = tempfile::env::temp_dir();
    io::Error::new(error.kind(), format!("{}: {error}; set TMPDIR to another folder", folder.display()))
}
