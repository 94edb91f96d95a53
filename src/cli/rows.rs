//! The flags of the commands that print a table.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::table::Encoding;
use crate::write::files::{Destination, PathGuard, format_of};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum RowLayout {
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
    pub fn encoding(&self) -> Result<Encoding> {
        let implied =
            format_of(self.output.as_deref(), &[("csv", RowLayout::Csv), ("jsonl", RowLayout::Json)])?;
        Ok(match self.format.or(implied).unwrap_or_default() {
            RowLayout::Table => Encoding::Text,
            RowLayout::Csv => Encoding::Csv,
            RowLayout::Json => Encoding::Json,
        })
    }

    pub fn open(&self, inputs: &PathGuard) -> Result<Destination> {
        Ok(Destination::open(self.output.as_deref(), inputs)?)
    }
}
