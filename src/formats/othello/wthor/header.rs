//! The sixteen bytes that open every WTHOR file, whether it holds games or names.

use std::ops::Range;

use jiff::Timestamp;
use jiff::tz::Offset;

pub const HEADER_LEN: usize = 16;

/// The day on which the file was made: its century, year, month and day, with a byte for each.
const CREATED: Range<usize> = 0..4;
const GAME_COUNT: Range<usize> = 4..8;
const NAME_COUNT: Range<usize> = 8..10;
const YEAR: Range<usize> = 10..12;
const BOARD_SIZE: usize = 12;
const HAS_PUZZLES: usize = 13;
const EMPTIES: usize = 14;

/// A header that gives 0 for the empty squares means this many.
const USUAL_EMPTIES: u8 = 22;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    #[default]
    Games,
    TenByTen,
    Puzzles,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Header {
    pub games: u32,
    pub names: u16,
    /// The year in which all the games were played, or 0.
    pub year: u16,
    pub contents: Contents,
    /// The empty squares at which the theoretical scores were solved.
    pub empties: u8,
}

impl Header {
    pub fn read(file: &[u8]) -> Option<Header> {
        let bytes: &[u8; HEADER_LEN] = file.first_chunk()?;
        // A size of 0 stands for the usual board.
        let contents = match (bytes[BOARD_SIZE], bytes[HAS_PUZZLES]) {
            (0 | 8, 0) => Contents::Games,
            (10, 0) => Contents::TenByTen,
            (0 | 8 | 10, 1) => Contents::Puzzles,
            _ => return None,
        };
        Some(Header {
            games: u32::from_le_bytes(bytes[GAME_COUNT].try_into().ok()?),
            names: u16::from_le_bytes(bytes[NAME_COUNT].try_into().ok()?),
            year: u16::from_le_bytes(bytes[YEAR].try_into().ok()?),
            contents,
            empties: if bytes[EMPTIES] == 0 { USUAL_EMPTIES } else { bytes[EMPTIES] },
        })
    }

    pub fn to_bytes(self) -> [u8; HEADER_LEN] {
        let mut bytes = [0; HEADER_LEN];
        bytes[CREATED].copy_from_slice(&day_of_creation());
        bytes[GAME_COUNT].copy_from_slice(&self.games.to_le_bytes());
        bytes[NAME_COUNT].copy_from_slice(&self.names.to_le_bytes());
        bytes[YEAR].copy_from_slice(&self.year.to_le_bytes());
        // A file of names has no board.
        bytes[BOARD_SIZE] = if self.names == 0 { 8 } else { 0 };
        bytes[EMPTIES] = self.empties;
        bytes
    }
}

/// Says whether a file opens with a believable day of creation.
pub fn is_dated(file: &[u8]) -> bool {
    matches!(file.get(CREATED), Some([19..=21, 0..=99, 0..=12, 0..=31]))
}

/// Returns today's date, or that of `SOURCE_DATE_EPOCH`, so that a build can be repeated.
fn day_of_creation() -> [u8; 4] {
    let now = source_date_epoch().unwrap_or_else(Timestamp::now);
    let today = Offset::UTC.to_datetime(now);
    let century = today.year() / 100;
    let year = today.year() % 100;
    [century as u8, year as u8, today.month() as u8, today.day() as u8]
}

fn source_date_epoch() -> Option<Timestamp> {
    let text = std::env::var("SOURCE_DATE_EPOCH").ok()?;
    let seconds = text.trim().parse().ok()?;
    Timestamp::from_second(seconds).ok()
}

/// Changes the number of games that a header declares.
pub fn recount(header: &mut [u8], games: u32) {
    if let Some(count) = header.get_mut(GAME_COUNT) {
        count.copy_from_slice(&games.to_le_bytes());
    }
}
