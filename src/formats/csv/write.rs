//! The writing of records as rows.

use std::io::{self, Write};

use crate::formats::{Canonical, Companion, Encoder, Loss, Losses};
use crate::games::Game;
use crate::games::g2048::G2048;
use crate::model::tag;
use crate::table::CsvRow;

pub const COLUMNS: [&str; 11] = [
    "game",
    "white",
    "black",
    "winner",
    "white_score",
    "black_score",
    "score",
    "date",
    "event",
    "start",
    "moves",
];

/// The tags that [`COLUMNS`] hold.
const HELD_TAGS: [&str; 4] = [tag::WHITE, tag::BLACK, tag::DATE, tag::EVENT];

/// Returns the losses of a record in a table that has [`COLUMNS`], and a column for each of `tags`.
pub fn losses(record: &Canonical, tags: &[String]) -> Losses {
    let held: Vec<&str> = HELD_TAGS.into_iter().chain(tags.iter().map(String::as_str)).collect();
    let mut losses = record.losses_keeping(&held);
    if let Some(line) = G2048::unwrap(&record.line) {
        losses.add_if(Loss::Order, line.start.first_tile().is_some());
    }
    losses
}

#[derive(Default)]
pub struct CsvEncoder {
    /// The tags that get columns of their own.
    tags: Vec<String>,
    has_header: bool,
}

impl CsvEncoder {
    pub fn new(tags: &[String]) -> CsvEncoder {
        CsvEncoder { tags: tags.to_vec(), has_header: false }
    }

    fn write_header_once(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_header {
            return Ok(());
        }
        self.has_header = true;
        let mut header = Vec::new();
        let mut row = CsvRow(&mut header);
        for name in COLUMNS {
            row.text(name);
        }
        for name in &self.tags {
            row.text(name.as_str());
        }
        row.end();
        out.write_all(&header)
    }
}

impl Encoder for CsvEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let value_of = |name: &str| record.view.tag(name).unwrap_or_default();
        let (black_discs, white_discs) = record.outcome.discs().unzip();

        let mut row = CsvRow(out);
        row.plain(record.game.name());
        row.text(&*value_of(tag::WHITE));
        row.text(&*value_of(tag::BLACK));
        row.plain(record.outcome.winner.name());
        row.number(white_discs);
        row.number(black_discs);
        row.number(record.outcome.points());
        row.text(&*value_of(tag::DATE));
        row.text(&*value_of(tag::EVENT));
        row.text(record.start.as_deref().unwrap_or_default());
        row.text(record.text);
        for name in &self.tags {
            let kept_result =
                if name.eq_ignore_ascii_case(tag::RESULT) { record.kept_result() } else { None };
            row.text(&*kept_result.unwrap_or_else(|| value_of(name)));
        }
        row.end();
        Ok(losses(record, &self.tags))
    }

    fn push(&mut self, encoded: &[u8], out: &mut dyn Write) -> io::Result<Losses> {
        self.write_header_once(out)?;
        out.write_all(encoded)?;
        Ok(Losses::default())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        // A table with no rows still has its header.
        self.write_header_once(out)?;
        Ok(Vec::new())
    }
}
