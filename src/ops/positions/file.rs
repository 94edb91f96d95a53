//! The rows of a [`PositionsJob`], written in order to one output.

use std::io::Write;

use super::findings::RowFindings;
use super::job::{PIECE_BYTES, PositionsJob, RowBatch, RowBatchPart};
use super::request::RowFormat;
use super::rows::{EncodedRows, RowState};
use crate::games::{Game, with_game};
use crate::ops::identity::DigestSet;
use crate::read::OwnedRecord;
use crate::run::Job;
use crate::table::Encoding;
use crate::write::files::{Destination, OutputError, TableFile, Uncommitted};

pub struct PositionsFile<'a> {
    job: &'a PositionsJob,
    out: RowOutput,
    findings: RowFindings,
    /// This serves the long records, which are encoded here and not on a worker.
    state: RowState,
}

/// The place that the rows go to, and the positions that have gone there.
struct RowOutput {
    file: RowFile,
    /// The positions are remembered only if each is to have a single row.
    seen: Option<DigestSet>,
}

enum RowFile {
    Table(Box<TableFile>),
    Epd(Box<Destination>),
}

impl<'a> PositionsFile<'a> {
    pub fn new(job: &'a PositionsJob, out: Destination) -> Result<PositionsFile<'a>, OutputError> {
        if job.request.format == RowFormat::Table(Encoding::Parquet) {
            out.refuse_terminal("parquet")?;
        }
        let file = match &job.table {
            Some(table) => RowFile::Table(Box::new(TableFile::new(table.clone(), out)?)),
            None => RowFile::Epd(Box::new(out)),
        };
        let seen = job.request.unique.is_some().then(DigestSet::default);
        let out = RowOutput { file, seen };
        Ok(PositionsFile { job, out, findings: RowFindings::default(), state: job.new_state() })
    }

    /// Takes the next batch of the input.
    pub fn push(&mut self, batch: RowBatch) -> Result<(), OutputError> {
        self.findings.merge(batch.findings);
        for part in batch.parts {
            match part {
                RowBatchPart::Rows(rows) => self.out.write(rows)?,
                RowBatchPart::LongRecord(record) => {
                    with_game!(record.game(), G => self.push_long::<G>(&record))?
                }
            }
        }
        Ok(())
    }

    fn push_long<G: Game>(&mut self, record: &OwnedRecord) -> Result<(), OutputError> {
        let record = record.as_game::<G>();
        let mut record_rows = self.job.rows_of(&record, &mut self.state, &mut self.findings);
        while !record_rows.is_done() {
            let mut piece = EncodedRows::default();
            record_rows.encode(&mut piece, PIECE_BYTES);
            self.out.write(piece)?;
        }
        Ok(())
    }

    /// Returns what the user should know about the values in the rows so far.
    pub fn notes(&self) -> Vec<String> {
        self.findings.notes(&self.job.request)
    }

    pub fn finish(self) -> Result<Uncommitted, OutputError> {
        match self.out.file {
            RowFile::Table(file) => file.finish(),
            RowFile::Epd(out) => out.finish(),
        }
    }
}

impl RowOutput {
    fn write(&mut self, mut rows: EncodedRows) -> Result<(), OutputError> {
        if let Some(seen) = &mut self.seen {
            keep_new_positions(&mut rows, seen);
        }
        match &mut self.file {
            RowFile::Table(file) => file.push_encoded(&rows.bytes),
            RowFile::Epd(out) => Ok(out.write_all(&rows.bytes)?),
        }
    }
}

/// Removes the rows of the positions that have been seen, by moving the others up over them.
fn keep_new_positions(rows: &mut EncodedRows, seen: &mut DigestSet) {
    let mut start = 0;
    let mut kept_len = 0;
    for position in rows.positions.drain(..) {
        if seen.insert(position.digest) {
            rows.bytes.copy_within(start..position.end, kept_len);
            kept_len += position.end - start;
        }
        start = position.end;
    }
    rows.bytes.truncate(kept_len);
}
