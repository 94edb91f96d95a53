//! `parquet`: the columns of `csv`, typed. It is written, and not read.

use std::io::{self, Write};

pub use super::csv::COLUMNS;
use super::{Canonical, Companion, Confidence, Depth, Encoder, Format, Losses, Medium, Writing, csv};
use crate::games::GameKind;
use crate::model::tag;
use crate::table::{Column, ColumnType, Encoding, Table, TableWriter};

pub static FORMAT: Format = Format {
    extension: Some("parquet"),
    medium: Medium::Binary { recount: |_, _| {} },
    writing: Some(Writing {
        takes_notation: true,
        has_columns: true,
        encoder: |tags| Box::new(ParquetEncoder::new(tags)),
        ..Writing::by::<ParquetEncoder>(Depth::Run)
    }),
    ..Format::text(
        "parquet",
        GameKind::STANDARD,
        |_| Confidence::No,
        |_| Err("kifu does not read it".to_owned()),
    )
};

struct ParquetEncoder {
    tags: Vec<String>,
    table: Table,
    /// Only the encoder that is pushed to has one.
    file: Option<TableWriter>,
}

impl Default for ParquetEncoder {
    fn default() -> ParquetEncoder {
        ParquetEncoder::new(&[])
    }
}

impl ParquetEncoder {
    fn new(tags: &[String]) -> ParquetEncoder {
        let kind = |name: &str| match name {
            "white_score" | "black_score" | "score" => ColumnType::Integer,
            "moves" => ColumnType::Words,
            _ => ColumnType::Text,
        };
        let own = COLUMNS.into_iter().map(|name| Column::new(name, kind(name)));
        let columns = own.chain(tags.iter().map(|name| Column::of_tag(name))).collect();
        ParquetEncoder {
            tags: tags.to_vec(),
            table: Table { columns, encoding: Encoding::Parquet },
            file: None,
        }
    }

    fn file(&mut self, out: &mut dyn Write) -> io::Result<&mut TableWriter> {
        let file = self.file.take().map_or_else(|| TableWriter::new(&self.table, out), Ok)?;
        Ok(self.file.insert(file))
    }
}

impl Encoder for ParquetEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let (mut row, mut losses) = (self.table.row(out), csv::losses(record, &self.tags));
        let ((black, white), known) = (record.outcome.discs().unzip(), |name| record.view.known_tag(name));
        row.word(Some(record.game.name()));
        [tag::WHITE, tag::BLACK].into_iter().for_each(|name| row.text(known(name).as_deref()));
        row.word(Some(record.outcome.winner.name()));
        [white, black].into_iter().for_each(|discs| row.integer(discs));
        row.integer(record.outcome.points());
        [tag::DATE, tag::EVENT].into_iter().for_each(|name| row.text(known(name).as_deref()));
        row.text(record.start.as_deref());
        row.words(record.text);
        for name in &self.tags {
            row.tag(record.view).unwrap_or_else(|value| record.lose_tag(name, &value, &mut losses));
        }
        Ok(losses)
    }

    fn push(&mut self, encoded: &[u8], out: &mut dyn Write) -> io::Result<Losses> {
        self.file(out)?.push(encoded, out).map(|()| Losses::default())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.file(out)?.finish(out).map(|()| Vec::new())
    }
}
