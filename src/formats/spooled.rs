//! A place where encoded records wait for a header that counts them.

use std::io::{self, BufReader, Read, Seek, Write};

use crate::temporary::{self, SpooledFile};

/// The records of a binary file, which cannot be written until the last of them is known.
pub struct SpooledRecords(SpooledFile);

impl Default for SpooledRecords {
    fn default() -> SpooledRecords {
        SpooledRecords(temporary::spooled_file())
    }
}

impl SpooledRecords {
    #[inline]
    pub fn push(&mut self, record: &[u8]) -> io::Result<()> {
        self.0.write_all(record).map_err(temporary::explain)
    }

    /// Returns the records from the first, for a format that must change them before they are written.
    pub fn read_back(&mut self) -> io::Result<impl Read> {
        self.0.rewind()?;
        Ok(BufReader::new(self.0.get_mut()))
    }

    /// Writes the header, and then every record.
    pub fn write_after(&mut self, header: &[u8], out: &mut dyn Write) -> io::Result<()> {
        self.0.rewind()?;
        out.write_all(header)?;
        io::copy(self.0.get_mut(), out)?;
        Ok(())
    }
}
