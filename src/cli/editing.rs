//! The flags that change records.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::args::{one_of, tag_and_value};
use super::searching::empties_parser;
use crate::model::tag;
use crate::ops::edits::{Edits, Fix, Renames, Strip};

/// The squares on which a game of Othello can open.
const FIRST_MOVES: [&str; 4] = ["f5", "e6", "c4", "d3"];

/// The tags that are written from the game itself, so that `--set-tag` may not set them.
const DERIVED_TAGS: [&str; 5] = [tag::RESULT, tag::FEN, tag::SET_UP, tag::VARIANT, tag::GAME];

#[derive(Args)]
#[command(next_help_heading = "Edits (made in this order)")]
pub struct EditArgs {
    /// Take the result from a finished board, and write dates as YYYY.MM.DD
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = fix_names())]
    fix: Vec<Fix>,

    /// Keep so many moves, counting each side's. The recorded result stays
    #[arg(long, value_name = "N")]
    truncate: Option<usize>,

    /// Remove annotations of these kinds
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = strip_names())]
    strip: Vec<Strip>,

    /// Turn Othello so that it opens on this square
    #[arg(long, value_name = "SQUARE", ignore_case = true, value_parser = PossibleValuesParser::new(FIRST_MOVES))]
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

fn fix_names() -> impl TypedValueParser<Value = Fix> {
    one_of([("results".into(), Fix::Results), ("dates".into(), Fix::Dates)])
}

fn strip_names() -> impl TypedValueParser<Value = Strip> {
    one_of([
        ("comments".into(), Strip::Comments),
        ("variations".into(), Strip::Variations),
        ("glyphs".into(), Strip::Glyphs),
        ("clocks".into(), Strip::Clocks),
        ("evals".into(), Strip::Evals),
        ("all".into(), Strip::All),
    ])
}

impl EditArgs {
    /// Returns the edits that the flags ask for, or `None` if they ask for none.
    pub fn resolve(self) -> Result<Option<Edits>> {
        for (name, _) in &self.set_tag {
            let is_derived = DERIVED_TAGS.iter().any(|derived| derived.eq_ignore_ascii_case(name));
            ensure!(
                !is_derived,
                "--set-tag: {name} says what the game is or how it ended, so it is not set as a tag"
            );
        }
        let renames = match &self.rename {
            Some(path) => Renames::read(path).with_context(|| format!("--rename {}", path.display()))?,
            None => Renames::default(),
        };
        let edits = Edits {
            fixes: self.fix,
            truncate: self.truncate,
            strip: self.strip,
            orient: self.orient.map(|square| square.to_lowercase()),
            renames,
            keep_tags: self.keep_tags,
            drop_tags: self.drop_tags,
            set_tags: self.set_tag,
            adds_opening: self.add_opening,
            theoretical: self.theoretical,
        };
        Ok(if edits == Edits::default() { None } else { Some(edits) })
    }
}
