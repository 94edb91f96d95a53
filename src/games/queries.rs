//! Questions about a game that is known only at run time, or about all the games.

use super::kind::GameKind;
use super::notate::{Language, Notate, StartText};
use super::rules::{Players, Rules};
use crate::games::with_game;
use crate::model::{Ending, Span, Text, View};

/// See [`Notate::likeness`].
pub fn likeness(game: GameKind, word: &[u8]) -> u32 {
    with_game!(game, G => G::likeness(word))
}

pub fn players(game: GameKind) -> Players {
    with_game!(game, G => G::PLAYERS)
}

/// The fewest moves that any game reads in `word`, if any game reads it at all.
pub fn fewest_moves(word: &[u8]) -> Option<usize> {
    let mut fewest = None;
    for &game in GameKind::STANDARD.iter().filter(|&&game| likeness(game, word) > 0) {
        let moves = with_game!(game, G => G::moves_in(word).count());
        fewest = Some(moves.min(fewest.unwrap_or(moves)));
        if moves == 1 {
            break;
        }
    }
    fewest
}

/// Whether any game reads `word` as moves.
pub fn is_moves(word: &[u8]) -> bool {
    GameKind::STANDARD.iter().any(|&game| likeness(game, word) > 0)
}

/// The start position that opens a transcript, and its game.
pub fn read_start(text: &[u8]) -> Option<(GameKind, StartText<'_>)> {
    GameKind::STANDARD.iter().find_map(|&game| Some((game, with_game!(game, G => G::read_start(text))?)))
}

/// See [`Notate::is_position`].
pub fn is_position(game: GameKind, text: &[u8]) -> bool {
    with_game!(game, G => G::is_position(text))
}

/// The highest score that one of two sides can have in any game.
pub fn max_side_score() -> u8 {
    GameKind::ALL.iter().map(|&game| with_game!(game, G => G::MAX_SIDE_SCORE)).max().unwrap_or(0)
}

/// The endings of all the games, each once, and then [`Ending::UNFINISHED`].
pub fn all_endings() -> Vec<Ending> {
    let mut all = Vec::new();
    for &ending in GameKind::ALL.iter().flat_map(|&game| with_game!(game, G => G::endings(game))) {
        all.extend(Some(ending).filter(|ending| !all.contains(ending)));
    }
    all.push(Ending::UNFINISHED);
    all
}

/// The languages of all the games.
pub fn languages() -> impl Iterator<Item = &'static Language> {
    GameKind::STANDARD.iter().flat_map(|&game| with_game!(game, G => G::LANGUAGES))
}

/// The game that a record names: its variant, if kifu has that as a game of its own, or else its game.
#[inline]
pub fn named_game(view: View) -> Option<GameKind> {
    let named =
        |given: Option<(Text, Span)>| given.and_then(|(name, _)| GameKind::from_name(&view.string(name)));
    let game = named(view.parsed.game);
    let is_of_game =
        |variant: &GameKind| variant.is_variant() && game.is_none_or(|game| game.base() == variant.base());
    named(view.parsed.variant).filter(is_of_game).or(game)
}
