//! The sixteen bytes that open every WTHOR file, and the places in a game's 68.

pub const HEADER_LEN: usize = 16;
pub const GAME_LEN: usize = 68;

/// After the three indexes.
pub const SCORE: usize = 6;
pub const THEORETICAL_SCORE: usize = 7;
pub const MOVES: usize = 8;

/// No score can be this, so it stands for one that is not known.
pub const UNKNOWN_SCORE: u8 = 255;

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
    pub year: u16,
    pub contents: Contents,
    /// The empty squares at which the theoretical scores were solved.
    pub empties: u8,
}

impl Header {
    pub fn read(bytes: &[u8]) -> Option<Header> {
        let &[_, _, _, _, a, b, c, d, e, f, g, h, board, puzzles, empties, _] = bytes.first_chunk()?;
        let contents = match (board, puzzles) {
            (0 | 8, 0) => Contents::Games,
            (10, 0) => Contents::TenByTen,
            (0 | 8 | 10, 1) => Contents::Puzzles,
            _ => return None,
        };
        let (games, names, year) =
            (u32::from_le_bytes([a, b, c, d]), u16::from_le_bytes([e, f]), u16::from_le_bytes([g, h]));
        Some(Header { games, names, year, contents, empties: if empties == 0 { 22 } else { empties } })
    }

    /// The date of creation is today's, or that of `SOURCE_DATE_EPOCH`, so that a build can be repeated.
    pub fn write(self) -> [u8; HEADER_LEN] {
        let fixed = std::env::var("SOURCE_DATE_EPOCH")
            .ok()
            .and_then(|text| jiff::Timestamp::from_second(text.trim().parse().ok()?).ok());
        let today = jiff::tz::Offset::UTC.to_datetime(fixed.unwrap_or_else(jiff::Timestamp::now));
        let [century, year, month, day] =
            [today.year() / 100, today.year() % 100, today.month().into(), today.day().into()]
                .map(|part| part as u8);
        let ([a, b, c, d], [e, f], [g, h]) =
            (self.games.to_le_bytes(), self.names.to_le_bytes(), self.year.to_le_bytes());
        [
            century,
            year,
            month,
            day,
            a,
            b,
            c,
            d,
            e,
            f,
            g,
            h,
            if self.names == 0 { 8 } else { 0 },
            0,
            self.empties,
            0,
        ]
    }
}

pub fn recount(header: &mut [u8], games: u32) {
    if let Some(count) = header.get_mut(4..8) {
        count.copy_from_slice(&games.to_le_bytes());
    }
}
