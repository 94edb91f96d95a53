//! The flags that change records.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use clap::builder::PossibleValuesParser;

use super::args::{one_of, tag_and_value};
use super::searching::empties_parser;
use crate::model::tag;
use crate::ops::edits::{Edits, Fix, Strip};
use crate::text::quoted;

#[derive(Args)]
#[command(next_help_heading = "Edits (made in this order)")]
pub struct EditArgs {
    /// Take the result from a finished board, and write dates as YYYY.MM.DD
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of([("results".into(), Fix::Results), ("dates".into(), Fix::Dates)]))]
    fix: Vec<Fix>,

    /// Keep so many moves, counting each side's. The recorded result stays
    #[arg(long, value_name = "N")]
    truncate: Option<usize>,

    /// Remove annotations of these kinds
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = one_of([
        ("comments".into(), Strip::Comments),
        ("variations".into(), Strip::Variations),
        ("glyphs".into(), Strip::Glyphs),
        ("clocks".into(), Strip::Clocks),
        ("evals".into(), Strip::Evals),
        ("all".into(), Strip::All),
    ]))]
    strip: Vec<Strip>,

    /// Turn Othello so that it opens on this square
    #[arg(long, value_name = "SQUARE", ignore_case = true, value_parser = PossibleValuesParser::new(["f5", "e6", "c4", "d3"]))]
    orient: Option<String>,

    /// Change the names of players and events, by a CSV of from,to
    #[arg(long, value_name = "FILE")]
    pub rename: Option<PathBuf>,

    /// Remove every other tag
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    keep_tags: Option<Vec<String>>,

    /// Remove these tags
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    drop_tags: Vec<String>,

    /// Give every record this tag
    #[arg(long, value_name = "NAME=VALUE", value_parser = tag_and_value)]
    set_tag: Vec<(String, String)>,

    /// Set the tag Opening, and in chess ECO
    #[arg(long)]
    add_opening: bool,

    /// Solve Othello at so many empty squares, for WTHOR's theoretical score
    #[arg(long, value_name = "N", value_parser = empties_parser())]
    pub theoretical: Option<u32>,
}

/// The cells may be parted by commas, semicolons or tabs, and the header may be left out.
fn read_names(path: &Path) -> Result<HashMap<String, String>> {
    let bytes = std::fs::read(path)?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not Unicode; save it as UTF-8");
    let read = |delimiter: u8| {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .trim(csv::Trim::All)
            .from_reader(text.as_bytes())
            .into_records()
            .collect::<Result<Vec<_>, _>>()
    };
    let rows = b"\t;,"
        .iter()
        .filter_map(|&delimiter| read(delimiter).ok())
        .find(|rows| rows.iter().all(|row| row.len() == 2));
    let mut names = HashMap::new();
    for row in
        rows.context("each line must have two cells, from and to; a name with a comma goes in quotes")?
    {
        let is_header = row[0].eq_ignore_ascii_case("from") && row[1].eq_ignore_ascii_case("to");
        if !is_header
            && names.insert(row[0].to_owned(), row[1].to_owned()).is_some_and(|other| other != row[1])
        {
            bail!("{} is given two new names", quoted(row[0].as_bytes()));
        }
    }
    Ok(names)
}

impl EditArgs {
    /// `None` if no edit is asked for.
    pub fn resolve(self) -> Result<Option<Edits>> {
        for (name, _) in &self.set_tag {
            let is_derived = [tag::RESULT, tag::FEN, tag::SET_UP, tag::VARIANT, tag::GAME]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name));
            ensure!(
                !is_derived,
                "--set-tag: {name} says what the game is or how it ended, so it is not set as a tag"
            );
        }
        let names = self
            .rename
            .map(|path| read_names(&path).with_context(|| format!("--rename {}", path.display())))
            .transpose()?;
        let edits = Edits {
            fixes: self.fix,
            truncate: self.truncate,
            strip: self.strip,
            orient: self.orient.map(|square| square.to_lowercase()),
            names: names.unwrap_or_default(),
            keep_tags: self.keep_tags,
            drop_tags: self.drop_tags,
            set_tags: self.set_tag,
            adds_opening: self.add_opening,
            theoretical: self.theoretical,
        };
        Ok(Some(edits).filter(|edits| *edits != Edits::default()))
    }
}
