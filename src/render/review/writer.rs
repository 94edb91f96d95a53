//! The reviews of a run, written one after another to one output.

use std::io::{self, Write};

use super::report::report;
use super::totals::PlayerTable;
use crate::games::{Game, with_game};
use crate::ops::analysis::{Focus, Review, annotate, write_rows};
use crate::read::{OwnedRecord, RecordRef};
use crate::render::text::TextStyle;
use crate::write::files::{Destination, OutputError, PathGuard, RecordWriter, Uncommitted, Written};

/// Writes reviews in one form, and gathers what the user should be told of them.
pub struct ReviewWriter {
    output: ReviewOutput,
    /// A note for each wrong score that a record gave, and for each record that could not be written.
    pub notes: Vec<String>,
    /// The number of records that the output's format could not hold.
    pub unwritten: u64,
}

enum ReviewOutput {
    Reports(Reports),
    Rows(Destination),
    Records(Box<RecordWriter>),
}

/// An output that is complete, but not yet in its place.
pub struct FinishedReviews {
    pub output: Uncommitted,
    /// The notes on what the output's format could not hold.
    pub loss_notes: Vec<String>,
}

impl ReviewWriter {
    /// Makes a writer of a report on each record, and at the end a table of the players.
    pub fn of_reports(out: Destination, text_style: TextStyle) -> ReviewWriter {
        let reports = Reports { out, text_style, players: PlayerTable::default(), has_begun: false };
        ReviewWriter::new(ReviewOutput::Reports(reports))
    }

    /// Makes a writer of JSON Lines.
    pub fn of_rows(out: Destination) -> ReviewWriter {
        ReviewWriter::new(ReviewOutput::Rows(out))
    }

    /// Makes a writer of the records themselves, with their reviews as annotations.
    pub fn of_records(writer: RecordWriter) -> ReviewWriter {
        ReviewWriter::new(ReviewOutput::Records(Box::new(writer)))
    }

    fn new(output: ReviewOutput) -> ReviewWriter {
        ReviewWriter { output, notes: Vec::new(), unwritten: 0 }
    }

    pub fn write(&mut self, record: &OwnedRecord, review: &Review) -> Result<(), OutputError> {
        if let Some(position) = &review.position {
            for wrong_score in &position.wrong_scores {
                self.notes.push(format!("{}: {wrong_score}", record.place().record_name()));
            }
        }
        match &mut self.output {
            ReviewOutput::Reports(reports) => reports.write(record, review)?,
            ReviewOutput::Rows(out) => write_rows(record, review, out)?,
            ReviewOutput::Records(writer) => {
                if let Written::No(why) = write_annotated(writer, record, review)? {
                    self.notes.push(format!("{} is not written: {why}", record.place().record_name()));
                    self.unwritten += 1;
                }
            }
        }
        Ok(())
    }

    /// Completes the output. No file that goes beside it may replace one of the `inputs`.
    pub fn finish(self, inputs: &PathGuard) -> Result<FinishedReviews, OutputError> {
        let output = match self.output {
            ReviewOutput::Reports(reports) => reports.finish()?,
            ReviewOutput::Rows(out) => out.finish()?,
            ReviewOutput::Records(writer) => {
                let (output, loss_notes) = writer.finish(inputs)?;
                return Ok(FinishedReviews { output, loss_notes });
            }
        };
        Ok(FinishedReviews { output, loss_notes: Vec::new() })
    }
}

/// The reports for people.
struct Reports {
    out: Destination,
    text_style: TextStyle,
    players: PlayerTable,
    has_begun: bool,
}

impl Reports {
    fn write(&mut self, record: &OwnedRecord, review: &Review) -> io::Result<()> {
        if review.position.is_none() {
            self.players.add(record, review);
        }
        let gap = if self.has_begun { "\n\n" } else { "" };
        self.has_begun = true;
        write!(self.out, "{gap}{}", report(record, review, Focus::Everyone, self.text_style))?;
        // The next report may be long in coming.
        self.out.flush()
    }

    fn finish(mut self) -> Result<Uncommitted, OutputError> {
        self.out.write_all(self.players.text().as_bytes())?;
        self.out.finish()
    }
}

fn write_annotated(
    writer: &mut RecordWriter,
    record: &OwnedRecord,
    review: &Review,
) -> Result<Written, OutputError> {
    fn write<G: Game>(writer: &mut RecordWriter, record: RecordRef<G>) -> Result<Written, OutputError> {
        writer.write(record.view, record.replay)
    }
    let mut tree = record.tree();
    annotate(&mut tree, review);
    let mut annotated = record.clone();
    annotated.set_tree(&tree);
    with_game!(annotated.game(), G => write(writer, annotated.as_game::<G>()))
}
