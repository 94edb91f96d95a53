//! The meaning of the columns of a table and of the keys of an object.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::model::{Side, tag};
use crate::text::decode;

/// The meaning of a column or a key, as its name shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Game,
    Moves,
    Start,
    Variant,
    /// The variant as chess.com names it, or any other text.
    Rules,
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
    /// The days that a player has for each move.
    DaysPerMove,
    /// The level of the computer that played this side.
    Level(Side),
    /// A tag of the common vocabulary.
    Tag(&'static str),
    /// A tag that keeps its own name.
    Other,
}

/// Each field with its names, which spaces part. A name is in lower case and has no punctuation, and a
/// nested key is named by its whole path. A name with several meanings, such as `time`, is left out.
const NAMES: &[(Field, &str)] = &[
    (Field::Game, "game"),
    (
        Field::Moves,
        "moves gamemoves movelist movetext transcript kifu pgn san uci an positionmoves gamepgn movessan movesuci \
         棋谱 棋譜 着法 기보",
    ),
    (Field::Start, "start fen startfen initialfen startposition"),
    (Field::Variant, "variant variantkey"),
    (Field::Rules, "rules"),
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
    (Field::DaysPerMove, "daysperturn dayspermove"),
    (Field::Level(Side::White), "playerswhiteailevel"),
    (Field::Level(Side::Black), "playersblackailevel"),
    (
        Field::Tag(tag::WHITE),
        "white whiteid whitename whiteplayer whiteusername whiteuser wuser wname playerwhite playerswhiteusername playerswhitename playerswhiteuserid players1name \
         playerswhite whiteuserid whiteplayername 白 白方 白番 백",
    ),
    (
        Field::Tag(tag::BLACK),
        "black blackid blackname blackplayer blackusername blackuser buser bname playerblack playersblackusername playersblackname playersblackuserid players0name \
         playersblack blackuserid blackplayername 黑 黒 黑方 黒番 흑",
    ),
    (
        Field::Tag(tag::WHITE_ELO),
        "whiteelo whiterating welo wrating ratingwhite elowhite playerswhiterating players1oldr playerswhiteelo whiteoldr",
    ),
    (
        Field::Tag(tag::BLACK_ELO),
        "blackelo blackrating belo brating ratingblack eloblack playersblackrating players0oldr playersblackelo blackoldr",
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
        if plain_name.is_ascii() {
            plain_name.retain(u8::is_ascii_alphanumeric);
        } else {
            let letters: String =
                decode(&plain_name).chars().filter(|letter| letter.is_alphanumeric()).collect();
            plain_name = letters.into_bytes();
        }
        FIELDS_BY_NAME.get(plain_name.as_slice()).copied().unwrap_or(Field::Other)
    }
}

/// Says whether a field is a site's id for a player, which gives way to any field with the name.
pub fn is_id(name: &[u8]) -> bool {
    name.len() > 2 && name[name.len() - 2..].eq_ignore_ascii_case(b"id")
}
