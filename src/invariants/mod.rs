//! What must hold for any bytes at all. The fuzz targets and the seeded tests share these checks.

#[cfg(test)]
mod tests;

use std::io::{Cursor, Read};
use std::ops::ControlFlow;

use serde_json::Value;

use crate::facts::Seconds;
use crate::formats::{self, FrameKind};
use crate::games::{Game, GameKind, Notation};
use crate::model::{ParseOptions, Strictness, tag};
use crate::read::{Event, Overrides, Place, RecordReader, RecordRef, Status, Stream, Unit, Visitor};
use crate::{Format, Item, Options, Record, Repair, Winner, Writer};

/// Reads `bytes` as the format of this name, or else as whatever is detected.
///
/// # Panics
/// If the result depends on how the bytes arrive, or if a valid record does not survive being
/// written and read again.
pub fn check(format: Option<&str>, bytes: &[u8]) {
    let overrides = Overrides { format: format.and_then(formats::named), ..Overrides::default() };
    assert_eq!(overrides.format.is_some(), format.is_some(), "no format is called {format:?}");
    let whole = findings(bytes, overrides, bytes.len() + 1);
    let step = 1 + usize::from(bytes.last().copied().unwrap_or(0));
    assert_eq!(findings(bytes, overrides, step), whole, "when read {step} bytes at a time");

    let options = overrides
        .format
        .and_then(|format| Format::from_name(format.name))
        .map_or(Options::new(), |format| Options::new().format(format));
    let records = options.read(Trickle(Cursor::new(bytes.to_vec()), step)).take(100).flatten();
    let formats = Format::all().filter(|format| format.is_writable()).collect::<Vec<_>>();
    let choice = bytes.iter().map(|&byte| usize::from(byte)).sum::<usize>();
    for (nth, record) in records.filter(|record| record.status() == Status::Valid).take(4).enumerate() {
        for &format in formats.iter().cycle().skip((choice + nth) % formats.len()).take(formats.len()) {
            // A fuzzer gets more turns if it stops at one format, which the bytes choose.
            if round_trip(&record, format) && cfg!(fuzzing) {
                break;
            }
        }
    }
}

/// Repairs the first invalid record of `bytes`.
///
/// # Panics
/// If a record that is said to be repaired is not valid, or is of another game.
pub fn check_repair(bytes: &[u8]) {
    let mut records = crate::read(Cursor::new(bytes.to_vec())).take(100).flatten();
    if let Some(damaged) = records.find(|record| record.status() == Status::Invalid)
        && let Repair::Repaired { record, change } = damaged.repair()
    {
        assert_eq!((record.status(), record.game()), (Status::Valid, damaged.game()), "{change}");
    }
}

/// Writes a valid record and reads it back, and holds the two equal in all that was not said to be lost.
/// Returns whether the format could hold it at all.
fn round_trip(record: &Record, format: Format) -> bool {
    let Some((bytes, lost)) = write(record, format) else { return false };
    let shown = String::from_utf8_lossy(&bytes).into_owned();
    let mut read: Vec<Record> = Options::new()
        .format(format)
        .game(record.game())
        .read(Cursor::new(bytes))
        .map(|read| read.expect(&shown))
        .collect();
    let copy = read.pop().filter(|_| read.is_empty()).unwrap_or_else(|| panic!("not one record: {shown}"));
    assert_eq!(copy.status(), Status::Valid, "{:?} in {shown}", copy.problems());
    assert_eq!(copy.moves(Notation::San), record.moves(Notation::San), "{shown}");
    assert_eq!(copy.positions(), record.positions(), "{shown}");
    let is_kept = |kinds: &[&str]| !kinds.iter().any(|kind| lost.contains(kind));
    if is_kept(&["results"]) {
        assert_eq!(copy.winner(), record.winner(), "{shown}");
        // A draw or a margin with no score may come back with the only score that it can have.
        let has_margin = record.winner() == Winner::Draw
            || record.tag("Margin").is_some()
            || record.format().name() == "logistello";
        assert!(copy.score() == record.score() || (record.score().is_none() && has_margin), "{shown}");
    }
    let [original, copied] = [record, &copy].map(as_json);
    if is_kept(&["order"]) {
        assert_eq!(copied["first_tile"], original["first_tile"], "{shown}");
    }
    if is_kept(&["tags", "characters", "years", "names"]) {
        let found = tags(&copied);
        assert!(
            tags(&original)
                .iter()
                .all(|tag| found.contains(tag) || (tag.1 == "margin" && copy.score().is_some())),
            "{original} became {copied} in {shown}"
        );
    }
    if is_kept(&["comments", "glyphs", "variations", "characters"]) {
        assert_eq!(items(&copy), items(record), "{shown}");
    }
    if format.name() == "jsonl" {
        assert_eq!(
            write(&copy, format).map(|(again, _)| String::from_utf8_lossy(&again).into_owned()),
            Some(shown)
        );
    }
    true
}

fn as_json(record: &Record) -> Value {
    let written = Format::from_name("jsonl").and_then(|jsonl| write(record, jsonl));
    written.and_then(|(bytes, _)| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
}

/// The tags that say something of their own, with dates and numbers in one spelling.
fn tags(object: &Value) -> Vec<(String, String)> {
    let first = object["tags"].as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
    let repeated = object["repeated_tags"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|tag| (tag["name"].as_str().unwrap_or_default(), &tag["value"]));
    let all = first
        .chain(repeated)
        .map(|(name, value)| (name.to_lowercase(), value.as_str().unwrap_or_default().trim()));
    let is_variant = object["game"].as_str().and_then(GameKind::from_name).is_some_and(GameKind::is_variant);
    let own = all.filter(|(name, value)| {
        let is_written_by_kifu = ["result", "winner", "fen", "setup", "game"].contains(&&**name)
            || (name == "variant" && is_variant);
        !is_written_by_kifu && !tag::is_unknown(value)
    });
    let spelt = |name: &str, value: &str| match name {
        "date" => value.replace(".??", ""),
        "termination" => value.to_lowercase(),
        _ => value.parse::<f64>().map_or(value.to_owned(), |number| number.to_string()),
    };
    own.map(|(name, value)| (spelt(&name, value), name)).collect()
}

/// The items, with the blanks in a comment, and its times and evaluations, in one spelling.
fn items(record: &Record) -> Vec<Item> {
    let word = |word: &str| {
        let number = word.trim_end_matches(']');
        Seconds::parse(number)
            .map(|seconds| seconds.0)
            .or(number.parse().ok())
            .map_or(word.to_owned(), |number| format!("{:.3}", number + 0.0))
    };
    let tidy = |item| match item {
        Item::Comment(text) => {
            Item::Comment(text.split_ascii_whitespace().map(word).collect::<Vec<_>>().join(" "))
        }
        other => other,
    };
    record.items(Notation::San).into_iter().map(tidy).collect()
}

fn write(record: &Record, format: Format) -> Option<(Vec<u8>, Vec<&'static str>)> {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, format).ok()?;
    writer.write(record).ok()?;
    let lost = writer.finish().ok()?.iter().map(|loss| loss.what).collect();
    Some((bytes, lost))
}

/// Every record and problem, when the file is framed in chunks of about this size.
fn findings(bytes: &[u8], overrides: Overrides, chunk_bytes: usize) -> Vec<String> {
    let (mut reader, mut found) = (
        RecordReader::new(ParseOptions { strictness: Strictness::Strict, ..ParseOptions::default() }),
        Findings::default(),
    );
    for item in Stream::trickled(bytes, overrides, chunk_bytes) {
        let _ = reader.read(&Unit::Item(item), &mut found);
    }
    found.0
}

#[derive(Default)]
struct Findings(Vec<String>);

impl Visitor for Findings {
    fn event(&mut self, event: &Event) {
        self.0.push(event.to_string());
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.0.push(format!(
            "{:?}",
            (record.game(), record.place.text.escape_ascii().to_string(), &record.replay.line.moves)
        ));
        self.0.extend(record.problems().map(|problem| problem.to_string()));

        if record.place.number == 1 && record.place.text.len() < 400 {
            self.0.extend(crate::ops::repair::diagnose(record).map(|finding| finding.to_string()));
        }
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        self.0.extend((kind == FrameKind::Skipped).then(|| place.skipped().to_string()));
    }
}

/// Gives so many bytes at a time.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}
