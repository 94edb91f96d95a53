//! Choosing records.

use std::fmt;

use super::error::Error;
use super::facts::Date;
use super::record::Record;
use crate::games::g2048::HIGHEST_TILE;
use crate::games::with_game;
use crate::model::{Side, Winner};
use crate::ops::select::{self, Condition, LineQuery, PlayTest, Sense, TagTest, endings_named};
use crate::read::Status;
use crate::run::Filter;

/// Tests on a record, all of which must pass. Each means what the flag of its name means on the command line.
///
/// ```
/// use kifu::{Selection, Winner};
///
/// let text = "[White \"Drennic, Pál\"]\n\n1. e4 c5 1-0\n\n[White \"Drennic, Pál\"]\n\n1. d4 d5 1-0\n";
/// let selection = Selection::new().player("pal").winner(Winner::White).opening("e4")?;
/// let found = kifu::read(text.as_bytes()).flatten().filter(|record| selection.matches(record));
/// assert_eq!(found.map(|record| record.number()).collect::<Vec<_>>(), [1]);
/// # Ok::<(), kifu::Error>(())
/// ```
///
/// Each method that returns a `Result` gives [`Error::Refused`] if it cannot read its text.
#[derive(Default)]
#[must_use]
pub struct Selection(pub(super) select::Selection);

impl Selection {
    /// Selects every valid record.
    pub fn new() -> Selection {
        Selection::default()
    }

    /// Either player has this name, or a name that holds it.
    pub fn player(self, name: &str) -> Selection {
        self.with_tags(TagTest::player(None, name))
    }

    /// One side's player has this name, or a name that holds it.
    pub fn player_as(self, side: Side, name: &str) -> Selection {
        self.with_tags(TagTest::player(Some(side), name))
    }

    /// A tag meets a condition such as `WhiteElo>=2700`.
    pub fn tag(self, condition: &str) -> Result<Selection, Error> {
        let condition = condition.parse().map_err(Error::Refused)?;
        Ok(self.with_tags(TagTest::Condition(condition)))
    }

    /// It was played on or after a date such as `2020` or `2020-06-30`.
    ///
    /// To match on the kind of a refusal, parse a [`Date`] and use [`Selection::since_date`].
    pub fn since(self, date: &str) -> Result<Selection, Error> {
        let date = date.parse().map_err(Error::Refused)?;
        Ok(self.since_date(Date(date)))
    }

    /// It was played on or before such a date.
    pub fn until(self, date: &str) -> Result<Selection, Error> {
        let date = date.parse().map_err(Error::Refused)?;
        Ok(self.until_date(Date(date)))
    }

    /// It was played on or after a date that has been read already.
    ///
    /// ```
    /// let record = kifu::read_slice(b"[Date \"2021.03.09\"]\n\n1. e4 *\n").next().unwrap()?;
    /// assert!(kifu::Selection::new().since_date("2021-03".parse()?).matches(&record));
    /// assert!(!kifu::Selection::new().until_date("2020".parse()?).matches(&record));
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn since_date(self, date: Date) -> Selection {
        self.with_tags(TagTest::Condition(Condition::since(date.0)))
    }

    /// It was played on or before such a date.
    pub fn until_date(self, date: Date) -> Selection {
        self.with_tags(TagTest::Condition(Condition::until(date.0)))
    }

    /// [`Record::winner`] is this.
    pub fn winner(self, winner: Winner) -> Selection {
        self.with_play(PlayTest::Winner(winner))
    }

    /// It has at least this many plies.
    pub fn min_moves(self, plies: usize) -> Selection {
        self.with_play(PlayTest::MinMoves(plies))
    }

    /// It has at most this many plies.
    pub fn max_moves(self, plies: usize) -> Selection {
        self.with_play(PlayTest::MaxMoves(plies))
    }

    /// The board ends in this way, named as `--ending` names it, such as `checkmate` or `finished`.
    pub fn ending(self, name: &str) -> Result<Selection, Error> {
        let endings = endings_named(name);
        if endings.is_empty() {
            return Err(Error::Refused(format!("no ending is called {name:?}")));
        }
        Ok(self.with_play(PlayTest::Ending(endings)))
    }

    /// It is a game for one player that scored at least this.
    pub fn min_score(self, points: u64) -> Selection {
        self.with_play(PlayTest::MinScore(points))
    }

    /// It is a game of 2048 that made a tile at least this high.
    pub fn min_tile(self, value: u64) -> Selection {
        self.with_play(PlayTest::MinMetric(HIGHEST_TILE, value))
    }

    /// It opens with these moves.
    pub fn opening(self, moves: &str) -> Result<Selection, Error> {
        let query = LineQuery::opening(moves, None).map_err(Error::Refused)?;
        Ok(self.with_play(PlayTest::Line(Box::new(query))))
    }

    /// It passes through this position, by any order of moves.
    pub fn position(self, position: &str) -> Result<Selection, Error> {
        let query = LineQuery::position(position, None).map_err(Error::Refused)?;
        Ok(self.with_play(PlayTest::Line(Box::new(query))))
    }

    /// Selects the valid records that fail some test, in place of those that pass them all.
    pub fn invert(mut self) -> Selection {
        self.0.sense = Sense::Failing;
        self
    }

    /// Says whether the record is valid and selected.
    pub fn matches(&self, record: &Record) -> bool {
        record.status() == Status::Valid
            && !self.0.rules_out(record.owned.view(), &mut Vec::new())
            && with_game!(record.game(), G => self.0.selects(&record.owned.as_game::<G>()))
    }

    fn with_tags(mut self, test: TagTest) -> Selection {
        self.0.tags.push(test);
        self
    }

    fn with_play(mut self, test: PlayTest) -> Selection {
        self.0.play.push(test);
        self
    }
}

impl fmt::Debug for Selection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Selection").finish_non_exhaustive()
    }
}
