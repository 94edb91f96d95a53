//! The part of a game in progress that knows its rules, its search and its dice.

use super::typed::TypedNumber;
use super::typed_move::read_move;
use crate::games::{
    AnyLine, AnyMove, AnyPosition, Game, GameKind, Line, Players, RandomPlay, Rules, SpawnOptions, Spelling,
    with_game,
};
use crate::model::{Numbering, Outcome, ParsedRecord, RecordedResult, Side, Span};
use crate::ops::generate::{Xoshiro, seeded};
use crate::replay::NumberChecker;
use crate::search::any::{choice, for_mover, is_same_choice};
use crate::search::{Evaluation, Level, Search, Searchers, Valuation};
use crate::text::thousands;

/// Keeps the moves so far, and answers questions about their end. Each error is a sentence for the player.
pub struct Referee {
    game: GameKind,
    line: AnyLine,
    spawn_options: SpawnOptions,
    rng: Xoshiro,
    /// The state before each move that was typed.
    undo_points: Vec<UndoPoint>,
}

#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// The game begins as it usually does, which in 2048 is left to chance.
    Usual(GameKind),
    From(&'a AnyPosition),
}

struct UndoPoint {
    plies: usize,
    /// The generator is restored too, so that the same tile comes again after an undo.
    rng: Xoshiro,
}

impl Referee {
    /// Returns a referee at the start of a game. The seed decides the computer's moves and the new tiles.
    pub fn new(start: Start, spawn_options: SpawnOptions, seed: u64) -> Referee {
        let mut rng = seeded(seed, 0);
        let start = match start {
            Start::Usual(game) => {
                with_game!(game, G => AnyPosition::new::<G>(G::random_start(game, spawn_options, &mut rng)))
            }
            Start::From(position) => *position,
        };
        Referee {
            game: start.game(),
            line: AnyLine::empty(&start),
            spawn_options,
            rng,
            undo_points: Vec::new(),
        }
    }

    /// Returns the position after the last move.
    pub fn position(&self) -> AnyPosition {
        with_game!(self.game, G => AnyPosition::new::<G>(self.line.typed::<G>().end))
    }

    fn start(&self) -> AnyPosition {
        with_game!(self.game, G => AnyPosition::new::<G>(self.line.typed::<G>().start))
    }

    fn plies(&self) -> usize {
        with_game!(self.game, G => self.line.typed::<G>().moves.len())
    }

    /// Plays a legal move.
    pub fn push(&mut self, played: AnyMove) {
        with_game!(self.game, G => self.line.typed_mut::<G>().push(played.typed::<G>()));
    }

    /// Goes over to another line from the same start. The dice are turned back to where the two lines part.
    pub fn follow(&mut self, moves: &[AnyMove]) {
        let shared = with_game!(self.game, G => count_shared(self.line.typed::<G>(), moves));
        while let Some(undone) = self.undo_points.pop_if(|point| point.plies >= shared) {
            self.rng = undone.rng;
        }
        self.line = AnyLine::empty(&self.start());
        for &played in moves {
            self.push(played);
        }
    }

    /// Reads a typed move, which the caller must then push. A pass that was due gives `None`.
    ///
    /// If chance has a part in the move, one of the `known` moves that makes the same choice is taken as it is.
    pub fn accept(&mut self, typed: &str, known: &[AnyMove]) -> Result<Option<AnyMove>, String> {
        let position = self.position();
        // A move that is refused must leave the generator as it was.
        let mut rng = self.rng.clone();
        let options = self.spawn_options;
        let completed =
            with_game!(self.game, G => G::complete(position.typed::<G>(), typed, options, &mut rng));
        let Some(played) = read_move(&position, &completed, typed)? else { return Ok(None) };
        let rng_before = std::mem::replace(&mut self.rng, rng);
        self.undo_points.push(UndoPoint { plies: self.plies(), rng: rng_before });
        let is_by_chance = completed != typed;
        let alike = known.iter().find(|&&known| is_by_chance && is_same_choice(&position, known, played));
        Ok(Some(alike.copied().unwrap_or(played)))
    }

    /// Refuses a typed number that is not that of the next move.
    pub fn check_number(&self, typed: TypedNumber) -> Result<(), String> {
        let numbering = self.start().numbering();
        let next_ply = self.plies() + 1;
        let is_right = match numbering {
            Numbering::Pairs(..) => {
                let suits_side = !typed.is_blacks || self.position().mover() == Some(Side::Black);
                suits_side && u64::from(typed.number) == numbering.number(next_ply)
            }
            Numbering::Plies => self.is_next_by_some_scheme(typed.number),
        };
        if is_right {
            Ok(())
        } else {
            Err(format!("{typed} is the wrong number, for {} is next", numbering.name(next_ply)))
        }
    }

    /// Says whether a number is that of the next move, with moves counted singly or in pairs, and passes or not.
    fn is_next_by_some_scheme(&self, number: u32) -> bool {
        let passes_made = with_game!(self.game, G => count_passes(self.line.typed::<G>()));
        // If a pass is due, the number may be that of the pass or of the move after it.
        let passes_due = usize::from(self.position().must_pass());
        (passes_made..=passes_made + passes_due).any(|passes| {
            let mut checker = NumberChecker::default();
            checker.passes = passes;
            checker.count_from_one();
            checker.check(number, self.plies()).is_none()
        })
    }

    /// Chooses the computer's move, if it has one.
    pub fn choose(&mut self, searchers: &mut Searchers, level: Level) -> Result<Option<AnyMove>, String> {
        with_game!(self.game, G => self.choose_as::<G>(searchers, level))
    }

    fn choose_as<G: Search>(
        &mut self,
        searchers: &mut Searchers,
        level: Level,
    ) -> Result<Option<AnyMove>, String> {
        let chosen = G::choose(searchers, self.line.typed::<G>(), level, self.spawn_options, &mut self.rng)?;
        Ok(chosen.map(AnyMove::new::<G>))
    }

    /// Names the best move and its worth.
    pub fn hint(&self, searchers: &mut Searchers) -> Result<String, String> {
        let position = self.position();
        let evaluation = with_game!(self.game, G => evaluate_end(self.line.typed::<G>(), searchers))?;
        let evaluation = evaluation.ok_or("the engine gave no score")?;
        let &best = evaluation.line.first().ok_or("there is no move")?;
        let best = choice(&position, best, Spelling::HUMAN);
        if let Some(expected) = evaluation.expected {
            let score = thousands(expected.best.unsigned_abs().into());
            return Ok(format!("hint: {best}, for a final score of about {score}"));
        }
        let precision = if evaluation.is_exact { "exactly" } else { "about" };
        let worth = Valuation::of(self.game).show(for_mover(&position, evaluation.value));
        Ok(format!("hint: {best}, worth {precision} {worth}"))
    }

    /// Returns the outcome that a typed result gives, unless the board contradicts it.
    pub fn settle(&self, result: RecordedResult) -> Result<Outcome, String> {
        let mut stated = ParsedRecord::default();
        stated.set_result(result, Span::default());
        let end = self.position();
        let verdict = with_game!(self.game, G => G::settle(end.typed::<G>(), end.ending(), stated.view(&[])));
        match verdict.warning {
            Some(warning) => Err(warning.message),
            None => Ok(verdict.outcome),
        }
    }

    /// Returns the outcome of a game that the rules have ended.
    pub fn board_outcome(&self) -> Outcome {
        let end = self.position();
        with_game!(self.game, G => G::board_outcome(end.typed::<G>(), end.ending()))
    }

    pub fn can_claim_draw(&self) -> bool {
        with_game!(self.game, G => G::can_claim_draw(self.line.typed::<G>()))
    }
}

/// Counts the moves with which both a line and a list of moves begin.
fn count_shared<G: Game>(line: &Line<G>, moves: &[AnyMove]) -> usize {
    line.moves.iter().zip(moves).take_while(|&(old, new)| *old == new.typed::<G>()).count()
}

fn count_passes<G: Game>(line: &Line<G>) -> usize {
    match G::PLAYERS {
        // A game for one has no passes, and may be far too long to replay for each number.
        Players::One => 0,
        Players::Two { .. } => line.steps().filter(|(before, _)| G::must_pass(before)).count(),
    }
}

fn evaluate_end<G: Search>(
    line: &Line<G>,
    searchers: &mut Searchers,
) -> Result<Option<Evaluation<AnyMove>>, String> {
    let evaluation = G::evaluate(searchers, line, line.moves.len(), &line.end)?;
    Ok(evaluation.map(|evaluation| evaluation.map_moves(AnyMove::new::<G>)))
}
