//! A quick scan that finds where an object ends, and whether it is a record, without parsing it.

use crate::formats::End;
use crate::text::{find_any, line_at};

/// The keys that make an object a record, if their value is a string or a list.
const MOVES_KEYS: [&[u8]; 6] = [b"moves", b"pgn", b"transcript", b"movetext", b"game_moves", b"kifu"];

/// The keys under which a record may keep its own moves, one object deeper.
const OWN_PARTS: [&[u8]; 2] = [b"position", b"game"];

/// The start of a value is looked for within this many bytes after its key. A framer may look a little further.
const VALUE_WITHIN: usize = 60;
/// The bracket that opens a list of games is looked for within this many bytes after its key.
const BRACKET_WITHIN: usize = 8;

/// The kind of an object, and its length unless it has to be entered.
pub enum Extent {
    /// The object has moves, or is so damaged that it may have had.
    Record {
        len: usize,
    },
    WithoutMoves {
        len: usize,
    },
    /// The object holds records.
    Wrapper,
}

/// Says whether the text after a quote is a key for moves, followed by the start of a string or a list.
pub fn is_moves_key(text: &[u8]) -> bool {
    matches!(value_of_moves_key(text), Some([b'[' | b'"', ..]))
}

fn value_of_moves_key(text: &[u8]) -> Option<&[u8]> {
    let opens_with = |key: &[u8]| text.get(..key.len()).is_some_and(|start| start.eq_ignore_ascii_case(key));
    let key = MOVES_KEYS.iter().find(|key| opens_with(key))?;
    let after_quote = text[key.len()..].strip_prefix(b"\"")?;
    let after_colon = after_quote.trim_ascii_start().strip_prefix(b":")?;
    Some(after_colon.trim_ascii_start())
}

/// Returns the offset just past the string that opens at `at`. A line break ends a string too.
pub fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += 1 + find_any(bytes.get(at + 1..)?, *b"\"\\\n\r")?;
        if bytes[at] != b'\\' {
            let is_quote = bytes[at] == b'"';
            return Some(at + usize::from(is_quote));
        }
        // Only these two escapes could be mistaken for the end of the string, or for another escape.
        let must_skip = matches!(bytes.get(at + 1)?, b'"' | b'\\');
        at += usize::from(must_skip);
    }
}

/// Scans the object that opens `bytes`. Returns `None` if it takes more bytes to tell.
pub fn scan_object(bytes: &[u8], end: End) -> Option<Extent> {
    let mut at = 0;
    let mut depth = 0usize;
    let mut has_moves = false;
    let mut is_in_own_part = false;
    loop {
        at += find_any(&bytes[at..], *b"{}\"\n\r")?;
        match bytes[at] {
            b'{' => depth += 1,
            b'}' if depth > 1 => depth -= 1,
            b'}' if has_moves => return Some(Extent::Record { len: at + 1 }),
            b'}' => return Some(Extent::WithoutMoves { len: at + 1 }),
            b'"' => {
                let next = string_end(bytes, at)?;
                if !has_moves {
                    end.sees_or_is_capped(bytes, next)?;
                    has_moves = is_moves_key(&bytes[at + 1..bytes.len().min(next + VALUE_WITHIN)]);
                    let is_wrapper = if depth == 1 {
                        is_in_own_part = names_own_part(&bytes[at..next]);
                        is_games_key(bytes, at, next)
                    } else {
                        // Moves that lie deeper than a record keeps its own belong to a record within this object.
                        has_moves && !(is_in_own_part && depth == 2)
                    };
                    if is_wrapper {
                        return Some(Extent::Wrapper);
                    }
                }
                at = next - 1;
            }
            _ => {
                // A line that opens with a brace begins the next record, whether or not this one was closed.
                let next_line = line_at(bytes, at).next;
                if *bytes.get(next_line)? == b'{' && !awaits_list_item(&bytes[..at]) {
                    return Some(Extent::Record { len: next_line });
                }
            }
        }
        at += 1;
    }
}

/// Says whether a string, with its quotes, is a key under which a record keeps a part of itself.
#[inline]
fn names_own_part(quoted: &[u8]) -> bool {
    match quoted {
        b"\"tags\"" => true,
        [_, key @ .., _] => OWN_PARTS.contains(&key),
        _ => false,
    }
}

/// Says whether the string at `start..end` is the object's first key, is `games`, and has a list.
///
/// That tells a wrapper even if the list is empty, as it is in the export of a month with no games.
#[inline]
fn is_games_key(object: &[u8], start: usize, end: usize) -> bool {
    object[start..end] == *b"\"games\""
        && object[..start].trim_ascii() == b"{"
        && object[end..].iter().take(BRACKET_WITHIN).any(|&byte| byte == b'[')
}

/// Says whether a text stops in a list of objects, at a place where the next item is due.
fn awaits_list_item(text: &[u8]) -> bool {
    matches!(text.trim_ascii_end(), [.., b'['] | [.., b'}', b','])
}
