//! The games that lie within an object, counted as its text is scanned.
//!
//! The outermost moves are the game. Any that lie deeper in the same object are a part of that game.

use super::keys;

/// Moves are looked for in this many objects inside one another.
const LEVELS: usize = 32;

/// The games in an object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Games {
    #[default]
    None,
    /// There is one, which is in no list. The key of its moves is at this offset.
    One { moves_at: usize },
    /// There are several, or they stand in a list.
    Many,
}

impl Games {
    fn and(self, other: Games) -> Games {
        match (self, other) {
            (Games::None, games) | (games, Games::None) => games,
            _ => Games::Many,
        }
    }

    fn or(self, other: Games) -> Games {
        if self == Games::None { other } else { self }
    }
}

/// An object that the scan is inside.
#[derive(Clone, Copy, Default)]
struct Level<'a> {
    is_list_item: bool,
    /// The last key so far, under which any object that opens next stands.
    key: &'a [u8],
    own: Games,
    /// The games in the objects within it, but for side lines.
    nested: Games,
    /// Those of the nested games that stand under a key such as `game`.
    named: Games,
    /// Whether one of the objects within it is in a list of games, or has several.
    has_collection: bool,
    /// The moves of openings, engines' lines and the like. They count only if there are no others.
    side_lines: Games,
}

impl Level<'_> {
    fn add(&mut self, inner: Level) {
        let as_placed = |games| if inner.is_list_item && games != Games::None { Games::Many } else { games };
        let games = as_placed(inner.own.or(inner.nested_games()));
        if games == Games::None {
            self.side_lines = self.side_lines.and(as_placed(inner.side_lines));
        } else if keys::names_side_line(self.key) {
            self.side_lines = self.side_lines.and(games);
        } else {
            self.nested = self.nested.and(games);
            self.has_collection |= games == Games::Many;
            if keys::names_the_game(self.key) {
                self.named = self.named.and(games);
            }
        }
    }

    /// Returns the games within it. One that is called the game outranks single others, such as a hint.
    fn nested_games(&self) -> Games {
        if self.has_collection { self.nested } else { self.named.or(self.nested) }
    }
}

/// The games that a scan has found below the outermost object's own keys.
#[derive(Clone, Copy)]
pub struct Found {
    pub nested: Games,
    pub side_lines: Games,
}

/// The objects around the place that a scan has reached. It begins inside the outermost.
#[derive(Default)]
pub struct Nesting<'a> {
    outermost: Level<'a>,
    inner: Vec<Level<'a>>,
    /// The number of open objects past [`LEVELS`].
    uncounted: usize,
}

impl<'a> Nesting<'a> {
    pub fn open(&mut self, is_list_item: bool) {
        if self.inner.len() < LEVELS {
            self.inner.push(Level { is_list_item, ..Level::default() });
        } else {
            self.uncounted += 1;
        }
    }

    pub fn close(&mut self) {
        if self.uncounted > 0 {
            self.uncounted -= 1;
        } else if let Some(closed) = self.inner.pop() {
            self.innermost().add(closed);
        }
    }

    pub fn take_key(&mut self, key: &'a [u8]) {
        self.innermost().key = key;
    }

    pub fn take_moves(&mut self, moves_at: usize) {
        self.innermost().own = Games::One { moves_at };
    }

    /// Returns what there would be if every open object ended here.
    pub fn found(&self) -> Found {
        let mut closed = Level::default();
        for mut level in self.inner.iter().rev().copied().chain([self.outermost]) {
            level.add(closed);
            closed = level;
        }
        Found { nested: closed.nested_games(), side_lines: closed.side_lines }
    }

    fn innermost(&mut self) -> &mut Level<'a> {
        self.inner.last_mut().unwrap_or(&mut self.outermost)
    }
}
