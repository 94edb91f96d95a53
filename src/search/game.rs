//! The trait that a game implements so that it can be analysed and played.

use std::cmp::Ordering;
use std::ops::Range;

use super::evaluation::{Evaluation, GraphRange, Value, Worth};
use super::judgement::{Cost, Judgement};
use super::level::Level;
use super::searchers::{Searchers, Settings};
use super::solution::Solution;
use crate::facts::Eval;
use crate::games::{Game, Line, Players, Rng, SpawnOptions, Spelling};

/// A game that can be analysed and played. An error says how an engine failed.
pub trait Search: Game {
    /// The unit of a [`Value`], in the plural.
    const UNIT: &'static str;
    const GRAPH_RANGE: GraphRange;
    /// The least estimate that counts as winning.
    const WINNING_LEAD: Value;
    /// Whether positions short of the end can be solved, so that estimates must be marked.
    const HAS_EXACT_VALUES: bool = false;
    /// Whether it is searched by an engine, and not by kifu.
    const NEEDS_ENGINE: bool = false;
    /// Whether its players are given an accuracy, which goes by [`Search::win_percent`].
    const HAS_ACCURACY: bool = false;
    /// No search of analysis looks further ahead than this, whatever is asked for.
    const GREATEST_DEPTH: u32 = u32::MAX;

    /// Evaluates `position`, which `line` reaches after `plies` moves. The same question always gets the same answer.
    /// There is no evaluation if an engine gives no score.
    fn evaluate(
        searchers: &mut Searchers,
        line: &Line<Self>,
        plies: usize,
        position: &Self::Position,
    ) -> Result<Option<Evaluation<Self::Move>>, String>;

    /// Returns the number of moves before the ending of a line, if it has one. The positions of an ending are
    /// evaluated together, because each helps with the one before.
    fn ending_start(_settings: &Settings, _line: &Line<Self>) -> Option<usize> {
        None
    }

    /// Evaluates the positions of such an ending. `plies` are the numbers of moves before them.
    fn evaluate_ending(
        _searchers: &mut Searchers,
        _line: &Line<Self>,
        _plies: Range<usize>,
    ) -> Vec<Evaluation<Self::Move>> {
        Vec::new()
    }

    /// Returns roughly how long one core takes to evaluate all the positions of a line.
    fn seconds(settings: &Settings, line: &Line<Self>) -> f64;

    /// Returns the computer's move at the end of a line, or `None` once the game is over.
    fn choose(
        searchers: &mut Searchers,
        line: &Line<Self>,
        level: Level,
        spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Result<Option<Self::Move>, String>;

    /// Returns the cost of a move, given the values before and after it. Both are from the mover's side.
    fn judge(before: Worth, after: Worth) -> Cost;

    /// Judges a move by the final scores to expect after the best move and after it, in a game for one.
    /// Both include `score`, the points made before the move.
    fn judge_expected(_best: Value, _played: Value, _score: Value) -> Option<Judgement> {
        None
    }

    /// Returns `Greater` if the side that has this value is winning, and `Less` if it is losing.
    fn standing(worth: Worth) -> Ordering;

    /// Spells a value as people write it.
    fn show(value: Value) -> String;

    /// Returns the value of a record's evaluation, in a game whose own evaluations are used.
    fn value_of(_eval: Eval) -> Option<Value> {
        None
    }

    /// Returns the value that is taken for granted for a position, if it is the game's usual start.
    fn start_value(_position: &Self::Position) -> Option<Value> {
        None
    }

    /// Returns the chances in percent of the side that has a value, in a game whose players are given an accuracy.
    fn win_percent(_value: Value) -> Option<f64> {
        None
    }

    /// Returns the value of a game that is over, where that takes no search.
    fn final_value(_position: &Self::Position) -> Option<Value> {
        None
    }

    /// Counts the empty squares, in a game whose endgames kifu solves.
    fn empties(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// Solves a position of such a game, however long that takes. The margin is that of the side which moves next.
    fn solve(_searchers: &mut Searchers, _position: &Self::Position) -> Option<Solution<Self::Move>> {
        None
    }

    /// Checks the scores that a record gives for a position's moves, and describes each that is wrong.
    fn wrong_scores(_searchers: &mut Searchers, _position: &Self::Position, _scores: &str) -> Vec<String> {
        Vec::new()
    }

    /// Returns the moves until mate, if a value stands for one. They are negative if the first player is mated.
    fn mate(_value: Value) -> Option<i32> {
        None
    }

    /// Spells the part of a move that the player chooses, and leaves out the part that chance decides.
    fn choice(before: &Self::Position, played: Self::Move, how: Spelling) -> String {
        Self::move_string(before, played, how)
    }

    /// Turns a value from the first player's side to that of whoever moves next, or back.
    fn for_mover(position: &Self::Position, value: Value) -> Value {
        match Self::PLAYERS {
            Players::Two { first } if Self::mover(position) != Some(first) => -value,
            _ => value,
        }
    }
}
