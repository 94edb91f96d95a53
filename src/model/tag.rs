//! The one vocabulary of tags. Every format translates its own names to these.

pub const EVENT: &str = "Event";
pub const SITE: &str = "Site";
pub const DATE: &str = "Date";
pub const TIME: &str = "Time";
pub const ROUND: &str = "Round";
pub const WHITE: &str = "White";
pub const BLACK: &str = "Black";
/// The only player of a game for one.
pub const PLAYER: &str = "Player";
pub const WHITE_ELO: &str = "WhiteElo";
pub const BLACK_ELO: &str = "BlackElo";
pub const TIME_CONTROL: &str = "TimeControl";
pub const TERMINATION: &str = "Termination";
pub const VARIANT: &str = "Variant";
/// Discs added to White's side before the winner is decided.
pub const KOMI: &str = "Komi";
/// Black's recorded lead, where no pair of scores can express it.
pub const MARGIN: &str = "Margin";

pub const RESULT: &str = "Result";
pub const WINNER: &str = "Winner";
pub const GAME: &str = "Game";
pub const FEN: &str = "FEN";
pub const SET_UP: &str = "SetUp";

/// Whether the value is one of the ways to write "not known".
pub fn is_unknown(value: &str) -> bool {
    matches!(value, "" | "?" | "????.??.??")
}

/// A date with as many of its parts as are known, from the year down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Date {
    /// Reads `2024`, `2024.03.??`, `2024-3-9 11:13` and the like.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(['.', '-', '/', ' ', '_', 'T']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut part = |last| parts.next()?.parse().ok().filter(|n| (1..=last).contains(n));
        let month = part(12);
        Some(Date { year, month, day: month.and(part(31)) })
    }

    /// Compares down to the finest part that both dates have.
    pub fn compare(self, other: Date) -> std::cmp::Ordering {
        let part = |a: Option<u8>, b| a.zip(b).map_or(std::cmp::Ordering::Equal, |(a, b)| a.cmp(&b));
        self.year.cmp(&other.year).then(part(self.month, other.month)).then(part(self.day, other.day))
    }
}

/// As PGN writes it: `2024.03.??`.
impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].into_iter().try_for_each(|part| match part {
            Some(part) => write!(f, ".{part:02}"),
            None => f.write_str(".??"),
        })
    }
}

/// Unlike [`Date::parse`], this refuses a part that is not a date's.
impl std::str::FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let parts = text.split(['.', '-', '/']).filter(|part| !part.starts_with('?')).count();
        let is_whole =
            |date: &Date| parts == 1 + usize::from(date.month.is_some()) + usize::from(date.day.is_some());
        let example = "a date is a year, then perhaps a month and a day, such as 2020-06-30";
        Date::parse(text).filter(is_whole).ok_or_else(|| example.to_owned())
    }
}
