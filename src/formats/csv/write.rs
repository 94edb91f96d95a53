//! Records as rows.

use std::io;
use std::io::Write;

use crate::formats::{Canonical, Companion, Encoder, Loss, Losses};
use crate::games::GameKind;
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

/// What a table of these columns, and those of `tags`, cannot hold of a record.
pub fn losses(record: &Canonical, tags: &[String]) -> Losses {
    let held =
        [tag::WHITE, tag::BLACK, tag::DATE, tag::EVENT].into_iter().chain(tags.iter().map(String::as_str));
    let mut losses = record.losses_keeping(&held.collect::<Vec<_>>());
    losses.add_if(
        Loss::Order,
        record.line_of::<G2048>(GameKind::G2048).is_ok_and(|line| line.start.first_tile().is_some()),
    );
    losses
}

#[derive(Default)]
pub struct CsvEncoder {
    /// The tags that get columns of their own.
    pub tags: Vec<String>,
    pub has_header: bool,
}

impl Encoder for CsvEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let (tag, mut row) = (|name: &str| record.view.tag(name).unwrap_or_default(), CsvRow(out));
        let (black, white) = record.outcome.discs().unzip();
        row.plain(record.game.name()).text(&*tag(tag::WHITE)).text(&*tag(tag::BLACK));
        row.plain(record.outcome.winner.name()).number(white).number(black).number(record.outcome.points());
        row.text(&*tag(tag::DATE)).text(&*tag(tag::EVENT));
        row.text(record.start.as_deref().unwrap_or_default()).text(record.text);
        self.tags.iter().fold(&mut row, |row, name| row.text(&*tag(name))).end();
        Ok(losses(record, &self.tags))
    }

    fn push(&mut self, encoded: &[u8], out: &mut dyn Write) -> io::Result<Losses> {
        if !std::mem::replace(&mut self.has_header, true) {
            let (mut header, names) =
                (Vec::new(), COLUMNS.into_iter().chain(self.tags.iter().map(String::as_str)));
            names.fold(&mut CsvRow(&mut header), |row, name| row.text(name)).end();
            out.write_all(&header)?;
        }
        out.write_all(encoded).map(|()| Losses::default())
    }

    /// A table with no rows still has its header.
    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.push(b"", out).map(|_| Vec::new())
    }
}
