//! The facts that a record gives beside its moves.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::error::{Error, Refusal};
use super::record::Record;
use crate::facts::{self, PlayerName, Rating};
use crate::games::{Opening, Present, with_game};
use crate::model::Side;

/// A date with as many of its parts as are known, from the year down. It is shown as PGN writes it: `2024.03.??`.
///
/// ```
/// let june: kifu::Date = "2020-06".parse()?;
/// assert_eq!((june.year(), june.month(), june.day()), (2020, Some(6), None));
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date(pub(super) facts::Date);

impl Date {
    /// Returns the year.
    pub fn year(self) -> u16 {
        self.0.year
    }

    /// Returns the month, from 1.
    pub fn month(self) -> Option<u8> {
        self.0.month
    }

    /// Returns the day of the month, from 1.
    pub fn day(self) -> Option<u8> {
        self.0.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads a year, then perhaps a month and a day. Anything else is [`Error::Invalid`] with [`Refusal::BadDate`].
impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Date, Error> {
        let date: facts::Date = text.parse().map_err(|reason| Error::invalid(Refusal::BadDate, reason))?;
        if let Some(month) = date.month
            && facts::Date::checked(date.year, month, date.day).is_none()
        {
            return Err(Error::invalid(Refusal::BadDate, format!("the calendar has no {date}")));
        }
        Ok(Date(date))
    }
}

/// Each of these gives `None` if the record does not say, or says it in a way that cannot be read.
/// [`Record::tag`] has the text as it was written.
///
/// ```
/// use kifu::Side;
///
/// let pgn = "[Date \"25.12.2021\"]\n[White \"Drennic, Pál\"]\n[WhiteElo \"2231\"]\n\n1. e4 c5 *\n";
/// let record = kifu::read_slice(pgn.as_bytes()).next().unwrap()?;
/// assert_eq!(record.date(), Some("2021-12-25".parse()?));
/// assert_eq!(record.player(Side::White).as_deref(), Some("Drennic, Pál"));
/// assert_eq!((record.rating(Side::White), record.rating(Side::Black)), (Some(2231), None));
///
/// let opening = record.opening().unwrap();
/// assert_eq!((opening.eco(), opening.name()), (Some("B20"), "Sicilian Defense"));
/// # Ok::<(), kifu::Error>(())
/// ```
impl Record {
    /// Returns the date on which it was played. If the day and the month could be swapped, only the year is known.
    pub fn date(&self) -> Option<Date> {
        facts::Date::of(self.owned.view()).map(Date)
    }

    /// Returns the name of a side's player.
    pub fn player(&self, side: Side) -> Option<Cow<'_, str>> {
        PlayerName::of(self.owned.view(), Some(side)).map(PlayerName::into_text)
    }

    /// Returns the rating of a side's player, rounded to a whole number.
    pub fn rating(&self, side: Side) -> Option<u16> {
        Rating::of(self.owned.view(), side).known().map(Rating::points)
    }

    /// Returns the opening of the last named position that the main line reaches, whatever the tags say.
    pub fn opening(&self) -> Option<Opening> {
        with_game!(self.game(), G => G::opening(&self.owned.as_game::<G>().replay.line))
    }
}
