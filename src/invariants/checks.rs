//! The checks that are run on a whole input.

use std::io::{self, Cursor, Read};

use super::findings::findings;
use super::round_trip::round_trip;
use crate::formats;
use crate::read::{Overrides, Status};
use crate::{Format, Options, Record, Repair};

/// Only this many records of an input are looked at.
const MOST_RECORDS: usize = 100;
/// Only this many valid records of an input are written and read again.
const MOST_ROUND_TRIPS: usize = 4;

/// Reads `bytes` as the format of this name, or else as whatever is detected.
///
/// # Panics
/// If the result depends on how the bytes arrive, or if a valid record does not survive being
/// written and read again.
pub fn check(format_name: Option<&str>, bytes: &[u8]) {
    let format = format_name.and_then(formats::named);
    assert_eq!(format.is_some(), format_name.is_some(), "no format is called {format_name:?}");

    // The bytes themselves make every choice, so that a fuzzer can steer it.
    let read_size = 1 + usize::from(bytes.last().copied().unwrap_or(0));
    let byte_sum: usize = bytes.iter().map(|&byte| usize::from(byte)).sum();

    let overrides = Overrides { format, ..Overrides::default() };
    let read_at_once = findings(bytes, overrides, bytes.len() + 1);
    assert_eq!(findings(bytes, overrides, read_size), read_at_once, "when read {read_size} bytes at a time");

    let mut options = Options::new();
    if let Some(format) = format.and_then(|format| Format::from_name(format.name)) {
        options = options.format(format);
    }
    let input = Trickle { bytes: Cursor::new(bytes.to_vec()), read_size };
    let records = options.read(input).take(MOST_RECORDS).flatten();
    let valid_records = records.filter(|record| record.status() == Status::Valid);
    for (index, record) in valid_records.take(MOST_ROUND_TRIPS).enumerate() {
        round_trip_in_each_format(&record, byte_sum + index);
    }
}

/// Takes a record through the formats that kifu writes, beginning with the one that `choice` picks.
fn round_trip_in_each_format(record: &Record, choice: usize) {
    let mut formats: Vec<Format> = Format::all().filter(|format| format.is_writable()).collect();
    let first = choice % formats.len();
    formats.rotate_left(first);
    for format in formats {
        let was_written = round_trip(record, format);
        // A fuzzer gets more turns if it stops at one format.
        if was_written && cfg!(fuzzing) {
            break;
        }
    }
}

/// Repairs the first invalid record of `bytes`.
///
/// # Panics
/// If a record that is said to be repaired is not valid, or is of another game.
pub fn check_repair(bytes: &[u8]) {
    let mut records = crate::read(Cursor::new(bytes.to_vec())).take(MOST_RECORDS).flatten();
    let Some(damaged) = records.find(|record| record.status() == Status::Invalid) else { return };
    if let Repair::Repaired { record, change } = damaged.repair() {
        assert_eq!(record.status(), Status::Valid, "{change}");
        assert_eq!(record.game(), damaged.game(), "{change}");
    }
}

/// A stream that gives only a few bytes at a time.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    read_size: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.read_size);
        self.bytes.read(&mut buffer[..len])
    }
}
