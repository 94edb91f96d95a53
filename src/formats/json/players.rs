//! A list of two players, in which the first mover is first unless the record shows their sides.

use super::document::{Document, unquoted};
use super::entries::Entry;
use super::likely_game::LikelyGame;
use crate::formats::syntax::field_names::{Field, is_id};
use crate::games::players;
use crate::model::{Code, ParsedRecord, Side, View, tag};

const LIST: &str = "players.";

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

    /// Returns the meaning of the key for a player of this side.
    fn field(&self, side: Side) -> Field {
        match Field::named(format!("{}{}", side.name(), self.path).as_bytes()) {
            field @ Field::Tag(_) => field,
            _ => Field::Other,
        }
    }

    fn is_name_or_id(&self) -> bool {
        self.field(Side::White) == Field::Tag(tag::WHITE)
    }

    fn is_id(&self) -> bool {
        is_id(format!("{LIST}{}", self.path).as_bytes())
    }

    /// Returns the side that the first player has if this one has `side`.
    fn first_side_if_on(&self, side: Side) -> Side {
        if self.index == 0 { side } else { side.other() }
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
    let view = record.view(document.source);
    let mut firsts: Vec<Side> = entries.iter().filter_map(|entry| first_side_by(entry)).collect();
    firsts.extend(
        [Side::White, Side::Black]
            .into_iter()
            .filter_map(|side| first_side_by_tag(document, entries, view, side)),
    );
    if let Some(&first) = firsts.first() {
        if firsts.iter().all(|&other| other == first) {
            return Some([first, first.other()]);
        }
        let message =
            "the sides of these players contradict each other, so they get none, and are kept as tags";
        record.fault(Code::OddTag, message, document.span(entries[0].json));
        return None;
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
    let name = key.path.to_ascii_lowercase().replace(['_', '-'], "");
    let value = unquoted(entry.json).to_ascii_lowercase();
    let side = match (name.as_str(), value.as_str()) {
        ("color" | "colour" | "side", "white" | "w") => Side::White,
        ("color" | "colour" | "side", "black" | "b") => Side::Black,
        ("iswhite" | "white", "true" | "1") | ("isblack" | "black", "false" | "0") => Side::White,
        ("iswhite" | "white", "false" | "0") | ("isblack" | "black", "true" | "1") => Side::Black,
        _ => return None,
    };
    Some(key.first_side_if_on(side))
}

/// Returns the side of the first player, if the record's tag for `side` names just one of the two.
fn first_side_by_tag(document: &Document, entries: &[&Entry], view: View, side: Side) -> Option<Side> {
    let name = view.known_tag(side.title())?;
    let mut firsts = entries.iter().filter_map(|entry| {
        let key = PlayerKey::parse(&entry.key)?;
        let is_named = key.is_name_or_id() && document.text(entry.json).ok()?.eq_ignore_ascii_case(&name);
        is_named.then(|| key.first_side_if_on(side))
    });
    let first = firsts.next()?;
    firsts.all(|other| other == first).then_some(first)
}

/// Returns the meaning of each entry in the list: a side's name, its rating, or neither.
pub fn fields(entries: &[&Entry], sides: [Side; 2]) -> Vec<Field> {
    let keys = || entries.iter().map(|entry| PlayerKey::parse(&entry.key));
    let has_name = [0, 1]
        .map(|index| keys().flatten().any(|key| key.index == index && key.is_name_or_id() && !key.is_id()));
    let field = |key: PlayerKey| {
        // An id stands in for a name only if there is none.
        let is_spare_id = key.is_id() && has_name[key.index];
        if is_spare_id { Field::Other } else { key.field(sides[key.index]) }
    };
    keys().map(|key| key.map_or(Field::Other, field)).collect()
}
