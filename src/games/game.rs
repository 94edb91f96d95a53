//! What a set of rules must provide.

use std::fmt::Debug;
use std::hash::Hash;

use super::board::Board;
use super::kind::GameKind;
use super::rng::{Rng, SpawnOptions};
use super::spelling::{Layout, Spelling};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{Ending, Fault, Outcome, Side, View};

/// How many records are offered to [`Game::replay_batch`] at once.
pub const BATCH: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    One,
    Two { first: Side },
}

impl Players {
    /// The two sides, in the order that they first move.
    pub fn sides(self) -> Option<[Side; 2]> {
        match self {
            Players::One => None,
            Players::Two { first } => Some([first, first.other()]),
        }
    }
}

/// What a piece of movetext turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M> {
    Move(M),
    /// A written pass, which is not counted as a move.
    Pass,
    /// Part of the start position, such as an opening tile.
    Setup,
}

/// A start position, and anything odd about the way it was given.
pub struct Setup<P> {
    pub position: P,
    pub warning: Option<Fault>,
}

/// The main line of a record.
#[derive(Clone, Debug)]
pub struct Line<G: Game> {
    pub start: G::Position,
    pub moves: Vec<G::Move>,
    /// The position after the last legal move.
    pub end: G::Position,
}

impl<G: Game> Line<G> {
    pub fn new(start: G::Position) -> Line<G> {
        Line { start, moves: Vec::new(), end: start }
    }

    /// Empties the line, keeping its buffer.
    #[inline]
    pub fn reset(&mut self, start: G::Position) {
        (self.start, self.end) = (start, start);
        self.moves.clear();
    }

    #[inline]
    pub fn push(&mut self, played: G::Move) {
        G::play(&mut self.end, played);
        self.moves.push(played);
    }

    /// Makes it a random game, dealt afresh and played until it is finished, called off or too long.
    pub fn play_out(&mut self, spawn_options: SpawnOptions, rng: &mut impl Rng) {
        self.reset(G::random_start(spawn_options, rng));
        while self.moves.len() < GENERATED_MOVES
            && !G::can_claim_draw(self)
            && let Some(next) = G::random_move(&self.end, spawn_options, rng)
        {
            self.push(next);
        }
    }

    /// The start, and the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = G::Position> {
        self.steps().map(|(before, _)| before).chain([self.end])
    }

    /// Each move with the position before it.
    pub fn steps(&self) -> impl Iterator<Item = (G::Position, G::Move)> {
        self.moves.iter().scan(self.start, |position, &played| {
            let before = *position;
            G::play(position, played);
            Some((before, played))
        })
    }
}

/// The outcome that counts, and what is wrong with the recorded one, if anything.
pub struct Verdict {
    pub outcome: Outcome,
    pub warning: Option<Fault>,
}

/// How the capture and check marks on a written move fit what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Right,
    /// A mark that is due was left out or understated.
    Missing(&'static str),
    /// A mark says something that is not so.
    False(&'static str),
}

/// A way to turn or mirror a square board that keeps both diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    HalfTurn,
    Diagonal,
    AntiDiagonal,
}

/// A set of rules, with its notation. Every call is static, so replay makes no virtual call.
pub trait Game: Clone + Debug + Send + Sync + 'static {
    type Position: Copy + Debug + Eq + Hash + Send + Sync;
    type Move: Copy + Debug + Eq + Hash + Send + Sync;

    const KIND: GameKind;
    const PLAYERS: Players;
    /// What stands between two moves on one line.
    const SEPARATOR: &'static str;
    /// The symmetries that keep the usual start.
    const SYMMETRIES: &'static [Symmetry] = &[Symmetry::Identity];

    // The rules.

    /// The position before a record has said anything.
    fn initial() -> Self::Position;

    /// Plays a move that is known to be legal.
    fn play(position: &mut Self::Position, played: Self::Move);

    /// Every legal move, in a fixed, sorted order.
    fn legal_moves(position: &Self::Position) -> Vec<Self::Move>;

    fn ending(position: &Self::Position) -> Ending;

    /// Whether no move can be played. A game can be finished short of that, as chess with bare kings is.
    fn is_over(position: &Self::Position) -> bool {
        Self::ending(position).is_finished() && Self::legal_moves(position).is_empty()
    }

    /// Who makes the next move, after any forced pass. `None` in a game for one.
    fn mover(position: &Self::Position) -> Option<Side>;

    /// Whether the side whose turn it is has to pass.
    fn must_pass(_position: &Self::Position) -> bool {
        false
    }

    /// The outcome by the board alone.
    fn board_outcome(position: &Self::Position, ending: Ending) -> Outcome;

    /// Weighs the result that a record claims against the board that it ends on.
    fn settle(position: &Self::Position, ending: Ending, record: View) -> Verdict;

    /// Warns of what is legal move by move but odd in the line as a whole, with the ply.
    fn audit(_line: &Line<Self>, _warn: &mut dyn FnMut(usize, Fault)) {}

    /// Whether a game that is being played should stop here, though legal moves are left.
    fn can_claim_draw(_line: &Line<Self>) -> bool {
        false
    }

    // Reading.

    /// Reads a position string, for the variant that a record names.
    fn setup(position: Option<&str>, variant: Option<&str>) -> Result<Setup<Self::Position>, Fault>;

    /// Refuses a start that the steps of a record left incomplete.
    fn check_start(_start: &Self::Position) -> Result<(), Fault> {
        Ok(())
    }

    /// Plays the move that opens `text` and returns it with its length.
    /// If it cannot be played, `position` stays as it was, and [`Game::explain`] can say why.
    fn step(position: &mut Self::Position, text: &[u8]) -> Option<(Step<Self::Move>, usize)>;

    /// The length of the move, readable or not, that opens `text`. Never zero.
    fn move_len(text: &[u8]) -> usize;

    /// The moves of a word, readable or not.
    fn moves_in(mut word: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            let len = (!word.is_empty()).then(|| Self::move_len(word))?;
            word.split_off(..len)
        })
    }

    /// Why one written move cannot be played. `None` if it is not spelt like a move at all.
    fn explain(position: &Self::Position, written: &[u8]) -> Option<Fault>;

    /// The only legal move that a carelessly written one can mean.
    fn guess(_position: &Self::Position, _written: &[u8]) -> Option<Self::Move> {
        None
    }

    fn marks(_before: &Self::Position, _played: Self::Move, _written: &[u8]) -> Marks {
        Marks::Right
    }

    /// The number that a score sheet gives the next move, in a game that numbers them strictly.
    fn move_number(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// How strongly a word looks like this game's moves: 0 not at all, 1 for a move that another
    /// game spells alike, about 8 for each move that is plainly this game's.
    fn likeness(word: &[u8]) -> u32;

    /// Replays several runs of moves from the initial position at once, and says which lines it
    /// has filled. It may leave any of them to the ordinary replay.
    fn replay_batch(_runs: &[&[u8]; BATCH], _lines: &mut [Line<Self>; BATCH]) -> [bool; BATCH] {
        [false; BATCH]
    }

    // Writing.

    fn write_move(before: &Self::Position, played: Self::Move, how: Spelling, out: &mut Vec<u8>);

    /// Whether `write_move` needs the position before each move. If not, the start will do.
    fn spelling_needs_position(_how: Spelling) -> bool {
        false
    }

    fn position_string(position: &Self::Position) -> String;

    /// The position string, unless this is the usual start.
    fn unusual_start(start: &Self::Position) -> Option<String> {
        (*start != Self::initial()).then(|| Self::position_string(start))
    }

    /// The name of the variant that a start belongs to, if it is not the standard game.
    fn variant(_start: &Self::Position) -> Option<&'static str> {
        None
    }

    /// The opening tile that was written first, where the position string does not imply it.
    /// [`Game::setup`] reads it after that string and a space.
    fn first_tile(_start: &Self::Position) -> Option<String> {
        None
    }

    /// What `compact` and `lines` write before the moves, with no blank or line break after it.
    fn write_start(line: &Line<Self>, layout: Layout, out: &mut Vec<u8>);

    // Comparing.

    /// The position without what does not bear on play, such as move counters.
    fn normalized(position: &Self::Position) -> Self::Position;

    fn transform_position(position: &Self::Position, _symmetry: Symmetry) -> Self::Position {
        *position
    }

    fn transform_move(played: Self::Move, _symmetry: Symmetry) -> Self::Move {
        played
    }

    /// The symmetry that brings a line to the one form which all its turned copies share.
    fn orientation(_line: &Line<Self>) -> Symmetry {
        Symmetry::Identity
    }

    /// Whether the line passes through `target`, which is an [essence](Game::normalized).
    fn reaches(line: &Line<Self>, target: &Self::Position) -> bool;

    // Repairing.

    /// Offers each thing that could be written next, spelt in the manner of `model`.
    fn respellings(position: &Self::Position, model: &[u8], offer: &mut dyn FnMut(&[u8]));

    /// Whether so many moves are legal at once that being legal says little about one.
    const HAS_MANY_MOVES: bool = false;

    /// The move as it would be written had the board not been set up in mirror image.
    fn unmirror(_written: &[u8]) -> Option<Vec<u8>> {
        None
    }

    // Playing and showing.

    fn random_start(_spawn_options: SpawnOptions, _dice: &mut impl Rng) -> Self::Position {
        Self::initial()
    }

    /// A legal move, each as likely as the next. `None` once the game is finished.
    fn random_move(
        position: &Self::Position,
        _spawn_options: SpawnOptions,
        rng: &mut impl Rng,
    ) -> Option<Self::Move> {
        let moves = Self::legal_moves(position);
        (!Self::ending(position).is_finished()).then(|| moves[rng.below(moves.len())])
    }

    /// Does [`Line::play_out`] for each line with its own dice, perhaps all at once.
    fn play_out_batch(
        lines: &mut [Line<Self>; BATCH],
        spawn_options: SpawnOptions,
        rng: &mut [impl Rng; BATCH],
    ) {
        lines.iter_mut().zip(rng).for_each(|(line, rng)| line.play_out(spawn_options, rng));
    }

    /// Adds what chance decides to a move that a player typed.
    fn complete(
        _: &Self::Position,
        typed: &str,
        _spawn_options: SpawnOptions,
        _dice: &mut impl Rng,
    ) -> String {
        typed.to_owned()
    }

    /// What a player may choose between, in words.
    fn choices(position: &Self::Position) -> Vec<String> {
        let spell = |played| Self::move_string(position, played, Spelling::HUMAN);
        Self::legal_moves(position).into_iter().map(spell).collect()
    }

    fn move_string(before: &Self::Position, played: Self::Move, how: Spelling) -> String {
        let mut out = Vec::new();
        Self::write_move(before, played, how, &mut out);
        String::from_utf8_lossy(&out).into_owned()
    }

    /// The board, with the last move marked, given with the position before it.
    fn board(position: &Self::Position, last: Option<(&Self::Position, Self::Move)>) -> Board;

    /// The index in [`Board::cells`] of each cell where a legal move ends.
    fn targets(_position: &Self::Position) -> Vec<usize> {
        Vec::new()
    }

    /// The first player's lead in discs or material, or the score of a game for one.
    fn measure(position: &Self::Position) -> i64;

    /// The highest tile, in a game that has tiles.
    fn top_tile(_position: &Self::Position) -> Option<u64> {
        None
    }
}
