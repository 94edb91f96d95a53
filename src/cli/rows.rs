//! Rows of values, written as a table, as CSV or as JSON Lines.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use serde::Serializer;
use serde_json::Value;

use crate::formats::CsvRow;
use crate::render::table::{cell, lay_out};
use crate::write::files::{Destination, PathGuard, Uncommitted, format_of};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum RowLayout {
    /// For people
    #[default]
    Table,
    Csv,
    /// JSON Lines
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct RowArgs {
    /// How to print the rows [default: table, unless -o ends in .csv, .jsonl or .json]
    #[arg(long, value_enum)]
    format: Option<RowLayout>,

    /// Write to this file, which appears only when it is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl RowArgs {
    pub fn layout(&self) -> Result<RowLayout> {
        let implied =
            format_of(self.output.as_deref(), &[("csv", RowLayout::Csv), ("jsonl", RowLayout::Json)])?;
        Ok(self.format.or(implied).unwrap_or_default())
    }

    pub fn open(&self, inputs: &PathGuard) -> Result<Destination> {
        Ok(Destination::open(self.output.as_deref(), inputs)?)
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

pub fn write_csv(row: &[Value], out: &mut impl Write) -> Result<()> {
    let (mut line, cells) = (Vec::new(), row.iter());
    cells
        .fold(&mut CsvRow(&mut line), |row, value| {
            if value.is_number() { row.plain(text(value)) } else { row.text(text(value)) }
        })
        .end();
    Ok(out.write_all(&line)?)
}

pub fn write_json<'a>(
    fields: impl Iterator<Item = (&'a str, &'a Value)>,
    out: &mut impl Write,
) -> Result<()> {
    let mut line = Vec::new();
    serde_json::Serializer::new(&mut line).collect_map(fields)?;
    line.push(b'\n');
    Ok(out.write_all(&line)?)
}

/// Rows with the same columns. A table is laid out a page at a time, so that it takes no more memory than that.
pub struct Rows {
    layout: RowLayout,
    names: Vec<String>,
    page: Vec<Vec<Value>>,
    out: Destination,
}

impl Rows {
    const PAGE: usize = 2000;

    pub fn new(
        layout: RowLayout,
        names: impl IntoIterator<Item = impl Into<String>>,
        mut out: Destination,
    ) -> Result<Rows> {
        let names = Vec::from_iter(names.into_iter().map(Into::into));
        if layout == RowLayout::Csv {
            write_csv(&Vec::from_iter(names.iter().cloned().map(Value::String)), &mut out)?;
        }
        Ok(Rows { layout, names, page: Vec::new(), out })
    }

    pub fn push(&mut self, row: Vec<Value>) -> Result<()> {
        match self.layout {
            RowLayout::Csv => write_csv(&row, &mut self.out),
            RowLayout::Json => write_json(self.names.iter().map(String::as_str).zip(&row), &mut self.out),
            RowLayout::Table => {
                self.page.push(row);
                if self.page.len() == Rows::PAGE { self.write_page() } else { Ok(()) }
            }
        }
    }

    /// Columns with nothing in them are left out.
    fn write_page(&mut self) -> Result<()> {
        let page = std::mem::take(&mut self.page);
        let shown = Vec::from_iter(
            (0..self.names.len()).filter(|&column| page.iter().any(|row| !row[column].is_null())),
        );
        let header = shown.iter().map(|&column| cell(&self.names[column])).collect();
        let rows = page.iter().map(|row| shown.iter().map(|&column| cell(&text(&row[column]))).collect());
        if !page.is_empty() {
            self.out.write_all(
                lay_out([header].into_iter().chain(rows).collect(), Range::default()).as_bytes(),
            )?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Uncommitted> {
        self.write_page()?;
        Ok(self.out.finish()?)
    }
}
