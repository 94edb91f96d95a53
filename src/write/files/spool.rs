//! Records that wait in a temporary file to be written in the order of their keys. Only the keys are in memory.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use super::error::{OrFail, OutputError, Result};
use crate::formats::Losses;
use crate::read::Source;
use crate::write::EncodedRecord;

const BUFFER_BYTES: usize = 1 << 18;

/// In the file, each record stands after its length and its number, which take eight bytes each.
const HEAD_BYTES: usize = 16;

/// Bytes that sort as a record should. Only the first 65,535 of them count.
#[derive(PartialEq, Eq)]
pub struct OrderKey(pub Vec<u8>);

pub struct Spool {
    file: BufWriter<File>,
    file_len: u64,
    /// The keys of all the entries, one after another.
    keys: Vec<u8>,
    entries: Vec<SpoolEntry>,
    sources: Vec<SpooledSource>,
}

/// One place of a record in the order. There may be many millions, so its fields are small.
struct SpoolEntry {
    /// The place of the record in the file.
    offset: u64,
    key_start: u32,
    key_len: u16,
    losses: Losses,
}

impl SpoolEntry {
    fn key<'a>(&self, all_keys: &'a [u8]) -> &'a [u8] {
        &all_keys[self.key_start as usize..][..usize::from(self.key_len)]
    }
}

struct SpooledSource {
    source: Arc<Source>,
    /// The place of the source's first record in the file.
    first_offset: u64,
}

impl Spool {
    pub fn new() -> Result<Spool> {
        let file = BufWriter::with_capacity(BUFFER_BYTES, tempfile::tempfile().or_fail(cannot_spool)?);
        Ok(Spool { file, file_len: 0, keys: Vec::new(), entries: Vec::new(), sources: Vec::new() })
    }

    /// Adds a record, which will come out once for each of its keys.
    pub fn push(&mut self, record: &EncodedRecord, keys: &[OrderKey]) -> Result<()> {
        if !self.sources.last().is_some_and(|last| Arc::ptr_eq(&last.source, record.source)) {
            self.sources.push(SpooledSource { source: record.source.clone(), first_offset: self.file_len });
        }
        for OrderKey(key) in keys {
            let key_start = u32::try_from(self.keys.len()).map_err(|why| {
                OutputError::Refused(format!("the keys to sort by take more than 4 GiB: {why}"))
            })?;
            let key_len = u16::try_from(key.len()).unwrap_or(u16::MAX);
            self.keys.extend_from_slice(&key[..usize::from(key_len)]);
            self.entries.push(SpoolEntry {
                offset: self.file_len,
                key_start,
                key_len,
                losses: record.losses,
            });
        }
        write_record(&mut self.file, record).or_fail(cannot_spool)?;
        self.file_len += (HEAD_BYTES + record.bytes.len()) as u64;
        Ok(())
    }

    /// Hands `take` each record with its key, in the order of the keys. Those with equal keys keep their order.
    pub fn drain(self, mut take: impl FnMut(&EncodedRecord, &[u8]) -> Result<()>) -> Result<()> {
        let Spool { file, keys, mut entries, sources, .. } = self;
        entries.sort_unstable_by_key(|entry| (entry.key(&keys), entry.offset));
        let mut file = file.into_inner().map_err(io::IntoInnerError::into_error).or_fail(cannot_spool)?;
        let mut bytes = Vec::new();
        for entry in &entries {
            let number = read_record(&mut file, entry.offset, &mut bytes).or_fail(cannot_spool)?;
            let sources_begun = sources.partition_point(|spooled| spooled.first_offset <= entry.offset);
            let source = &sources[sources_begun - 1].source;
            take(&EncodedRecord { source, number, bytes: &bytes, losses: entry.losses }, entry.key(&keys))?;
        }
        Ok(())
    }
}

/// Names the step that has failed, if records cannot wait on the disk.
pub fn cannot_spool() -> String {
    "cannot keep the records in a temporary file".to_owned()
}

fn write_record(file: &mut BufWriter<File>, record: &EncodedRecord) -> io::Result<()> {
    let len = record.bytes.len() as u64;
    file.write_all(&len.to_le_bytes())?;
    file.write_all(&record.number.to_le_bytes())?;
    file.write_all(record.bytes)
}

/// Reads the record at an offset into `bytes`, and returns its number.
fn read_record(file: &mut File, offset: u64, bytes: &mut Vec<u8>) -> io::Result<u64> {
    file.seek(SeekFrom::Start(offset))?;
    // The file has no buffer, so both numbers are read in one call.
    let mut head = [[0; HEAD_BYTES / 2]; 2];
    file.read_exact(head.as_flattened_mut())?;
    let [len, number] = head.map(u64::from_le_bytes);
    bytes.resize(len as usize, 0);
    file.read_exact(bytes)?;
    Ok(number)
}
