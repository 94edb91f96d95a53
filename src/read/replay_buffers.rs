//! The buffers in which a reader replays the records of one game.

use super::place::Place;
use crate::games::{BATCH, Game, GameKind, Line, Passes};
use crate::model::{Code, ParsedRecord, Strictness, View};
use crate::replay::{GameFit, Replay, continues, find_join, first_token_span, guess_language, translate};

pub struct ReplayBuffers<G: Game> {
    /// The record that was replayed last.
    pub replay: Replay<G>,
    /// The lines of the last batch.
    lanes: [Line<G>; BATCH],
    strictness: Strictness,
    last_unfinished: Option<Unfinished<G>>,
}

/// A record that the next one may turn out to continue.
struct Unfinished<G: Game> {
    number: u64,
    end: G::Position,
}

impl<G: Game> ReplayBuffers<G> {
    pub fn new(game: GameKind, strictness: Strictness) -> ReplayBuffers<G> {
        let lanes = std::array::from_fn(|_| Line::from_usual_start(game));
        ReplayBuffers { replay: Replay::new(game), lanes, strictness, last_unfinished: None }
    }

    /// Forgets the records before.
    pub fn restart(&mut self) {
        self.last_unfinished = None;
    }

    /// Replays runs of moves at once, and returns the passes of each lane that the game has filled.
    #[inline]
    pub fn replay_batch(&mut self, runs: &[&[u8]; BATCH]) -> [Option<Passes>; BATCH] {
        G::replay_batch(runs, &mut self.lanes)
    }

    /// Makes the replay from a lane that [`ReplayBuffers::replay_batch`] has filled.
    #[inline]
    pub fn adopt(&mut self, lane: usize, passes: Passes, view: View, number: u64) {
        self.replay.adopt(&mut self.lanes[lane], passes);
        self.conclude(view, number);
    }

    /// Replays a record, and says whether it is valid. It is translated first if the user named a
    /// language, or afterwards if that alone makes it legal.
    #[inline]
    pub fn replay_in_any_language(&mut self, record: &mut ParsedRecord, place: &Place) -> bool {
        let named_language = place.source.language;
        if let Some(language) = named_language {
            translate::<G>(record, place.text, language);
        }
        self.replay_as_written(record.view(place.text), place.number);
        if !self.replay.is_valid()
            && named_language.is_none()
            && let Some(translated) = guess_language::<G>(self.replay.game(), record.view(place.text))
        {
            *record = translated;
            self.replay_as_written(record.view(place.text), place.number);
        }
        self.replay.is_valid()
    }

    #[inline]
    fn replay_as_written(&mut self, view: View, number: u64) {
        self.replay.replay(view, self.strictness);
        self.conclude(view, number);
    }

    #[inline]
    fn conclude(&mut self, view: View, number: u64) {
        self.replay.conclude(view);
        if !self.replay.ending.is_finished() && self.replay.is_valid() {
            self.remember_end(number);
        }
    }

    #[inline]
    fn remember_end(&mut self, number: u64) {
        self.last_unfinished = Some(Unfinished { number, end: self.replay.line.end });
    }

    /// Replays a record that failed as another game, and says how well it fits this one.
    pub fn try_record(&mut self, view: View) -> GameFit {
        self.replay.replay(view, self.strictness);
        self.replay.conclude(view);
        GameFit::of(view, &self.replay)
    }

    /// Gives a record the error `split-record` if it goes on from the one before, and says whether it does.
    pub fn take_as_split(&mut self, view: View, number: u64) -> bool {
        let Some(previous) = &self.last_unfinished else { return false };
        if previous.number + 1 != number {
            return false;
        }
        let Some(end) = continues::<G>(view, previous.end) else { return false };
        let message =
            format!("this goes on from record {}: a stray break has split one game in two", previous.number);
        self.last_unfinished = Some(Unfinished { number, end });
        self.replay = Replay::new(self.replay.game());
        self.replay.faults.push(Code::SplitRecord.because(message).at(first_token_span(view)).on_ply(1));
        true
    }

    /// Settles on this game for a record that was in doubt. If the record is still not valid, it may be two games.
    pub fn settle(&mut self, view: View, place: &Place) {
        if self.replay.is_valid() {
            self.remember_end(place.number);
        } else if place.source.has_loose_boundaries()
            && let Some(join) = find_join(view, &self.replay)
        {
            self.replay.faults.error = Some(join);
        }
    }

    /// Warns that a valid record is read as this game, and not as its file's.
    pub fn warn_of_guess(&mut self, view: View, files_game: GameKind) {
        if self.replay.is_valid() {
            let message = format!(
                "this is not legal in {}, the file's game, so it is read as {}",
                files_game.title(),
                self.replay.game().title()
            );
            self.replay.faults.push(Code::GuessedGame.because(message).at(first_token_span(view)));
        }
    }
}
