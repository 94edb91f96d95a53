//! `parquet`: the columns of `csv`, typed. It is written, and not read.

use std::io::{self, Write};

pub use super::csv::COLUMNS;
use super::{
    Canonical, Companion, Confidence, Depth, Encoder, Format, Losses, Medium, Parser, Sample, Writing, csv,
};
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
    ..Format::text("parquet", GameKind::STANDARD, |_| Confidence::No, open)
};

fn open(_: &Sample) -> Result<Box<dyn Parser>, String> {
    Err("kifu does not read it".to_owned())
}

struct ParquetEncoder {
    /// The tags that get columns of their own.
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

fn column_type(name: &str) -> ColumnType {
    match name {
        "white_score" | "black_score" | "score" => ColumnType::Integer,
        "moves" => ColumnType::Words,
        _ => ColumnType::Text,
    }
}

impl ParquetEncoder {
    fn new(tags: &[String]) -> ParquetEncoder {
        let mut columns = Vec::from(COLUMNS.map(|name| Column::new(name, column_type(name))));
        for name in tags {
            columns.push(Column::of_tag(name));
        }
        let table = Table { columns, encoding: Encoding::Parquet };
        ParquetEncoder { tags: tags.to_vec(), table, file: None }
    }

    /// Returns the file, which the first call begins.
    fn file(&mut self, out: &mut dyn Write) -> io::Result<&mut TableWriter> {
        match &mut self.file {
            Some(file) => Ok(file),
            none => Ok(none.insert(TableWriter::new(&self.table, out)?)),
        }
    }
}

impl Encoder for ParquetEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = csv::losses(record, &self.tags);
        let view = record.view;
        let (black_discs, white_discs) = record.outcome.discs().unzip();

        let mut row = self.table.row(out);
        row.word(Some(record.game.name()));
        row.text(view.known_tag(tag::WHITE).as_deref());
        row.text(view.known_tag(tag::BLACK).as_deref());
        row.word(Some(record.outcome.winner.name()));
        row.integer(white_discs);
        row.integer(black_discs);
        row.integer(record.outcome.points());
        row.text(view.known_tag(tag::DATE).as_deref());
        row.text(view.known_tag(tag::EVENT).as_deref());
        row.text(record.start.as_deref());
        row.words(record.text);
        for name in &self.tags {
            if let Err(value) = row.tag(view) {
                record.lose_tag(name, &value, &mut losses);
            }
        }
        Ok(losses)
    }

    fn push(&mut self, encoded: &[u8], out: &mut dyn Write) -> io::Result<Losses> {
        self.file(out)?.push(encoded, out)?;
        Ok(Losses::default())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.file(out)?.finish(out)?;
        Ok(Vec::new())
    }
}
