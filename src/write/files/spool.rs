//! Records that wait in a temporary file to be written in the order of their keys. Only the keys are in memory.

use std::fs::File;
use std::io::{BufWriter, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use super::error::{OrFail, OutputError, Result};
use crate::formats::Losses;
use crate::read::Source;

fn cannot_spool() -> String {
    "cannot keep the records in a temporary file".to_owned()
}

/// A record in the file. Its key is in [`Spool::keys`].
struct Waiting {
    offset: u64,
    key_at: u32,
    key_len: u16,
    losses: Losses,
}

pub struct Spool {
    /// Each record after its length and its number.
    file: BufWriter<File>,
    len: u64,
    keys: Vec<u8>,
    waiting: Vec<Waiting>,
    /// Each source, with the offset of its first record.
    sources: Vec<(u64, Arc<Source>)>,
}

/// A record on its way to a file.
pub struct Outgoing<'a> {
    pub source: &'a Arc<Source>,
    pub number: u64,
    pub bytes: &'a [u8],
    pub losses: Losses,
}

impl Spool {
    pub fn new() -> Result<Spool> {
        let file = BufWriter::with_capacity(1 << 18, tempfile::tempfile().or_fail(cannot_spool)?);
        Ok(Spool { file, len: 0, keys: Vec::new(), waiting: Vec::new(), sources: Vec::new() })
    }

    /// The record comes out once for each key.
    pub fn push(&mut self, record: Outgoing, keys: &[Vec<u8>]) -> Result<()> {
        if !self.sources.last().is_some_and(|(_, last)| Arc::ptr_eq(last, record.source)) {
            self.sources.push((self.len, record.source.clone()));
        }
        for key in keys {
            let key_at = u32::try_from(self.keys.len()).map_err(|why| {
                OutputError::refused(format!("the keys to sort by take more than 4 GiB: {why}"))
            })?;
            let key_len = u16::try_from(key.len()).unwrap_or(u16::MAX);
            self.keys.extend(&key[..key_len.into()]);
            self.waiting.push(Waiting { offset: self.len, key_at, key_len, losses: record.losses });
        }
        let head = [record.bytes.len() as u64, record.number].map(u64::to_le_bytes);
        self.file
            .write_all(head.as_flattened())
            .and_then(|()| self.file.write_all(record.bytes))
            .or_fail(cannot_spool)?;
        self.len += 16 + record.bytes.len() as u64;
        Ok(())
    }

    /// Hands `take` each record with its key. Those with equal keys keep their order.
    pub fn drain(mut self, mut take: impl FnMut(Outgoing, &[u8]) -> Result<()>) -> Result<()> {
        let key = |waiting: &Waiting| &self.keys[waiting.key_at as usize..][..waiting.key_len.into()];
        self.waiting.sort_unstable_by_key(|waiting| (key(waiting), waiting.offset));
        let (mut file, mut bytes) = (
            self.file.into_inner().map_err(std::io::IntoInnerError::into_error).or_fail(cannot_spool)?,
            Vec::new(),
        );
        for waiting in &self.waiting {
            let mut head = [[0; 8]; 2];
            file.seek(SeekFrom::Start(waiting.offset))
                .and_then(|_| file.read_exact(head.as_flattened_mut()))
                .or_fail(cannot_spool)?;
            let [len, number] = head.map(u64::from_le_bytes);
            bytes.resize(len as usize, 0);
            file.read_exact(&mut bytes).or_fail(cannot_spool)?;
            let source =
                &self.sources[self.sources.partition_point(|&(first, _)| first <= waiting.offset) - 1].1;
            take(Outgoing { source, number, bytes: &bytes, losses: waiting.losses }, key(waiting))?;
        }
        Ok(())
    }
}
