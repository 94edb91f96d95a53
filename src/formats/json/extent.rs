//! A quick scan that finds where an object ends, and whether it is a record, without parsing it.

use super::marks::{Key, Mark, Marks, own_key};
use super::nesting::{Games, Nesting};
use super::{keys, wrapper};
use crate::formats::End;

/// Each record that kifu writes opens with this.
const OUR_OPENING: &[u8] = b"{\"game\":\"";

/// An object with a list of games in it is searched this far for moves of its own, which would make them a part of it.
const OWN_MOVES_WITHIN: usize = 1 << 20;
/// An object with more than this many others inside one another is not entered, because each would be scanned anew.
const DEEPEST_WRAPPER: usize = 1024;

/// The kind of an object, and its length unless it has to be entered.
pub enum Extent {
    /// The object has moves, or is so damaged that it may have had.
    Record { len: usize },
    /// The object has its moves in one object within it, under the key at the offset `moves_at`.
    AroundRecord { len: usize, moves_at: usize },
    /// The object has no moves, but has players or a winner.
    GameWithoutMoves { len: usize },
    /// The object has nothing of a game.
    Other { len: usize },
    /// The object holds records.
    Wrapper,
    /// The object holds records, each of which repeats its start or its variant.
    RepeatedWrapper,
    /// The object goes on past the limit on a record, and has shown no game. Its games or its moves may lie further on.
    Unended,
}

/// Scans the object that opens `bytes`. Returns `None` if it takes more bytes to tell, or if a record has no end in them.
pub fn scan_object(bytes: &[u8], end: End) -> Option<Extent> {
    // Nearly every record has its own moves before any others, and then nothing else in it matters.
    let mut marks = Marks::of(bytes);
    while let Some(mark) = marks.next() {
        match mark {
            Mark::Open { .. } | Mark::Close => {}
            Mark::End { .. } | Mark::Broken { .. } => break,
            Mark::String { start, end: next } => {
                end.sees_or_is_capped(bytes, next)?;
                let Some(key) = Key::at(bytes, start, next) else { continue };
                if key.has_moves() && marks.depth == 1 {
                    return marks.finish().map(|len| Extent::Record { len });
                } else if key.has_moves() || key.has_games() {
                    break;
                }
            }
        }
    }
    scan_nested_objects(bytes, end)
}

/// Does as [`scan_object`], for an object that may have moves in the objects within it.
fn scan_nested_objects(bytes: &[u8], end: End) -> Option<Extent> {
    let mut marks = Marks::of(bytes);
    let mut contents = Contents::default();
    let mut depth_of_game = None;
    while let Some(mark) = marks.next() {
        match mark {
            // Nothing in a game matters after its moves.
            Mark::Open { .. } | Mark::Close | Mark::String { .. }
                if depth_of_game.is_some_and(|depth| marks.depth >= depth) => {}
            Mark::Open { at } => {
                contents.nesting.open(!bytes[..at].trim_ascii_end().ends_with(b":"));
                contents.is_too_deep |= marks.depth > DEEPEST_WRAPPER;
            }
            Mark::Close => {
                depth_of_game = None;
                contents.nesting.close();
            }
            Mark::End { len } => return Some(contents.extent(bytes, len)),
            Mark::Broken { .. } if contents.is_wrapper() => return Some(Extent::Wrapper),
            Mark::Broken { len } => return Some(Extent::Record { len }),
            Mark::String { start, end: next } => {
                end.sees_or_is_capped(bytes, next)?;
                let Some(key) = Key::at(bytes, start, next) else { continue };
                contents.nesting.take_key(key.name);
                if key.has_moves() && marks.depth == 1 {
                    return marks.finish().map(|len| Extent::Record { len });
                } else if key.has_moves() {
                    contents.nesting.take_moves(start);
                    if start > OWN_MOVES_WITHIN && contents.is_wrapper() {
                        return Some(Extent::Wrapper);
                    }
                    depth_of_game = Some(marks.depth);
                } else if key.has_games() && marks.depth == 1 {
                    // The usual wrapper opens with its games, and need not be searched.
                    if bytes[..start].trim_ascii() == b"{" {
                        return Some(Extent::Wrapper);
                    }
                    contents.has_list_of_games = true;
                }
            }
        }
    }
    contents.unended_extent(bytes, end)
}

/// The findings of a scan in an object that has shown no moves of its own.
#[derive(Default)]
struct Contents<'a> {
    nesting: Nesting<'a>,
    has_list_of_games: bool,
    is_too_deep: bool,
}

impl Contents<'_> {
    /// Says whether the part of the object that was scanned makes it a wrapper, unless it has moves of its own.
    fn is_wrapper(&self) -> bool {
        !self.is_too_deep && (self.has_list_of_games || self.nesting.found().nested == Games::Many)
    }

    /// Returns the extent of an object that ends after `len` bytes.
    fn extent(&self, bytes: &[u8], len: usize) -> Extent {
        let found = self.nesting.found();
        let games = match found.nested {
            _ if self.is_wrapper() => Games::Many,
            // A game that lacks its moves is not replaced by its opening.
            Games::None if has_part_of_game(&bytes[..len]) => return Extent::GameWithoutMoves { len },
            Games::None => found.side_lines,
            games => games,
        };
        match games {
            Games::None => Extent::Other { len },
            Games::One { moves_at } => Extent::AroundRecord { len, moves_at },
            Games::Many if self.is_too_deep => Extent::Record { len },
            Games::Many if wrapper::refusal(&bytes[..len]).is_none() => Extent::Wrapper,
            Games::Many if wrapper::is_play_in_each_game(&bytes[..len]) => Extent::RepeatedWrapper,
            // The games would be replayed wrongly, so they are refused together.
            Games::Many => Extent::Record { len },
        }
    }

    /// Returns the extent of an object that does not end within `bytes`, if it is to be entered.
    fn unended_extent(&self, bytes: &[u8], end: End) -> Option<Extent> {
        if end == End::More || self.is_too_deep {
            return None;
        }
        if self.is_wrapper() {
            return Some(Extent::Wrapper);
        }
        let extent = match end {
            End::Cap if !bytes.starts_with(OUR_OPENING) => Extent::Unended,
            End::Cut | End::Eof if self.nesting.found().side_lines == Games::Many => Extent::Wrapper,
            _ => return None,
        };
        (!has_part_of_game(bytes)).then_some(extent)
    }
}

/// Says whether one of an object's own keys is one that only a single game would have.
fn has_part_of_game(object: &[u8]) -> bool {
    own_key(object, |key| keys::names_part_of_game(key.name)).is_some()
}
