//! The keys that show what an object is before it is parsed. Case does not matter in any of them.

use crate::formats::syntax::field_names::Field;
use crate::model::tag;

/// The keys that make an object a game, if their value is a string or a list.
const MOVES: [&[u8]; 10] = [
    b"moves",
    b"pgn",
    b"transcript",
    b"movetext",
    b"game_moves",
    b"kifu",
    b"movelist",
    b"move_list",
    b"moves_san",
    b"moves_uci",
];

/// A key with one of these words in it holds moves that were not played, or only the first of those that were.
const SIDE_LINES: [&str; 11] =
    ["opening", "book", "engine", "stockfish", "analysis", "eval", "best", "pv", "variation", "line", "eco"];

/// The most bytes of a key that are searched for those words.
const LONGEST_SIDE_LINE_KEY: usize = 100;

/// Says whether a key, given without its quotes, is one of those that make an object a game.
#[inline]
pub fn names_moves(key: &[u8]) -> bool {
    MOVES.iter().any(|known| known.eq_ignore_ascii_case(key))
}

/// Says whether a key is that of a list of games. Such a list holds records even if none of them has moves.
#[inline]
pub fn names_games(key: &[u8]) -> bool {
    key.eq_ignore_ascii_case(b"games")
}

/// Says whether a key is that of an opening, an engine's line or the like: `opening`, `bestLine`, `engine_pvs`.
pub fn names_side_line(key: &[u8]) -> bool {
    // This is asked once for each item of a list, so only the start of a long key is looked at.
    let key = &key[..key.len().min(LONGEST_SIDE_LINE_KEY)];
    // A title such as `English Opening` names a game of its own.
    let is_title = key.first().is_some_and(u8::is_ascii_uppercase) && key.contains(&b' ');
    if is_title || key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"main")) {
        return false;
    }
    let words = key.chunk_by(|before, after| before.is_ascii_alphabetic() && after.is_ascii_lowercase());
    words.map(<[u8]>::to_ascii_lowercase).any(|word| {
        let singular = word.strip_suffix(b"s").unwrap_or(&word);
        SIDE_LINES.iter().any(|known| known.as_bytes() == word || known.as_bytes() == singular)
    })
}

/// Says whether a key is one that only a single game would have, such as a player or a winner.
pub fn names_part_of_game(key: &[u8]) -> bool {
    let field = Field::named(key);
    matches!(field, Field::Tag(tag::WHITE | tag::BLACK) | Field::Winner)
        || key.eq_ignore_ascii_case(b"players")
}

/// Says whether a key is that of the game itself, so that any moves beside it are only a part of its record.
pub fn names_the_game(key: &[u8]) -> bool {
    key.eq_ignore_ascii_case(b"game") || key.eq_ignore_ascii_case(b"record")
}

/// Says whether a key is data, such as `Ruy Lopez` or `2020`, and not a programmer's word, such as `nextPage`.
pub fn is_label(key: &[u8]) -> bool {
    const PLAIN_WORDS: [&[u8]; 6] = [b"game", b"games", b"record", b"records", b"data", b"items"];
    let is_word = key.first().is_none_or(|&first| first.is_ascii_lowercase() || first == b'_')
        && key.iter().all(|&byte| byte.is_ascii_alphabetic() || b"_-".contains(&byte));
    !is_word && !PLAIN_WORDS.iter().any(|word| word.eq_ignore_ascii_case(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_line_is_told_by_a_whole_word_of_its_key() {
        for key in ["opening", "Openings", "bestLine", "engine_pvs", "evals"] {
            assert!(names_side_line(key.as_bytes()), "{key}");
        }
        for key in ["data", "online", "notebook", "pvp", "game", "mainLine"] {
            assert!(!names_side_line(key.as_bytes()), "{key}");
        }
    }

    #[test]
    fn only_the_start_of_a_long_key_is_searched() {
        let filling = "word_".repeat(LONGEST_SIDE_LINE_KEY);
        assert!(names_side_line(format!("opening_{filling}").as_bytes()));
        assert!(!names_side_line(format!("{filling}opening").as_bytes()));
    }
}
