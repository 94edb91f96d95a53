//! Records as one web page. Every position in it was computed here: the page has no rules.
//!
//! The page is a document and a script, both in `web/`, and the data that the script shows.

mod artwork;
mod column;
mod contents;
mod document;
mod download;
mod moves;
mod occasion;
mod outcome;
mod record;
pub mod site;
mod standings;

use std::fmt;
use std::io::{self, Write};

use self::artwork::Artwork;
use self::contents::Contents;
use self::standings::StandingsCounter;
use super::svg::Look;
use crate::games::GameKind;
use crate::read::{Bulk, OwnedRecord};
use crate::text::plural;

/// The most moves of one record on a page, with those of its variations.
const MOST_MOVES_OF_RECORD: usize = 200_000;

const LARGEST_PAGE: Bulk = Bulk { records: 50_000, moves: 1_000_000, text_bytes: 32 << 20 };

/// The error for a page that would pass one of its limits.
#[derive(Debug)]
pub enum PageTooLarge {
    OneRecord(GameKind),
    AllRecords,
}

impl fmt::Display for PageTooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Bulk { records, moves, text_bytes } = LARGEST_PAGE;
        match self {
            PageTooLarge::OneRecord(game) => {
                let most = plural(MOST_MOVES_OF_RECORD as u64, game.ply_noun());
                write!(out, "a page shows a record of up to {most}, and this has more")
            }
            PageTooLarge::AllRecords => write!(
                out,
                "a page holds up to {records} records, {moves} moves and {} MiB of their text; \
                 select fewer, or write a site with --out-dir",
                text_bytes >> 20
            ),
        }
    }
}

impl std::error::Error for PageTooLarge {}

/// Refuses a record of this bulk if no page can show it.
fn check_record(game: GameKind, bulk: Bulk) -> Result<(), PageTooLarge> {
    if bulk.moves > MOST_MOVES_OF_RECORD { Err(PageTooLarge::OneRecord(game)) } else { Ok(()) }
}

/// A page that is one file, and needs no other.
pub struct Page {
    look: Look,
    /// The records are drawn only at the end, so that a page with too many is refused quickly.
    records: Vec<OwnedRecord>,
    bulk: Bulk,
}

impl Page {
    pub fn new(look: Look) -> Page {
        Page { look, records: Vec::new(), bulk: Bulk::default() }
    }

    pub fn add(&mut self, record: &OwnedRecord) -> Result<(), PageTooLarge> {
        let bulk = Bulk::of(record);
        check_record(record.game(), bulk)?;
        self.bulk = self.bulk + bulk;
        if !self.bulk.is_within(LARGEST_PAGE) {
            return Err(PageTooLarge::AllRecords);
        }
        self.records.push(record.clone());
        Ok(())
    }

    /// A page of one record opens after `plies` moves. `left_out` counts the records that it lacks.
    pub fn write(self, plies: usize, left_out: u64, out: &mut dyn Write) -> io::Result<()> {
        let mut artwork = Artwork::new(self.look.inks);
        let mut contents = Contents::of(&self.records, left_out, self.look, &mut artwork);
        contents.plies = plies;
        if contents.is_one_event {
            let mut counter = StandingsCounter::new();
            counter.add_all(&self.records);
            contents.standings = counter.finish();
        }
        out.write_all(document::standalone_page(&contents, &artwork)?.as_bytes())
    }
}
