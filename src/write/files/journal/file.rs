//! The open file of a journal, and an index of the lines that earlier runs left in it.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::entry::Key;
use crate::write::files::hidden::mark_in_use;

/// No line that kifu writes is this long.
const LONGEST_LINE: u64 = 16 << 20;
/// Most lines are shorter than this.
const USUAL_LINE_BYTES: usize = 256;

/// A line of an earlier run's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct IndexedLine {
    key: Key,
    offset: u64,
}

#[derive(Debug)]
pub struct JournalFile {
    file: File,
    /// The lines that were there when the file was opened, sorted by their keys.
    index: Vec<IndexedLine>,
    /// The number of lines that have been added since.
    added: u64,
    /// Whether any line has been found in the index.
    has_served: bool,
}

impl JournalFile {
    pub fn create(path: &Path) -> io::Result<JournalFile> {
        let file = for_adding().create_new(true).open(path)?;
        mark_in_use(&file);
        Ok(JournalFile { file, index: Vec::new(), added: 0, has_served: false })
    }

    /// Opens the file that an earlier run left, if there is one. It fails if that run is still going.
    pub fn open(path: &Path) -> io::Result<Option<JournalFile>> {
        // The name can be foreseen, so a link that someone has put there is not followed.
        if !path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Ok(None);
        }
        let file = for_adding().open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::new(ErrorKind::ResourceBusy, "the same command is still running"));
        }
        let mut journal = JournalFile { file, index: Vec::new(), added: 0, has_served: false };
        journal.read_index()?;
        Ok(Some(journal))
    }

    fn read_index(&mut self) -> io::Result<()> {
        let mut reader = BufReader::new(&self.file);
        let mut offset = 0;
        loop {
            let line = read_line(&mut reader)?;
            if !line.ends_with(b"\n") {
                break;
            }
            if let Some(key) = Key::of_line(&line) {
                self.index.push(IndexedLine { key, offset });
            }
            offset += line.len() as u64;
        }
        self.index.sort_unstable();
        // A run that was killed may have left half a line, which would spoil the next one.
        if self.file.metadata()?.len() > offset {
            self.file.write_all(b"\n")?;
        }
        Ok(())
    }

    /// Counts all the lines, of this run and of earlier ones.
    pub fn line_count(&self) -> u64 {
        self.index.len() as u64 + self.added
    }

    pub fn is_earlier_work_unused(&self) -> bool {
        !self.index.is_empty() && !self.has_served
    }

    /// Returns the last line with this key that an earlier run wrote.
    pub fn find(&mut self, key: Key) -> Option<Vec<u8>> {
        let end = self.index.partition_point(|line| line.key <= key);
        let found = self.index[..end].last().filter(|line| line.key == key)?;
        self.file.seek(SeekFrom::Start(found.offset)).ok()?;
        self.has_served = true;
        read_line(&mut BufReader::with_capacity(USUAL_LINE_BYTES, &self.file)).ok()
    }

    /// Adds a line. It is not buffered, so it outlasts the process however that ends.
    pub fn add(&mut self, line: &str) -> io::Result<()> {
        self.file.write_all(line.as_bytes())?;
        self.added += 1;
        Ok(())
    }
}

fn for_adding() -> OpenOptions {
    let mut options = File::options();
    options.read(true).append(true);
    options
}

fn read_line(reader: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    reader.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    Ok(line)
}
