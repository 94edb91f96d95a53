//! Each game's reusable buffers, and the choice of game for a record that fails as its file's.

use crate::formats::Boundaries;
use crate::games::{BATCH, Family, Game, GameKind, Line, Passes, PerGame, with_game};
use crate::model::{Code, Span, Strictness, View};
use crate::read::Source;
use crate::replay::{GameFit, Replay, continues, find_join};

pub struct ReplayBuffers<G: Game> {
    pub replay: Replay<G>,
    pub lanes: [Line<G>; BATCH],
    /// The number of the last record that was left unfinished, and its end.
    unfinished: Option<(u64, G::Position)>,
}

impl<G: Game> ReplayBuffers<G> {
    fn new(game: GameKind) -> ReplayBuffers<G> {
        let lanes = std::array::from_fn(|_| Line::from_usual_start(game));
        ReplayBuffers { replay: Replay::new(game), lanes, unfinished: None }
    }

    #[inline]
    pub fn replay(&mut self, view: View, number: u64, strictness: Strictness) {
        self.replay.replay(view, strictness);
        self.conclude(view, number);
    }

    /// Takes the line of a lane that [`Shortcuts::replay_batch`](crate::games::Shortcuts::replay_batch) has filled.
    #[inline]
    pub fn adopt(&mut self, lane: usize, passes: Passes, view: View, number: u64) {
        self.replay.adopt(&mut self.lanes[lane], passes);
        self.conclude(view, number);
    }

    #[inline]
    fn conclude(&mut self, view: View, number: u64) {
        self.replay.conclude(view);
        if !self.replay.ending.is_finished() && self.replay.is_valid() {
            self.unfinished = Some((number, self.replay.line.end));
        }
    }

    fn fit(&mut self, view: View, strictness: Strictness) -> GameFit {
        self.replay.replay(view, strictness);
        self.replay.conclude(view);
        GameFit::of(view, &self.replay)
    }

    /// Makes the record a `split-record` error, if it goes on from the one before.
    fn take_as_split(&mut self, view: View, number: u64) -> bool {
        let before = self.unfinished.filter(|&(last, _)| last + 1 == number);
        let Some(end) = before.and_then(|(_, end)| continues::<G>(view, end)) else { return false };
        self.unfinished = Some((number, end));
        let span = view.parsed.tokens.first().map_or(Span::default(), |token| view.span(token));
        let message =
            format!("this goes on from record {}: a stray break has split one game in two", number - 1);
        self.replay = Replay::new(self.replay.game());
        self.replay.faults.push(Code::SplitRecord.because(message).at(span).on_ply(1));
        true
    }

    fn look_for_join(&mut self, view: View) {
        if let Some(fault) = find_join(view, &self.replay) {
            self.replay.faults.error = Some(fault);
        }
    }
}

struct BuffersOf;

impl Family for BuffersOf {
    type Of<G: Game> = ReplayBuffers<G>;
}

#[derive(Default)]
pub struct AllBuffers(PerGame<BuffersOf>);

impl AllBuffers {
    /// A record with this many legal moves is not tried as another game.
    const CERTAIN_MOVES: usize = 6;
    /// The lead in likeness at which a record is taken as another game's with no warning.
    const CLEAR_LEAD: usize = 4;

    #[inline]
    pub fn of<G: Game>(&mut self, game: GameKind) -> &mut ReplayBuffers<G> {
        self.0.get_or_insert_with::<G>(game, || ReplayBuffers::new(game))
    }

    /// Forgets the records before.
    pub fn restart(&mut self) {
        for &game in GameKind::ALL {
            with_game!(game, G => self.restart_game::<G>(game));
        }
    }

    fn restart_game<G: Game>(&mut self, game: GameKind) {
        if let Some(buffers) = self.0.get_mut::<G>(game) {
            buffers.unfinished = None;
        }
    }

    /// Tries a record that has failed as the game `first` as the other games, and as a split or joined record.
    /// Returns the game whose buffers hold the result.
    #[cold]
    pub fn reconsider(
        &mut self,
        first: GameKind,
        view: View,
        number: u64,
        source: &Source,
        alternatives: &[GameKind],
        strictness: Strictness,
    ) -> GameKind {
        let (own, is_unsupported) = with_game!(first, G => {
            let replay = &self.of::<G>(first).replay;
            (GameFit::of(view, replay), replay.faults.error.as_ref().is_some_and(|error| error.code == Code::Unsupported))
        });
        let mut alternative = None;
        if own.legal_moves < AllBuffers::CERTAIN_MOVES {
            let others = alternatives.iter().filter(|&&game| game != first);
            let fits =
                others.map(|&game| (game, with_game!(game, R => self.of::<R>(game).fit(view, strictness))));
            let better = fits.filter(|(_, fit)| {
                fit.score() > own.score()
                    && (fit.is_valid || (fit.likeness > own.likeness && !is_unsupported))
            });
            let is_clear = |fit: GameFit| {
                fit.likeness >= own.likeness + AllBuffers::CLEAR_LEAD
                    || fit.legal_moves >= own.legal_moves + AllBuffers::CERTAIN_MOVES
            };
            alternative =
                better.max_by_key(|(_, fit)| fit.score()).map(|(game, fit)| (game, fit, is_clear(fit)));
        }
        let is_settled = alternative.is_some_and(|(_, fit, is_clear)| fit.is_valid && is_clear);
        if source.format.boundaries == Boundaries::Whitespace && !is_settled {
            for &game in GameKind::ALL {
                if with_game!(game, R => self.of::<R>(game).take_as_split(view, number)) {
                    return game;
                }
            }
        }
        let game = alternative.map_or(first, |(game, ..)| game);
        with_game!(game, R => {
            let buffers = self.of::<R>(game);
            if buffers.replay.is_valid() {
                buffers.unfinished = Some((number, buffers.replay.line.end));
            } else if source.format.boundaries == Boundaries::Whitespace {
                buffers.look_for_join(view);
            }
            if buffers.replay.is_valid() && !is_settled {
                let message = format!("this is not legal in {}, the file's game, so it is read as {}", first.title(), game.title());
                let span = view.parsed.tokens.first().map_or(Span::default(), |token| view.span(token));
                buffers.replay.faults.push(Code::GuessedGame.because(message).at(span));
            }
        });
        game
    }
}
