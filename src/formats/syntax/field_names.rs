//! The meaning of the columns of a table and of the keys of an object.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::model::{Side, tag};

/// The meaning of a column or a key, as its name shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Game,
    Moves,
    Start,
    Variant,
    Winner,
    Result,
    BlackScore,
    WhiteScore,
    /// The points of a game for one player, or a result.
    Score,
    /// The way in which the game ended. With no winner, it may mean a draw.
    Status,
    /// The way in which the game ended for one side: `win`, `resigned`, `agreed`.
    ResultOf(Side),
    /// A time that gives the date, if nothing else does.
    Time,
    /// The seconds on each clock at the start.
    ClockBase,
    /// The seconds that each move adds to a clock.
    ClockIncrement,
    /// The level of the computer that played this side.
    Level(Side),
    /// A tag of the common vocabulary.
    Tag(&'static str),
    /// A tag that keeps its own name.
    Other,
}

/// Each field with its names, which spaces part. A name is in lower case and has no punctuation, and a
/// nested key is named by its whole path.
const NAMES: &[(Field, &str)] = &[
    (Field::Game, "game"),
    (
        Field::Moves,
        "moves gamemoves movelist movetext transcript kifu pgn san uci an positionmoves gamepgn movessan movesuci",
    ),
    (Field::Start, "start fen startfen initialfen startposition"),
    (Field::Variant, "variant variantkey"),
    (Field::Winner, "winner"),
    (Field::Result, "result"),
    (Field::BlackScore, "blackscore"),
    (Field::WhiteScore, "whitescore"),
    (Field::Score, "score"),
    (Field::Status, "status victorystatus"),
    (Field::ResultOf(Side::White), "whiteresult wresult"),
    (Field::ResultOf(Side::Black), "blackresult bresult"),
    (
        Field::Time,
        "createdat created gamedate starttime endtime timestamp datetime playedat dateplayed publishtime",
    ),
    (Field::ClockBase, "clockinitial"),
    (Field::ClockIncrement, "clockincrement"),
    (Field::Level(Side::White), "playerswhiteailevel"),
    (Field::Level(Side::Black), "playersblackailevel"),
    (
        Field::Tag(tag::WHITE),
        "white whiteid whitename whiteplayer whiteusername whiteuser wuser wname playerwhite playerswhiteusername playerswhitename playerswhiteuserid players1name",
    ),
    (
        Field::Tag(tag::BLACK),
        "black blackid blackname blackplayer blackusername blackuser buser bname playerblack playersblackusername playersblackname playersblackuserid players0name",
    ),
    (
        Field::Tag(tag::WHITE_ELO),
        "whiteelo whiterating welo wrating ratingwhite elowhite playerswhiterating players1oldr",
    ),
    (
        Field::Tag(tag::BLACK_ELO),
        "blackelo blackrating belo brating ratingblack eloblack playersblackrating players0oldr",
    ),
    (Field::Tag(tag::PLAYER), "player"),
    (Field::Tag(tag::DATE), "date"),
    (Field::Tag(tag::UTC_DATE), "utcdate"),
    (Field::Tag(tag::EVENT), "event tournament"),
    (Field::Tag(tag::SITE), "site"),
    (Field::Tag(tag::ROUND), "round"),
    (Field::Tag(tag::TIME_CONTROL), "timecontrol"),
];

static FIELDS_BY_NAME: LazyLock<HashMap<&[u8], Field>> = LazyLock::new(|| {
    let mut fields = HashMap::new();
    for &(field, names) in NAMES {
        for name in names.split(' ') {
            fields.insert(name.as_bytes(), field);
        }
    }
    fields
});

impl Field {
    /// Returns the field of this name. Case, blanks and punctuation in the name do not matter.
    pub fn named(name: &[u8]) -> Field {
        let mut plain_name = name.to_ascii_lowercase();
        plain_name.retain(u8::is_ascii_alphanumeric);
        FIELDS_BY_NAME.get(&plain_name[..]).copied().unwrap_or(Field::Other)
    }
}

/// Says whether a field is a site's id for a player, which gives way to any field with the name.
pub fn is_id(name: &[u8]) -> bool {
    name.len() > 2 && name[name.len() - 2..].eq_ignore_ascii_case(b"id")
}
