//! The order in which records are written, and the files that they are split into.

use std::str::FromStr;

use super::stats::Stats;
use crate::facts::{Date, fold_name};
use crate::games::Game;
use crate::model::tag;
use crate::read::RecordRef;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SortKey {
    Date,
    Moves,
    Tag(String),
}

impl FromStr for SortKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SortKey, &'static str> {
        let plain = [tag::ROUND, tag::EVENT, tag::WHITE, tag::BLACK]
            .into_iter()
            .find(|name| name.eq_ignore_ascii_case(text));
        match (text, plain.or(text.strip_prefix("tag:")).filter(|name| !name.is_empty())) {
            ("date", _) => Ok(SortKey::Date),
            ("moves", _) => Ok(SortKey::Moves),
            (_, name) => name
                .map(|name| SortKey::Tag(name.to_owned()))
                .ok_or("a key is date, round, event, white, black, moves or tag:NAME"),
        }
    }
}

/// Adds bytes that sort as the text does without case and accents, with the numbers in it by their size.
fn write_natural(text: &str, out: &mut Vec<u8>) {
    let mut folded = Vec::new();
    fold_name(text.trim(), &mut folded);
    for run in folded.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        if run[0].is_ascii_digit() {
            out.extend([b'0', (run.len() - zeros).min(250) as u8]);
        }
        out.extend(&run[zeros..]);
    }
    out.push(0);
}

impl SortKey {
    /// Adds bytes that sort as the record does. What is not known sorts last.
    fn write<G: Game>(&self, record: &RecordRef<G>, out: &mut Vec<u8>) {
        const UNKNOWN: u8 = u8::MAX;
        match self {
            SortKey::Moves => out.extend((record.replay.line.moves.len() as u32).to_be_bytes()),
            SortKey::Date => match Date::of(record.view) {
                Some(date) => out.extend(
                    date.year
                        .to_be_bytes()
                        .into_iter()
                        .chain([date.month, date.day].map(|part| part.unwrap_or(UNKNOWN))),
                ),
                None => out.push(UNKNOWN),
            },
            SortKey::Tag(name) => match record.view.known_tag(name) {
                Some(value) => write_natural(&value, out),
                None => out.push(UNKNOWN),
            },
        }
    }
}

#[derive(Default)]
pub struct Arrangement {
    /// Labels the group of a record. With `player` as its key, a record is in two.
    pub groups: Option<Stats>,
    pub sort: Vec<SortKey>,
}

impl Arrangement {
    pub fn is_empty(&self) -> bool {
        self.groups.is_none() && self.sort.is_empty()
    }

    /// A key for each place where the record is written: its group's label, and then what it is sorted by.
    pub fn keys<G: Game>(&self, record: &RecordRef<G>) -> Vec<Vec<u8>> {
        let key = |&side| {
            let mut key = Vec::new();
            self.groups.as_ref().inspect(|groups| groups.label(record, side, &mut key));
            self.sort.iter().for_each(|part| part.write(record, &mut key));
            key
        };
        let mut keys =
            Vec::from_iter(self.groups.as_ref().map_or(&[None][..], Stats::sides::<G>).iter().map(key));
        keys.dedup();
        keys
    }

    /// The label that opens a key, as far as it is text.
    pub fn label(key: &[u8]) -> &str {
        key.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}
