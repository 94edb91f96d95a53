//! The bulky parts of the records, which wait in a temporary file.

use std::io::{self, Read, Seek, SeekFrom, Write};

use crate::temporary::{self, SpooledFile};

/// A list of byte strings that takes eight bytes of memory for each. All are added before any is read.
pub struct Shelf {
    file: SpooledFile,
    /// The offset in the file at which each item ends.
    ends: Vec<u64>,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf { file: temporary::spooled_file(), ends: Vec::new() }
    }
}

impl Shelf {
    pub fn push(&mut self, item: &[u8]) -> io::Result<()> {
        let start = self.start_of(self.ends.len());
        self.ends.push(start + item.len() as u64);
        self.file.write_all(item).map_err(temporary::explain)
    }

    /// Counts the items, which is to give the index of the next.
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&mut self, index: usize) -> io::Result<Vec<u8>> {
        let start = self.start_of(index);
        let mut item = vec![0; (self.ends[index] - start) as usize];
        self.file.seek(SeekFrom::Start(start))?;
        self.file.get_mut().read_exact(&mut item)?;
        Ok(item)
    }

    fn start_of(&self, index: usize) -> u64 {
        self.ends[..index].last().copied().unwrap_or(0)
    }
}
