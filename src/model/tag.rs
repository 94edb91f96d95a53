//! The one vocabulary of tags. Every format translates its own names to these.

pub const EVENT: &str = "Event";
pub const SITE: &str = "Site";
pub const DATE: &str = "Date";
pub const UTC_DATE: &str = "UTCDate";
/// The day on which the event began.
pub const EVENT_DATE: &str = "EventDate";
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
pub const OPENING: &str = "Opening";
pub const ECO: &str = "ECO";
pub const VARIANT: &str = "Variant";
/// The discs that are added to White's side before the winner is decided.
pub const KOMI: &str = "Komi";
/// Black's recorded lead, where no pair of scores can express it.
pub const MARGIN: &str = "Margin";
/// Black's discs if both sides play perfectly from [`THEORETICAL_EMPTIES`] empty squares on.
pub const THEORETICAL_SCORE: &str = "TheoreticalScore";
/// The number of empty squares at which the theoretical score was solved.
pub const THEORETICAL_EMPTIES: &str = "TheoreticalEmpties";
/// The moves of a position, each with its value: `G8:+18; H1:+12`.
pub const MOVE_SCORES: &str = "MoveScores";

pub const RESULT: &str = "Result";
pub const WINNER: &str = "Winner";
pub const GAME: &str = "Game";
pub const FEN: &str = "FEN";
pub const SET_UP: &str = "SetUp";

/// The ways to write "not known".
pub const UNKNOWN: [&str; 3] = ["", "?", "????.??.??"];

pub fn is_unknown(value: &str) -> bool {
    UNKNOWN.contains(&value)
}

/// The tags that kifu or other programs look for in just this spelling.
const USUAL_NAMES: [&str; 30] = [
    EVENT,
    SITE,
    DATE,
    UTC_DATE,
    TIME,
    ROUND,
    WHITE,
    BLACK,
    PLAYER,
    WHITE_ELO,
    BLACK_ELO,
    TIME_CONTROL,
    TERMINATION,
    OPENING,
    ECO,
    KOMI,
    MARGIN,
    THEORETICAL_SCORE,
    THEORETICAL_EMPTIES,
    MOVE_SCORES,
    RESULT,
    WINNER,
    GAME,
    FEN,
    SET_UP,
    VARIANT,
    EVENT_DATE,
    "UTCTime",
    "Annotator",
    "PlyCount",
];

/// Returns the usual spelling of a name that was given in any case, if it has one.
pub fn usual_spelling(name: &str) -> Option<&'static str> {
    USUAL_NAMES.into_iter().find(|usual| usual.eq_ignore_ascii_case(name))
}

/// Says whether a name is one of these, which have only lower-case letters. Its own case and punctuation do not matter.
pub fn is_among(name: &str, plain_names: &[&str]) -> bool {
    let letters = name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
    plain_names.iter().any(|plain| plain.bytes().eq(letters.clone()))
}
