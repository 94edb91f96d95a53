//! The replay buffers of every game, and the choice among the games for each record.

use super::place::Place;
use super::replay_buffers::ReplayBuffers;
use super::source::{GameChoice, Source};
use crate::games::{BATCH, Family, Game, GameKind, Passes, PerGame, named_game, with_game};
use crate::model::{ParsedRecord, Strictness, View};
use crate::replay::GameFit;

/// A record with this many legal moves is not tried as another game.
const CERTAIN_MOVES: usize = 6;
/// With this lead in likeness, a record is taken as another game's with no warning.
const CLEAR_LEAD: usize = 4;

struct BuffersOf;

impl Family for BuffersOf {
    type Of<G: Game> = ReplayBuffers<G>;
}

pub struct AllBuffers {
    per_game: PerGame<BuffersOf>,
    strictness: Strictness,
}

impl AllBuffers {
    pub fn new(strictness: Strictness) -> AllBuffers {
        AllBuffers { per_game: PerGame::default(), strictness }
    }

    /// Returns the buffers of `game`, whose type must be `G`.
    #[inline]
    pub fn of<G: Game>(&mut self, game: GameKind) -> &mut ReplayBuffers<G> {
        self.per_game.get_or_insert_with::<G>(game, || ReplayBuffers::new(game, self.strictness))
    }

    /// Forgets the records before.
    pub fn restart(&mut self) {
        for &game in GameKind::ALL {
            with_game!(game, G => self.restart_game::<G>(game));
        }
    }

    fn restart_game<G: Game>(&mut self, game: GameKind) {
        if let Some(buffers) = self.per_game.get_mut::<G>(game) {
            buffers.restart();
        }
    }

    /// Offers `game` several runs of moves at once, and returns the passes of each that it has replayed.
    #[inline]
    pub fn replay_batch(&mut self, game: GameKind, runs: &[&[u8]; BATCH]) -> [Option<Passes>; BATCH] {
        with_game!(game, G => self.of::<G>(game).replay_batch(runs))
    }

    /// Replays a record, and returns the game whose buffers hold the result.
    pub fn replay(&mut self, record: &mut ParsedRecord, place: &Place) -> GameKind {
        let games = GamesToTry::of(record.view(place.text), place.source);
        let first = games.first;
        let is_valid = with_game!(first, G => self.of::<G>(first).replay_in_any_language(record, place));
        if is_valid { first } else { self.reconsider(record.view(place.text), place, &games) }
    }

    /// Tries a record that has failed as its first game as the other games, and as a split or joined record.
    /// Returns the game whose buffers hold the result.
    #[cold]
    fn reconsider(&mut self, view: View, place: &Place, games: &GamesToTry) -> GameKind {
        let failure = with_game!(games.first, G => GameFit::of(view, &self.of::<G>(games.first).replay));
        let alternative = self.best_alternative(view, games, failure);
        let is_certain =
            alternative.is_some_and(|other| other.fit.is_valid && is_clear_lead(other.fit, failure));
        if !is_certain
            && place.source.has_loose_boundaries()
            && let Some(game) = self.find_split(view, place.number)
        {
            return game;
        }
        let game = alternative.map_or(games.first, |other| other.game);
        with_game!(game, G => self.of::<G>(game).settle(view, place));
        if !is_certain {
            with_game!(game, G => self.of::<G>(game).warn_of_guess(view, games.first));
        }
        game
    }

    /// Returns the game that a record fits best, among those that it fits better than the one it failed as.
    fn best_alternative(&mut self, view: View, games: &GamesToTry, failure: GameFit) -> Option<Alternative> {
        if failure.legal_moves >= CERTAIN_MOVES {
            return None;
        }
        let mut best: Option<Alternative> = None;
        for &game in games.alternatives {
            if game == games.first {
                continue;
            }
            let fit = with_game!(game, G => self.of::<G>(game).try_record(view));
            if is_better(fit, failure) && best.is_none_or(|best| fit.score() >= best.fit.score()) {
                best = Some(Alternative { game, fit });
            }
        }
        best
    }

    /// Returns the game in which a record goes on from the one before, if there is one.
    fn find_split(&mut self, view: View, number: u64) -> Option<GameKind> {
        for &game in GameKind::ALL {
            let is_split = with_game!(game, G => self.of::<G>(game).take_as_split(view, number));
            if is_split {
                return Some(game);
            }
        }
        None
    }
}

struct GamesToTry {
    first: GameKind,
    /// These are tried if the record fails as the first game, which may be among them.
    alternatives: &'static [GameKind],
}

impl GamesToTry {
    /// Puts first the game that the user or the record names, or else the file's game.
    #[inline]
    fn of(view: View, source: &Source) -> GamesToTry {
        let named = named_game(view).filter(|&named| !named.is_variant() || source.format.holds(named));
        let only = |game| GamesToTry { first: game, alternatives: &[] };
        match (source.game_choice, named) {
            // Among chess and its variants, `--game` decides only for the records that name no variant.
            (GameChoice::Forced, Some(named)) if named.is_variant() && named.base() == source.game.base() => {
                only(named)
            }
            (GameChoice::Forced, _) if view.parsed.variant.is_some() => only(source.game.base()),
            (GameChoice::Forced, _) => only(source.game),
            (GameChoice::Detected, Some(named)) => only(named),
            (GameChoice::Detected, None) => {
                GamesToTry { first: source.game, alternatives: source.format.games }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Alternative {
    game: GameKind,
    fit: GameFit,
}

fn is_better(fit: GameFit, failure: GameFit) -> bool {
    let looks_more_like_it = fit.likeness > failure.likeness && !failure.is_unsupported;
    fit.score() > failure.score() && (fit.is_valid || looks_more_like_it)
}

fn is_clear_lead(fit: GameFit, failure: GameFit) -> bool {
    fit.likeness >= failure.likeness + CLEAR_LEAD || fit.legal_moves >= failure.legal_moves + CERTAIN_MOVES
}
