//! What a search finds, and what analysis needs of each game.

use std::cmp::Ordering;

use super::searchers::Searchers;
use crate::facts::Eval;
use crate::games::{Game, Line, Players, Rng, SpawnOptions, Spelling};

/// What a position is worth to the first player, in the game's [unit](Search::UNIT).
pub type Value = i32;

#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<M> {
    pub value: Value,
    /// The best move and what follows it, as far as that is known.
    pub line: Vec<M>,
    pub is_exact: bool,
    /// In a game with chance, the value of the move that was played, before chance had its turn.
    pub played: Option<Value>,
}

impl<M> Evaluation<M> {
    pub fn exact(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation { value, line, is_exact: true, played: None }
    }

    pub fn estimate(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation { value, line, is_exact: false, played: None }
    }
}

/// The outcome of perfect play.
#[derive(Clone, Copy, Debug)]
pub struct Solution<M> {
    /// The final margin of the side that moves next.
    pub margin: Value,
    /// A move that gets that margin, unless the game is over.
    pub best: Option<M>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// The worst one whose threshold the loss reaches.
    pub fn of<T: PartialOrd>(loss: T, thresholds: [T; 3]) -> Option<Judgement> {
        Judgement::ALL.into_iter().zip(thresholds).rfind(|(_, least)| loss >= *least).map(|(found, _)| found)
    }

    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    pub fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    pub fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const RANDOM: Level = Level(0);
    pub const USUAL: Level = Level(3);

    pub fn parse(text: &str) -> Result<Level, &'static str> {
        text.parse().ok().filter(|&level| level <= 5).map(Level).ok_or("the levels are 0 to 5")
    }

    /// The entry for this level, of those for 1 to 5. `None` if play is random.
    pub fn pick<T: Copy>(self, entries: [T; 5]) -> Option<T> {
        self.0.checked_sub(1).map(|index| entries[usize::from(index)])
    }
}

/// A game that can be analysed and played. The errors are those of an engine.
pub trait Search: Game {
    const UNIT: &'static str;
    /// The values at the bottom and the top of a graph.
    const RANGE: (Value, Value);
    /// Whether positions short of the end can be solved, so that estimates must be marked.
    const HAS_EXACT_VALUES: bool = false;
    /// Whether it is searched by an engine, and not by kifu.
    const NEEDS_ENGINE: bool = false;

    /// Evaluates `position`, which `line` reaches after `plies` moves. The same question always gets the same answer.
    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<Self>,
        plies: usize,
        position: &Self::Position,
    ) -> Result<Evaluation<Self::Move>, String>;

    /// The computer's move at the end of a line. `None` once the game is over.
    fn choose(
        searchers: &mut Searchers,
        line: &Line<Self>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Self::Move>, String>;

    /// What the mover gave up, and how bad that is. Both values are from the mover's side.
    fn judge(before: Value, after: Value, is_exact: bool) -> (Value, Option<Judgement>);

    /// `Greater` if the first player is winning, and `Less` if losing.
    fn standing(value: Value, is_exact: bool) -> Ordering;

    /// A value as people write it.
    fn show(value: Value) -> String;

    /// Returns the value of a record's evaluation, in a game whose own evaluations are used.
    fn value_of(_eval: Eval) -> Option<Value> {
        None
    }

    /// The value of a game that is over, where it takes no search.
    fn final_value(_position: &Self::Position) -> Option<Value> {
        None
    }

    /// Counts the empty squares, in a game whose endgames kifu solves.
    fn empties(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// Solves a position, in such a game, however long that takes.
    fn solve(_tools: &mut Searchers, _position: &Self::Position) -> Option<Solution<Self::Move>> {
        None
    }

    /// Checks the scores that a record gives for a position's moves, and describes each that is wrong.
    fn wrong_scores(_tools: &mut Searchers, _position: &Self::Position, _scores: &str) -> Vec<String> {
        Vec::new()
    }

    /// The moves until mate, negative if the first player is mated.
    fn mate(_value: Value) -> Option<i32> {
        None
    }

    /// The part of a move that the player chooses.
    fn choice(before: &Self::Position, played: Self::Move, how: Spelling) -> String {
        Self::move_string(before, played, how)
    }

    /// Turns a value to the side of whoever moves next, or back.
    fn for_mover(position: &Self::Position, value: Value) -> Value {
        match Self::PLAYERS {
            Players::Two { first } if Self::mover(position) != Some(first) => -value,
            _ => value,
        }
    }
}
