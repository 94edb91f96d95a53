//! Each game's reusable buffers, and the choice of game for a record that fails as its file's.

use std::any::Any;

use crate::diagnostic::{Code, Span};
use crate::formats::Seams;
use crate::games::{BATCH, Game, GameKind, Line, with_game};
use crate::input::Source;
use crate::record::{Strictness, View};
use crate::replay::{Played, Trial, continues, find_join};

pub struct Bench<G: Game> {
    pub played: Played<G>,
    pub lanes: [Line<G>; BATCH],
    /// The number of the last record that was left unfinished, and its end.
    unfinished: Option<(u64, G::Position)>,
}

impl<G: Game> Bench<G> {
    fn new() -> Bench<G> {
        Bench {
            played: Played::default(),
            lanes: std::array::from_fn(|_| Line::new(G::initial())),
            unfinished: None,
        }
    }

    #[inline]
    pub fn conclude(&mut self, view: View, number: u64) {
        self.played.conclude(view);
        if !self.played.ending.is_finished() && self.played.is_valid() {
            self.unfinished = Some((number, self.played.line.end));
        }
    }

    fn trial(&mut self, view: View, strictness: Strictness) -> Trial {
        self.played.replay(view, strictness);
        self.played.conclude(view);
        Trial::of(view, &self.played)
    }

    /// Makes the record a `split-record` error, if it goes on from the one before.
    fn take_as_split(&mut self, view: View, number: u64) -> bool {
        let before = self.unfinished.filter(|&(last, _)| last + 1 == number);
        let Some(end) = before.and_then(|(_, end)| continues::<G>(view, end)) else { return false };
        self.unfinished = Some((number, end));
        let span = view.record.tokens.first().map_or(Span::default(), |token| view.span(token));
        let message =
            format!("this goes on from record {}: a stray break has split one game in two", number - 1);
        self.played = Played::default();
        self.played.faults.push(Code::SplitRecord.because(message).at(span).on_ply(1));
        true
    }

    fn look_for_join(&mut self, view: View) {
        if let Some(fault) = find_join(view, &self.played) {
            self.played.faults.error = Some(fault);
        }
    }
}

/// A [`Bench`] for each game.
pub struct Benches(Vec<Box<dyn Any + Send>>);

impl Default for Benches {
    fn default() -> Benches {
        Benches(
            GameKind::ALL
                .iter()
                .map(|&game| with_game!(game, G => Box::new(Bench::<G>::new()) as Box<dyn Any + Send>))
                .collect(),
        )
    }
}

impl Benches {
    /// With this many legal moves, a record cannot be of another game.
    const PROOF: usize = 6;
    /// The lead in affinity that makes a record plainly another game's.
    const PLAIN: usize = 4;

    #[inline]
    pub fn of<G: Game>(&mut self) -> &mut Bench<G> {
        self.0[G::KIND as usize].downcast_mut().expect("the benches are in the order of the games")
    }

    /// Forgets the records before.
    pub fn restart(&mut self) {
        GameKind::ALL.iter().for_each(|&game| with_game!(game, G => self.of::<G>().unfinished = None));
    }

    /// Looks again at a record that has failed as `G`, and says on which game's bench it now lies.
    #[cold]
    pub fn reconsider<G: Game>(
        &mut self,
        view: View,
        number: u64,
        source: &Source,
        rivals: &[GameKind],
        strictness: Strictness,
    ) -> GameKind {
        let played = &self.of::<G>().played;
        let is_unsupported =
            played.faults.error.as_ref().is_some_and(|error| error.code == Code::Unsupported);
        let mut rival = None;
        if played.line.moves.len() < Benches::PROOF && !rivals.is_empty() {
            let own = Trial::of(view, played);
            let others = rivals.iter().filter(|&&game| game != G::KIND);
            let trials =
                others.map(|&game| (game, with_game!(game, R => self.of::<R>().trial(view, strictness))));
            let better = trials.filter(|(_, trial)| {
                trial.score() > own.score()
                    && (trial.is_valid || (trial.affinity > own.affinity && !is_unsupported))
            });
            let is_plain = |trial: Trial| {
                trial.affinity >= own.affinity + Benches::PLAIN
                    || trial.legal_moves >= own.legal_moves + Benches::PROOF
            };
            rival = better
                .max_by_key(|(_, trial)| trial.score())
                .map(|(game, trial)| (game, trial, is_plain(trial)));
        }
        let is_settled = rival.is_some_and(|(_, trial, is_plain)| trial.is_valid && is_plain);
        if source.format.seams == Seams::Loose && !is_settled {
            for &game in GameKind::ALL {
                if with_game!(game, R => self.of::<R>().take_as_split(view, number)) {
                    return game;
                }
            }
        }
        let game = rival.map_or(G::KIND, |(game, ..)| game);
        with_game!(game, R => {
            let bench = self.of::<R>();
            if bench.played.is_valid() {
                bench.unfinished = Some((number, bench.played.line.end));
            } else if source.format.seams == Seams::Loose {
                bench.look_for_join(view);
            }
            if bench.played.is_valid() && !is_settled {
                let message = format!("this is not legal in {}, the file's game, so it is read as {}", G::KIND.title(), game.title());
                let span = view.record.tokens.first().map_or(Span::default(), |token| view.span(token));
                bench.played.faults.push(Code::GuessedGame.because(message).at(span));
            }
        });
        game
    }
}
