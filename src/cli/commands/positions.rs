//! `kifu positions`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs, one_of, refuse_repeated};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::searching::{empties_parser, warn_of_time};
use crate::cli::selection::SelectionArgs;
use crate::games::with_game;
use crate::ops::identity::{DigestSet, Orientation};
use crate::ops::positions::{self, EncodedRows, Extra, Findings, Part, Request, RowFormat, State};
use crate::run::Job;
use crate::table::{Encoding, TableWriter};
use crate::write::files::{Destination, Uncommitted, format_of};

/// Each format by the name that an extension stands for. The flag calls JSON Lines `json`.
const FORMATS: &[(&str, RowFormat)] = &[
    ("csv", RowFormat::Table(Encoding::Csv)),
    ("jsonl", RowFormat::Table(Encoding::Json)),
    #[cfg(feature = "parquet")]
    ("parquet", RowFormat::Table(Encoding::Parquet)),
    ("epd", RowFormat::Epd),
];

/// Write a row for each move, with the position before it
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu positions games.pgn.zst --speed blitz --columns clock,eval --tags WhiteElo -o train.parquet
  kifu positions wthor/ --unique --symmetry --columns board,legal --format json
  kifu positions games.pgn --min-ply 17 --max-ply 17 --unique -o book.epd")]
pub struct Positions {
    /// More columns
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of(Extra::ALL.map(|extra| (extra.name().into(), extra))))]
    columns: Vec<Extra>,
    /// Tags to give columns
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    tags: Vec<String>,
    /// Begin with the row of this move, counted from 1
    #[arg(long, value_name = "N")]
    min_ply: Option<usize>,
    /// End with the row of this move
    #[arg(long, value_name = "N")]
    max_ply: Option<usize>,
    /// Write each row of Othello and 2048 under all eight symmetries of the board
    #[arg(long)]
    augment: bool,
    /// Keep the first row of each position only, ignoring move counters
    #[arg(long)]
    unique: bool,
    /// With --unique, count the symmetric forms of a position as one
    #[arg(long, requires = "unique")]
    symmetry: bool,
    /// Add the exact value and a best move of Othello's positions with at most so many empty squares
    #[arg(long, value_name = "N", value_parser = empties_parser())]
    solve: Option<u32>,
    /// How to write the rows. json is JSON Lines [default: by the extension of -o, or else csv]
    #[arg(long, value_parser = one_of(FORMATS.iter().map(|&(name, format)| (name.trim_end_matches('l').into(), format))))]
    format: Option<RowFormat>,
    /// Write to this file, which appears only when it is whole. .gz, .zst or .bz2 compresses
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sources: InputArgs,
    #[command(flatten)]
    selecting: SelectionArgs,
}

/// Where the rows go, and the positions that have gone there.
struct Table {
    out: Destination,
    writer: Option<TableWriter>,
    seen: Option<DigestSet>,
}

impl Table {
    fn new(mut out: Destination, job: &positions::Positions) -> Result<Table> {
        let is_parquet = job.request.format == RowFormat::Table(Encoding::Parquet);
        if is_parquet {
            out.refuse_terminal("parquet")?;
        }
        let writer = job.table.as_ref().map(|table| TableWriter::new(table, &mut out)).transpose()?;
        Ok(Table { out, writer, seen: job.request.unique.map(|_| DigestSet::default()) })
    }

    /// Writes the rows that are wanted, and leaves none in `rows`.
    fn take(&mut self, rows: &mut EncodedRows) -> Result<()> {
        if let Some(seen) = &mut self.seen {
            let (mut start, mut kept) = (0, 0);
            for (key, end) in rows.keys.drain(..) {
                if seen.insert(key) {
                    rows.bytes.copy_within(start..end, kept);
                    kept += end - start;
                }
                start = end;
            }
            rows.bytes.truncate(kept);
        }
        let bytes = std::mem::take(&mut rows.bytes);
        match &mut self.writer {
            Some(writer) => writer.push(&bytes, &mut self.out)?,
            None => self.out.write_all(&bytes)?,
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Uncommitted> {
        if let Some(writer) = &mut self.writer {
            writer.finish(&mut self.out)?;
        }
        Ok(self.out.finish()?)
    }
}

impl Positions {
    fn request(&self) -> Result<Request> {
        let format = self
            .format
            .or(format_of(self.output.as_deref(), FORMATS)?)
            .unwrap_or(RowFormat::Table(Encoding::Csv));
        let (mut extras, solved) = (self.columns.clone(), [Extra::Exact, Extra::Best]);
        ensure!(
            self.solve.is_some() || !solved.iter().any(|extra| extras.contains(extra)),
            "the columns exact and best need --solve N"
        );
        extras
            .extend(solved.into_iter().filter(|extra| self.solve.is_some() && !self.columns.contains(extra)));
        ensure!(
            format != RowFormat::Epd || extras.is_empty(),
            "epd holds positions and --tags, but no columns"
        );
        let plies = self.min_ply.unwrap_or(0)..=self.max_ply.unwrap_or(usize::MAX);
        ensure!(!plies.is_empty(), "--min-ply is past --max-ply, so there would be no rows");
        let unique =
            self.unique.then_some(if self.symmetry { Orientation::Ignored } else { Orientation::Compared });
        Ok(Request {
            format,
            extras,
            tags: self.tags.clone(),
            plies,
            augments: self.augment,
            unique,
            solved_empties: self.solve,
        })
    }

    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let job = positions::Positions::new(self.request()?);
        refuse_repeated(job.column_names())?;
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(&self.sources)?;
        let mut table = Table::new(Destination::open(self.output.as_deref(), &self.sources.guard())?, &job)?;
        if let Some(empties) = self.solve {
            warn_of_time(&mut driver, &self.sources, 2.0, empties, &global)?;
        }
        let (mut state, mut findings) = (State::default(), Findings::default());
        driver.run(OpenInputs::open(&self.sources, job.batch_bytes()), &job, |batch| {
            findings.merge(batch.findings);
            batch.parts.into_iter().try_for_each(|part| match part {
                Part::Rows(mut rows) => table.take(&mut rows),
                Part::Long(record) => {
                    let mut rows = EncodedRows::default();
                    with_game!(record.game(), G => job.encode(&record.as_game::<G>(), &mut state, &mut findings, &mut rows, &mut |rows| table.take(rows)))?;
                    table.take(&mut rows)
                }
            })
        })?;
        driver.finish(|reporter| {
            findings.notes(&self.tags).iter().for_each(|note| reporter.note(note));
            table.finish()
        })
    }
}
