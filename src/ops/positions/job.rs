//! The job that encodes the rows of each record.

use super::findings::RowFindings;
use super::request::{RowFormat, RowRequest};
use super::rows::{EncodedRows, RecordRows, RowState};
use crate::games::{Game, GameKind};
use crate::model::{Detail, View};
use crate::read::{OwnedRecord, RecordRef};
use crate::run::Job;
use crate::search::{Searchers, Settings};
use crate::table::Table;

/// About the most bytes of one record's rows that are held at once.
pub const PIECE_BYTES: usize = 1 << 20;

/// The room that a batch's rows are given to begin with.
const FIRST_ROOM_BYTES: usize = PIECE_BYTES / 16;

/// A row without its tags is taken to be this long.
const ROW_BYTES: usize = 256;

pub struct PositionsJob {
    pub(super) request: RowRequest,
    /// The table that the rows belong to. EPD has none.
    pub(super) table: Option<Table>,
    /// The journal and the cores with which endgames are solved.
    search_settings: Settings,
}

/// The rows of a batch of records.
#[derive(Default)]
pub struct RowBatch {
    pub(super) parts: Vec<RowBatchPart>,
    pub(super) findings: RowFindings,
}

pub enum RowBatchPart {
    Rows(EncodedRows),
    /// A record with too many rows to hold. They are encoded a piece at a time as they are written.
    LongRecord(Box<OwnedRecord>),
}

impl RowBatch {
    /// Takes out the rows that end the batch, so that more can be added. If none do, it begins new ones.
    fn take_last_rows(&mut self) -> EncodedRows {
        match self.parts.pop_if(|last| matches!(last, RowBatchPart::Rows(_))) {
            Some(RowBatchPart::Rows(rows)) => rows,
            _ => EncodedRows { bytes: Vec::with_capacity(FIRST_ROOM_BYTES), positions: Vec::new() },
        }
    }
}

impl PositionsJob {
    pub fn new(request: RowRequest) -> PositionsJob {
        PositionsJob { table: request.table(), request, search_settings: Settings::default() }
    }

    pub fn solving_with(self, search_settings: Settings) -> PositionsJob {
        PositionsJob { search_settings, ..self }
    }

    /// Begins the rows of a record.
    pub(super) fn rows_of<'a, G: Game>(
        &'a self,
        record: &'a RecordRef<'a, G>,
        state: &'a mut RowState,
        findings: &mut RowFindings,
    ) -> RecordRows<'a, G> {
        RecordRows::new(&self.request, self.table.as_ref(), record, state, findings)
    }

    /// Guesses the length of each row of the record with these tags.
    fn row_bytes(&self, view: View) -> usize {
        let mut bytes = ROW_BYTES;
        for name in &self.request.tags {
            bytes += view.tag(name).map_or(0, |value| value.len());
        }
        bytes
    }
}

impl Job for PositionsJob {
    type State = RowState;
    type Output = RowBatch;

    fn detail(&self) -> Detail {
        if self.request.reads_comments() {
            Detail::Full
        } else if self.request.tags.is_empty() {
            Detail::Moves
        } else {
            Detail::Tags
        }
    }

    fn new_state(&self) -> RowState {
        RowState::new(Searchers::new(self.search_settings.clone()))
    }

    /// The batches are small, because rows are many times longer than the moves that they come from.
    fn batch_bytes(&self) -> usize {
        // From so many empty squares on, solving one record takes long enough to be a batch.
        const SLOW_EMPTIES: u32 = 11;
        const ONE_RECORD: usize = 2;
        match self.request.solved_empties {
            Some(SLOW_EMPTIES..) => ONE_RECORD,
            _ if self.request.augments => 2 << 10,
            _ => 8 << 10,
        }
    }

    fn process<G: Game>(
        &self,
        state: &mut RowState,
        record: &RecordRef<G>,
        batch: &mut RowBatch,
    ) -> Result<(), String> {
        if self.request.format == RowFormat::Epd && record.game().base() != GameKind::Chess {
            return Err(format!("epd cannot hold a position of {}", record.game().title()));
        }
        let most_rows = record.replay.line.moves.len() * self.request.symmetries::<G>().len();
        if most_rows * self.row_bytes(record.view) > PIECE_BYTES {
            batch.parts.push(RowBatchPart::LongRecord(Box::new(OwnedRecord::of(record))));
            return Ok(());
        }
        let mut rows = batch.take_last_rows();
        self.rows_of(record, state, &mut batch.findings).encode(&mut rows, usize::MAX);
        batch.parts.push(RowBatchPart::Rows(rows));
        Ok(())
    }
}
