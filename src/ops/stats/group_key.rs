//! The keys by which records are put into groups.

use std::borrow::Cow;
use std::str::FromStr;

use super::label::{self, OpeningStyle};
use crate::games::Game;
use crate::model::{Detail, Side, tag};
use crate::read::RecordRef;
use crate::run::Need;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupKey {
    File,
    Year,
    Event,
    /// A record of two players is counted in the group of each.
    Player,
    /// The first moves.
    Opening,
    Eco,
    /// The name of the opening, without that of its variation.
    OpeningFamily,
    OpeningName,
    Speed,
    /// The highest tile of a game of 2048.
    Tile,
    /// The other player, beside [`GroupKey::Player`] in a crosstable.
    Opponent,
    Tag(String),
}

impl GroupKey {
    /// The keys that a user can ask for by their names alone.
    const NAMED: [GroupKey; 10] = [
        GroupKey::File,
        GroupKey::Year,
        GroupKey::Event,
        GroupKey::Player,
        GroupKey::Opening,
        GroupKey::Eco,
        GroupKey::OpeningFamily,
        GroupKey::OpeningName,
        GroupKey::Speed,
        GroupKey::Tile,
    ];

    /// Returns the key as a user writes it, which is also the name of its column.
    pub fn name(&self) -> Cow<'static, str> {
        match self {
            GroupKey::File => "file".into(),
            GroupKey::Year => "year".into(),
            GroupKey::Event => "event".into(),
            GroupKey::Player => "player".into(),
            GroupKey::Opening => "opening".into(),
            GroupKey::Eco => "eco".into(),
            GroupKey::OpeningFamily => "opening_family".into(),
            GroupKey::OpeningName => "opening_name".into(),
            GroupKey::Speed => "speed".into(),
            GroupKey::Tile => "tile".into(),
            GroupKey::Opponent => "opponent".into(),
            GroupKey::Tag(name) => format!("tag:{name}").into(),
        }
    }

    /// Says whether the key's values are whole numbers.
    pub(super) fn is_number(&self) -> bool {
        matches!(self, GroupKey::Year | GroupKey::Tile)
    }

    /// Returns a record's value for this key, if it gives one. `side` is that of the player who is asked about.
    pub fn value<G: Game>(&self, record: &RecordRef<G>, side: Option<Side>) -> Option<String> {
        let whole_game = OpeningStyle { depth: usize::MAX, is_numbered: true };
        let mut packed = Vec::new();
        label::write(std::slice::from_ref(self), whole_game, record, side, &mut packed);
        label::values(&packed).pop().filter(|value| !value.is_empty())
    }

    /// Says how much of a record must be parsed to find its value for this key.
    pub(super) fn detail(&self) -> Detail {
        match self {
            GroupKey::File
            | GroupKey::Opening
            | GroupKey::Tile
            | GroupKey::Eco
            | GroupKey::OpeningFamily
            | GroupKey::OpeningName => Detail::Moves,
            GroupKey::Speed => Detail::Full,
            _ => Detail::Tags,
        }
    }

    /// Returns the fact that the key reads, if that is one which may be absent or unreadable.
    pub fn need(&self) -> Option<Need> {
        match self {
            GroupKey::Year => Some(Need::Year),
            GroupKey::Speed => Some(Need::Speed),
            GroupKey::Event => Some(Need::Tag(tag::EVENT.to_owned())),
            GroupKey::Tag(name) => Some(Need::Tag(name.clone())),
            _ => None,
        }
    }
}

impl FromStr for GroupKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GroupKey, &'static str> {
        if let Some(name) = text.strip_prefix("tag:")
            && !name.is_empty()
        {
            return Ok(GroupKey::Tag(name.to_owned()));
        }
        let key = GroupKey::NAMED.into_iter().find(|key| key.name() == text);
        key.ok_or("a key is file, year, event, player, opening, eco, opening_family, opening_name, speed, tile or tag:NAME")
    }
}
