//! Records as one web page. Every position in it was computed here: the page has no rules.

mod data;
mod drawer;

use std::collections::BTreeMap;
use std::{fmt, io};

use self::data::PageData;
use self::drawer::RecordDrawer;
use super::shown::ShownRecord;
use super::svg::Look;
use super::xml::escape;
use crate::formats;
use crate::games::{Game, with_game};
use crate::read::OwnedRecord;
use crate::write::{EncodeState, Target};

/// The most moves of a page, with those of variations. Each record counts as one more.
const MOST_MOVES: usize = 200_000;

/// The most mebibytes that the text of a page's records may have.
const MOST_MEBIBYTES: usize = 32;

/// A record is offered for download in the first of these formats that can hold it.
const DOWNLOAD_FORMATS: [&str; 2] = ["pgn", "jsonl"];

/// The error for a page that would pass one of its limits.
#[derive(Debug)]
pub struct PageTooLarge;

impl fmt::Display for PageTooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "a page holds up to {MOST_MOVES} moves and {MOST_MEBIBYTES} MiB of records, and this has more"
        )
    }
}

impl std::error::Error for PageTooLarge {}

pub struct Page {
    look: Look,
    /// The records are drawn only at the end, so that a page with too many is refused quickly.
    records: Vec<OwnedRecord>,
    moves: usize,
    text_bytes: usize,
}

impl Page {
    pub fn new(look: Look) -> Page {
        Page { look, records: Vec::new(), moves: 0, text_bytes: 0 }
    }

    pub fn add(&mut self, record: &OwnedRecord) -> Result<(), PageTooLarge> {
        self.moves += record.tree().node_count();
        self.text_bytes += record.place().text.len();
        if self.moves > MOST_MOVES || self.text_bytes > MOST_MEBIBYTES << 20 {
            return Err(PageTooLarge);
        }
        self.records.push(record.clone());
        Ok(())
    }

    /// Returns the HTML of the page, which opens after `plies` moves.
    pub fn finish(self, plies: usize) -> io::Result<String> {
        let data = self.draw(plies);
        let title = match &data.records[..] {
            [only] => escape(&only.title),
            all => format!("{} games", all.len()),
        };
        // With no `<` in it, nothing in a record can end the script that holds the data.
        let json = serde_json::to_string(&data)?.replace('<', "\\u003c").replace('=', "\\u003d");
        Ok(fill_template(&title, &json))
    }

    fn draw(self, plies: usize) -> PageData {
        let mut drawer = RecordDrawer::new(self.look.inks);
        let mut records = Vec::new();
        let mut downloads = BTreeMap::new();
        for record in self.records {
            let shown = ShownRecord::of(&record);
            if shown.fault.is_none() {
                add_download(&record, &mut downloads);
            }
            records.push(drawer.draw(&shown));
        }
        PageData { texts: drawer.into_texts(), records, downloads, plies, flipped: self.look.is_flipped }
    }
}

/// Appends a record to the download of the first format that can hold it.
fn add_download(record: &OwnedRecord, downloads: &mut BTreeMap<&'static str, String>) {
    for name in DOWNLOAD_FORMATS {
        let Some(target) = formats::named(name).and_then(Target::new) else { continue };
        if let Some(text) = with_game!(record.game(), G => encode::<G>(record, &target)) {
            *downloads.entry(name).or_default() += &String::from_utf8_lossy(&text);
            return;
        }
    }
}

/// Returns a record's text in a format, unless the format cannot hold it.
fn encode<G: Game>(record: &OwnedRecord, target: &Target) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    target.write(record.view(), record.as_game::<G>().replay, &mut EncodeState::default(), &mut text).ok()?;
    Some(text)
}

/// Puts the parts of the page into its template, which has the name of each between two `@@`.
fn fill_template(title: &str, json: &str) -> String {
    let mut html = String::new();
    for part in include_str!("page.html").split("@@") {
        html += match part {
            "title" => title,
            "style" => include_str!("page.css"),
            "data" => json,
            "script" => include_str!("page.js"),
            literal => literal,
        };
    }
    html
}
