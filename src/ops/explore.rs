//! What was played from a position, and how it turned out.

use crate::facts::Rating;
use crate::formats::Boundaries;
use crate::games::chess::Chess;
use crate::games::{Family, Game, GameKind, Line, Opening, PerGame, Spelling, Symmetry, with_game};
use crate::model::{Detail, Outcome, Side, View, Winner};
use crate::read::{Place, RecordRef};
use crate::run::Job;

/// A sum, and how many terms it has.
#[derive(Clone, Copy, Default)]
pub struct Mean(i64, u64);

impl Mean {
    fn add(&mut self, Mean(sum, count): Mean) {
        *self = Mean(self.0 + sum, self.1 + count);
    }

    fn of(value: Option<i64>) -> Mean {
        value.map_or(Mean(0, 0), |value| Mean(value, 1))
    }

    /// To one decimal place.
    pub fn value(self) -> Option<f64> {
        (self.1 > 0).then(|| (10.0 * self.0 as f64 / self.1 as f64).round() as i64 as f64 / 10.0)
    }
}

/// What the explorer keeps of a record beside its moves.
#[derive(Clone, Copy)]
pub struct Played {
    outcome: Outcome,
    /// By [`Side`].
    ratings: [Option<Rating>; 2],
}

impl Played {
    pub fn of<G: Game>(record: &RecordRef<G>) -> Played {
        Played::rated_by(record.view, record.replay.outcome)
    }

    fn rated_by(tags: View, outcome: Outcome) -> Played {
        Played { outcome, ratings: [Side::White, Side::Black].map(|side| Rating::of(tags, side)) }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// By [`Winner`].
    pub winners: [u64; Winner::ALL.len()],
    /// Of the player who made the move.
    pub rating: Mean,
    /// Black's, in discs.
    pub margin: Mean,
}

impl Tally {
    pub fn records(&self) -> u64 {
        self.winners.iter().sum()
    }
}

/// Each next move with its tally. `None` is for the records that end in the position.
#[derive(Clone)]
pub struct Branches<G: Game>(Vec<(Option<G::Move>, Tally)>);

impl<G: Game> Default for Branches<G> {
    fn default() -> Branches<G> {
        Branches(Vec::new())
    }
}

impl<G: Game> Branches<G> {
    fn add(&mut self, next: Option<G::Move>, more: Tally) {
        let Some((_, tally)) = self.0.iter_mut().find(|(found, _)| *found == next) else {
            return self.0.push((next, more));
        };
        tally.winners.iter_mut().zip(more.winners).for_each(|(count, more)| *count += more);
        tally.rating.add(more.rating);
        tally.margin.add(more.margin);
    }

    /// The records that reach the position.
    pub fn records(&self) -> u64 {
        self.0.iter().map(|(_, tally)| tally.records()).sum()
    }
}

/// A move from the position that was asked about.
pub struct Branch<G: Game> {
    pub played: G::Move,
    pub tally: Tally,
    pub opening: Option<Opening>,
}

/// The position at the end of a line, in each of its symmetric forms.
#[derive(Clone)]
pub struct Question<G: Game> {
    pub line: Line<G>,
    forms: Vec<(Symmetry, G::Position)>,
}

impl<G: Game> Question<G> {
    pub fn new(line: Line<G>) -> Question<G> {
        let form = |&symmetry| (symmetry, G::transform_position(&G::normalized(&line.end), symmetry));
        Question { forms: G::SYMMETRIES.iter().map(form).collect(), line }
    }

    /// Counts a game at its first visit, if it makes one. `played` is asked only then.
    pub fn count(&self, line: &Line<G>, played: impl FnOnce() -> Played, branches: &mut Branches<G>) {
        let Some((symmetry, form)) = self.forms.iter().find(|(_, form)| G::reaches(line, form)) else {
            return;
        };
        let Some(plies) = line.positions().position(|position| G::normalized(&position) == *form) else {
            return;
        };
        let Played { outcome, ratings } = played();
        let rating = Mean::of(
            G::mover(form).and_then(|side| ratings[side as usize]).map(|rating| rating.points().into()),
        );
        let margin = Mean::of(outcome.discs().map(|(black, white)| i64::from(black) - i64::from(white)));
        let winners = Winner::ALL.map(|winner| u64::from(winner == outcome.winner));
        // Each symmetry is its own inverse.
        branches.add(
            line.moves.get(plies).map(|&next| G::transform_move(next, *symmetry)),
            Tally { winners, rating, margin },
        );
    }

    /// The moves, the commonest first.
    pub fn answer(&self, branches: &Branches<G>) -> Vec<Branch<G>> {
        let branch = |&(next, tally): &(Option<G::Move>, Tally)| {
            let mut line = self.line.clone();
            line.push(next?);
            Some(Branch { played: next?, tally, opening: G::opening(&line) })
        };
        let mut found = Vec::from_iter(branches.0.iter().filter_map(branch));
        found.sort_by_cached_key(|branch| {
            (
                std::cmp::Reverse(branch.tally.records()),
                G::move_string(&self.line.end, branch.played, Spelling::PLAIN),
            )
        });
        found
    }
}

pub struct QuestionOf;

impl Family for QuestionOf {
    type Of<G: Game> = Question<G>;
}

pub struct BranchesOf;

impl Family for BranchesOf {
    type Of<G: Game> = Branches<G>;
}

pub fn merge(all: &mut PerGame<BranchesOf>, later: &PerGame<BranchesOf>) {
    for &game in GameKind::ALL {
        with_game!(game, G => merge_game::<G>(game, all, later));
    }
}

fn merge_game<G: Game>(game: GameKind, all: &mut PerGame<BranchesOf>, later: &PerGame<BranchesOf>) {
    let Some(later) = later.get::<G>(game) else { return };
    let all = all.get_or_insert_with::<G>(game, Branches::default);
    for &(next, tally) in &later.0 {
        all.add(next, tally);
    }
}

/// A question for each game that could read it.
#[derive(Default)]
pub struct Explorer(pub PerGame<QuestionOf>);

impl Explorer {
    /// Past the first moves of chess, few records reach the position, and it pays to parse the tags of those alone.
    /// The large archives of other games have no ratings to parse.
    fn parses_all_tags(&self) -> bool {
        self.0
            .get::<Chess>(GameKind::Chess)
            .is_some_and(|question| question.line.has_usual_start() && question.line.moves.len() < 3)
    }
}

impl Job for Explorer {
    type State = ();
    type Output = PerGame<BranchesOf>;

    fn detail(&self) -> Detail {
        if self.parses_all_tags() { Detail::Tags } else { Detail::Moves }
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        out: &mut Self::Output,
    ) -> Result<(), String> {
        if let Some(question) = self.0.get::<G>(record.game()) {
            let Place { source, text, .. } = record.place;
            let played = || match self.parses_all_tags()
                || source.format.is_binary()
                || source.format.boundaries == Boundaries::Whitespace
            {
                true => Played::of(record),
                false => Played::rated_by(source.parse(text).view(text), record.replay.outcome),
            };
            question.count(
                &record.replay.line,
                played,
                out.get_or_insert_with::<G>(record.game(), Branches::default),
            );
        }
        Ok(())
    }
}
