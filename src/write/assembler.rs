//! Written records, put together into one file.

use std::io::{self, Write};

use super::target::Target;
use crate::formats::{Companion, Loss, Losses, Packer};

pub struct Assembler {
    /// What is due before the next record: at first the header.
    due: Vec<u8>,
    separator: &'static str,
    packer: Option<Box<dyn Packer>>,
    is_empty: bool,
}

impl Assembler {
    pub fn new(target: &Target) -> Assembler {
        let mut due = Vec::new();
        if let Some(header) = target.writing.header {
            header(&target.tags, &mut due);
        }
        let packer = target.writing.packer.map(|make| make());
        Assembler { due, separator: target.writing.separator, packer, is_empty: true }
    }

    /// Adds a record, and says what more was lost by putting it with the others.
    #[inline]
    pub fn push(&mut self, record: &[u8], out: &mut impl Write) -> io::Result<Losses> {
        if let Some(packer) = &mut self.packer {
            return packer.push(record);
        }
        out.write_all(&self.due)?;
        if std::mem::take(&mut self.is_empty) {
            self.separator.as_bytes().clone_into(&mut self.due);
        }
        out.write_all(record).map(|()| Losses::default())
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<Vec<Companion>> {
        match self.packer {
            Some(packer) => packer.finish(out),
            None if self.is_empty => out.write_all(&self.due).map(|()| Vec::new()),
            None => Ok(Vec::new()),
        }
    }
}

/// How many records suffered each kind of loss.
#[derive(Clone, Copy, Debug, Default)]
pub struct LossCounts([u64; Loss::ALL.len()]);

impl LossCounts {
    #[inline]
    pub fn count(&mut self, losses: Losses) {
        if !losses.is_empty() {
            losses.iter().for_each(|loss| self.0[loss as usize] += 1);
        }
    }

    /// Counts what is lost when the files that belong beside `records` records are not written.
    pub fn count_unwritten(&mut self, companions: &[Companion], records: u64) {
        companions.iter().filter_map(|file| file.holds).for_each(|loss| self.0[loss as usize] = records);
    }

    pub fn iter(self) -> impl Iterator<Item = (Loss, u64)> {
        Loss::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }
}
