//! A list of two players, in which the first mover is first unless an item names its side.

use super::document::{Document, unquoted};
use super::entries::Entry;
use super::likely_game::LikelyGame;
use crate::formats::syntax::field_names::Field;
use crate::games::players;
use crate::model::{Code, ParsedRecord, Side};

const LIST: &str = "players.";

/// The keys under which a player may name a side.
const SIDE_KEYS: [&str; 3] = ["color", "colour", "side"];

/// The key of an entry in the list, such as `players.0.name`, in its parts.
struct PlayerKey<'a> {
    index: usize,
    /// The path within the player. It is empty if the player is just a name.
    path: &'a str,
}

impl PlayerKey<'_> {
    fn parse(key: &str) -> Option<PlayerKey<'_>> {
        let (list, rest) = key.split_at_checked(LIST.len())?;
        if !list.eq_ignore_ascii_case(LIST) {
            return None;
        }
        let (index, path) = rest.split_once('.').unwrap_or((rest, ""));
        Some(PlayerKey { index: index.parse().ok()?, path })
    }
}

/// Says whether a flattened key is that of an entry in a list of players.
#[inline]
pub fn is_in_list(key: &str) -> bool {
    PlayerKey::parse(key).is_some()
}

/// Returns the sides of the first and second player, if there are no others. The moves must be in the record.
pub fn sides(document: &Document, entries: &[&Entry], record: &mut ParsedRecord) -> Option<[Side; 2]> {
    let last_index =
        entries.iter().filter_map(|entry| PlayerKey::parse(&entry.key)).map(|key| key.index).max()?;
    if last_index > 1 {
        return None;
    }
    if let Some(first) = entries.iter().find_map(|entry| first_side_by(entry)) {
        return Some([first, first.other()]);
    }
    let likely = LikelyGame::of(record.view(document.source));
    if likely.is_tied {
        let message = "the moves fit more than one game, so these players get no sides, and are kept as tags";
        record.fault(Code::OddTag, message, document.span(entries[0].json));
        return None;
    }
    players(likely.game).sides()
}

/// Returns the side of the first player, if this entry names the side of either.
fn first_side_by(entry: &Entry) -> Option<Side> {
    let key = PlayerKey::parse(&entry.key)?;
    if !SIDE_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key.path)) {
        return None;
    }
    let side = match unquoted(entry.json).to_ascii_lowercase().as_str() {
        "white" | "w" => Side::White,
        "black" | "b" => Side::Black,
        _ => return None,
    };
    Some(if key.index == 0 { side } else { side.other() })
}

/// Returns the meaning of an entry in the list: a side's name, its rating, or neither.
pub fn field(key: &str, sides: [Side; 2]) -> Field {
    let Some(key) = PlayerKey::parse(key) else { return Field::Other };
    // A field is known by its ASCII letters alone, so a path in another script would pass for the bare side.
    if !key.path.is_ascii() {
        return Field::Other;
    }
    let side = sides[key.index.min(1)];
    match Field::named(format!("{}{}", side.name(), key.path).as_bytes()) {
        field @ Field::Tag(_) => field,
        _ => Field::Other,
    }
}
