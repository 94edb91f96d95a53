//! The job of `explore`: one question, asked in every game that can read it.

use super::exploration::Exploration;
use super::growth::{Answer, Scope, TreeTooLarge, grow};
use super::held_lines::HeldLines;
use super::line_index::LineIndex;
use super::question::{Continuation, MoveTallies, Question};
use super::tally::RatedOutcome;
use crate::games::{AnyMove, AnyPosition, Family, Game, GameKind, Line, PerGame, with_game};
use crate::model::Detail;
use crate::ops::select::LineQuery;
use crate::read::RecordRef;
use crate::run::Job;

struct QuestionOf;

impl Family for QuestionOf {
    type Of<G: Game> = Question<G>;
}

struct TalliesOf;

impl Family for TalliesOf {
    type Of<G: Game> = MoveTallies<G>;
}

struct LinesOf;

impl Family for LinesOf {
    type Of<G: Game> = HeldLines<G>;
}

/// Counts the moves that records play from one position, and from those that follow it.
pub struct Explorer {
    questions: PerGame<QuestionOf>,
    /// The games that have a question, in the order of [`GameKind::ALL`].
    games: Vec<GameKind>,
    pub scope: Scope,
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
        Explorer { questions, games: vec![position.game()], scope: Scope::ALL_NEXT_MOVES }
    }

    fn new(query: Option<&LineQuery>) -> Explorer {
        let mut explorer =
            Explorer { questions: PerGame::default(), games: Vec::new(), scope: Scope::ALL_NEXT_MOVES };
        for &game in GameKind::ALL {
            with_game!(game, G => explorer.add_question::<G>(game, query));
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

    /// Counts a valid record at its first visit to each position of the tree. Its tags must have been parsed.
    #[inline]
    pub fn count<G: Game>(&self, record: &RecordRef<G>, counts: &mut ExplorerCounts) {
        let game = record.game();
        let Some(question) = self.question::<G>(game) else { return };
        let line = &record.replay.line;
        let outcome = || RatedOutcome::new(record.replay.outcome, record.view);
        if self.scope.is_deep() {
            // The tree is not known until the last record is read, so any part of a record that it may need is held.
            if let Some(last_ply) = G::last_ply_near(line, &question.line.end, self.scope.depth - 1) {
                counts.lines_of::<G>(game).add(line, last_ply + 1, outcome());
            }
        } else if let Some(visit) = question.first_visit(line) {
            counts.tallies_of::<G>(game).add(visit, &outcome());
        }
    }

    /// Returns the answer for each game in which some record reached the position.
    pub fn explorations(&self, mut counts: ExplorerCounts) -> Result<Vec<Exploration>, TreeTooLarge> {
        let mut explorations = Vec::new();
        for &game in &self.games {
            let exploration = with_game!(game, G => self.exploration::<G>(game, &mut counts))?;
            explorations.extend(exploration.filter(|found| found.records > 0));
        }
        Ok(explorations)
    }

    /// Returns the moves from the position itself in one game. The scope must not be deep.
    pub fn next_moves<G: Game>(&self, game: GameKind, counts: &ExplorerCounts) -> Vec<Continuation<G>> {
        match (self.question::<G>(game), counts.tallies.get::<G>(game)) {
            (Some(question), Some(tallies)) => question.answer(tallies),
            _ => Vec::new(),
        }
    }

    fn exploration<G: Game>(
        &self,
        game: GameKind,
        counts: &mut ExplorerCounts,
    ) -> Result<Option<Exploration>, TreeTooLarge> {
        let Some(root) = self.question::<G>(game) else { return Ok(None) };
        if let Some(lines) = counts.lines.get_mut::<G>(game) {
            let index = LineIndex::new(game, std::mem::take(lines));
            let answer_at = |position: &AnyPosition| {
                let question = Question::<G>::new(Line::new(*position.typed::<G>()));
                Answer::new(&question, &index.count(&question))
            };
            return grow(bare_exploration(&root.line), self.scope, &answer_at).map(Some);
        }
        let Some(tallies) = counts.tallies.get::<G>(game) else { return Ok(None) };
        grow(bare_exploration(&root.line), self.scope, &|_| Answer::new(root, tallies)).map(Some)
    }
}

/// Returns an exploration of the end of a line, in which nothing is counted yet.
fn bare_exploration<G: Game>(line: &Line<G>) -> Exploration {
    Exploration {
        start: AnyPosition::new::<G>(line.start),
        line: line.moves.iter().map(|&played| AnyMove::new::<G>(played)).collect(),
        position: AnyPosition::new::<G>(line.end),
        opening: G::opening(line),
        records: 0,
        moves: Vec::new(),
        first_moves: 0..0,
    }
}

impl Job for Explorer {
    type State = ();
    type Output = ExplorerCounts;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        counts: &mut ExplorerCounts,
    ) -> Result<(), String> {
        self.count(record, counts);
        Ok(())
    }
}

/// All that an [`Explorer`] has gathered so far.
#[derive(Default)]
pub struct ExplorerCounts {
    /// Unless the scope is deep, a game has tallies once one of its records has reached the position.
    tallies: PerGame<TalliesOf>,
    /// If the scope is deep, a game has lines instead.
    lines: PerGame<LinesOf>,
}

impl ExplorerCounts {
    pub fn merge(&mut self, mut other: ExplorerCounts) {
        for &game in GameKind::ALL {
            with_game!(game, G => self.merge_game::<G>(game, &mut other));
        }
    }

    fn merge_game<G: Game>(&mut self, game: GameKind, other: &mut ExplorerCounts) {
        if let Some(tallies) = other.tallies.get::<G>(game) {
            self.tallies_of::<G>(game).merge(tallies);
        }
        if let Some(lines) = other.lines.get_mut::<G>(game) {
            self.lines_of::<G>(game).append(lines);
        }
    }

    #[inline]
    fn tallies_of<G: Game>(&mut self, game: GameKind) -> &mut MoveTallies<G> {
        self.tallies.get_or_insert_with::<G>(game, MoveTallies::default)
    }

    #[inline]
    fn lines_of<G: Game>(&mut self, game: GameKind) -> &mut HeldLines<G> {
        self.lines.get_or_insert_with::<G>(game, HeldLines::default)
    }
}
