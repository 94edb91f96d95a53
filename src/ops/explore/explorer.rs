//! The job of `explore`: one question, asked in every game that can read it.

use super::exploration::Exploration;
use super::question::{MoveTallies, Question, Visit};
use super::tally::RatedOutcome;
use crate::formats::Boundaries;
use crate::games::chess::Chess;
use crate::games::{AnyPosition, Family, Game, GameKind, Line, PerGame, with_game};
use crate::model::{Detail, View};
use crate::ops::select::LineQuery;
use crate::read::{RecordRef, Source};
use crate::run::Job;

/// A position of chess that is this many plies from the start is reached by few of a collection's records.
const RARE_AFTER_PLIES: usize = 3;

struct QuestionOf;

impl Family for QuestionOf {
    type Of<G: Game> = Question<G>;
}

struct TalliesOf;

impl Family for TalliesOf {
    type Of<G: Game> = MoveTallies<G>;
}

/// Counts the moves that records play from one position.
pub struct Explorer {
    questions: PerGame<QuestionOf>,
    /// The games that have a question, in the order of [`GameKind::ALL`].
    games: Vec<GameKind>,
    /// Whether a run parses the tags of every record, and not only of those that reach the position.
    parses_all_tags: bool,
}

impl Explorer {
    /// Returns an explorer of the usual start of every game.
    pub fn at_start() -> Explorer {
        Explorer::new(None)
    }

    /// Returns an explorer of the position that a query ends in.
    pub fn at(query: &LineQuery) -> Explorer {
        Explorer::new(Some(query))
    }

    /// Returns an explorer of one position, in its own game alone.
    pub fn at_position(position: &AnyPosition) -> Explorer {
        fn ask<G: Game>(questions: &mut PerGame<QuestionOf>, position: &AnyPosition) {
            questions.insert::<G>(position.game(), Question::new(Line::new(*position.typed::<G>())));
        }
        let mut questions = PerGame::default();
        with_game!(position.game(), G => ask::<G>(&mut questions, position));
        Explorer { questions, games: vec![position.game()], parses_all_tags: true }
    }

    fn new(query: Option<&LineQuery>) -> Explorer {
        let mut explorer =
            Explorer { questions: PerGame::default(), games: Vec::new(), parses_all_tags: false };
        for &game in GameKind::ALL {
            with_game!(game, G => explorer.add_question::<G>(game, query));
        }
        // Tags are needed for the ratings. The large archives of other games have none, and past the first moves of
        // chess it pays to parse the tags of only the few records that reach the position.
        if let Some(Question { line, .. }) = explorer.question::<Chess>(GameKind::Chess) {
            explorer.parses_all_tags = line.has_usual_start() && line.moves.len() < RARE_AFTER_PLIES;
        }
        explorer
    }

    fn add_question<G: Game>(&mut self, game: GameKind, query: Option<&LineQuery>) {
        let line = match query {
            Some(query) => query.line::<G>(game),
            None => Some(Line::from_usual_start(game)),
        };
        if let Some(line) = line {
            self.questions.insert::<G>(game, Question::new(line));
            self.games.push(game);
        }
    }

    /// Returns the games in which the position can stand.
    pub fn games(&self) -> &[GameKind] {
        &self.games
    }

    #[inline]
    pub fn question<G: Game>(&self, game: GameKind) -> Option<&Question<G>> {
        self.questions.get::<G>(game)
    }

    /// Counts a valid record at its first visit to the position, if it makes one. Its tags must have been parsed.
    #[inline]
    pub fn count<G: Game>(&self, record: &RecordRef<G>, counts: &mut ExplorerCounts) {
        if let Some(visit) = self.first_visit(record) {
            counts.add(record, record.view, visit);
        }
    }

    /// Counts a record that a run has read without its tags. It is parsed again if it reaches the position.
    #[inline]
    fn count_untagged<G: Game>(&self, record: &RecordRef<G>, counts: &mut ExplorerCounts) {
        if let Some(visit) = self.first_visit(record) {
            let text = record.place.text;
            let parsed = record.place.source.parse(text);
            counts.add(record, parsed.view(text), visit);
        }
    }

    #[inline]
    fn first_visit<G: Game>(&self, record: &RecordRef<G>) -> Option<Visit<G>> {
        self.question::<G>(record.game())?.first_visit(&record.replay.line)
    }

    /// Returns the answer for each game in which some record reached the position.
    pub fn explorations(&self, counts: &ExplorerCounts) -> Vec<Exploration> {
        let explore = |&game: &GameKind| with_game!(game, G => self.exploration::<G>(game, counts));
        self.games.iter().filter_map(explore).collect()
    }

    fn exploration<G: Game>(&self, game: GameKind, counts: &ExplorerCounts) -> Option<Exploration> {
        let question = self.question::<G>(game)?;
        let tallies = counts.tallies.get::<G>(game)?;
        Some(Exploration::new(question, tallies))
    }
}

impl Job for Explorer {
    type State = ();
    type Output = ExplorerCounts;

    fn detail(&self) -> Detail {
        if self.parses_all_tags { Detail::Tags } else { Detail::Moves }
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        counts: &mut ExplorerCounts,
    ) -> Result<(), String> {
        if self.parses_all_tags || has_no_ratings(record.place.source) {
            self.count(record, counts);
        } else {
            self.count_untagged(record, counts);
        }
        Ok(())
    }
}

/// Says whether a source is binary or holds bare moves, so that parsing a record again would find no rating.
#[inline]
fn has_no_ratings(source: &Source) -> bool {
    source.format.is_binary() || source.format.boundaries == Boundaries::Whitespace
}

/// The counts that an [`Explorer`] has made so far.
#[derive(Default)]
pub struct ExplorerCounts {
    /// A game has tallies once one of its records has reached the position.
    tallies: PerGame<TalliesOf>,
}

impl ExplorerCounts {
    fn add<G: Game>(&mut self, record: &RecordRef<G>, tags: View, visit: Visit<G>) {
        let outcome = RatedOutcome::new(record.replay.outcome, tags);
        self.tallies_of::<G>(record.game()).add(visit, &outcome);
    }

    pub fn merge(&mut self, other: &ExplorerCounts) {
        for &game in GameKind::ALL {
            with_game!(game, G => self.merge_game::<G>(game, other));
        }
    }

    fn merge_game<G: Game>(&mut self, game: GameKind, other: &ExplorerCounts) {
        if let Some(tallies) = other.tallies.get::<G>(game) {
            self.tallies_of::<G>(game).merge(tallies);
        }
    }

    #[inline]
    fn tallies_of<G: Game>(&mut self, game: GameKind) -> &mut MoveTallies<G> {
        self.tallies.get_or_insert_with::<G>(game, MoveTallies::default)
    }
}
