//! Quicker ways to do what the rules and the notation already can.

use super::notate::{Marks, Notate, Played};
use super::random::{RandomPlay, Rng, SpawnOptions};
use super::rules::Line;
use super::spelling::Spelling;
use crate::model::Side;

/// The number of records that are offered to [`Shortcuts::replay_batch`] at once.
pub const BATCH: usize = 16;

/// The moves of a line that follow a forced pass. Bit `n` stands for the move with `n` moves before it, so only
/// the first 64 moves can be in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passes(u64);

impl Passes {
    pub const NONE: Passes = Passes(0);

    #[inline]
    pub fn add(&mut self, ply: usize) {
        self.0 |= 1 << ply;
    }

    #[inline]
    pub fn has(self, ply: usize) -> bool {
        ply < 64 && (self.0 >> ply) & 1 == 1
    }

    #[inline]
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }
}

/// A game's shortcuts for speed. Every default is right, so an empty `impl` will do.
pub trait Shortcuts: Notate + RandomPlay {
    /// Whether a side may have to pass. Where none may, a writer need not look for passes.
    const HAS_PASSES: bool = false;

    /// [Plays](super::Rules::play) a move, and returns who moved and whether the other side had to pass first.
    #[inline]
    fn play_turn(position: &mut Self::Position, played: Self::Move) -> (Option<Side>, bool) {
        let mover = Self::mover(position);
        let follows_pass = Self::must_pass(position);
        Self::play(position, played);
        (mover, follows_pass)
    }

    /// Says whether the line passes through `target`, which is [normalized](super::Rules::normalized).
    fn reaches(line: &Line<Self>, target: &Self::Position) -> bool {
        line.positions().any(|position| Self::normalized(&position) == *target)
    }

    /// Says how far the line stays near `origin`. Each of its positions that `plies` moves or fewer can reach from there
    /// must stand at the returned ply or before it. A later ply is only slower. `None` says that there is no such position.
    fn last_ply_near(line: &Line<Self>, _origin: &Self::Position, _plies: usize) -> Option<usize> {
        Some(line.moves.len())
    }

    /// Adds the moves of a word to a line, and says whether all could be played. If not, the line is of no use.
    #[inline(always)]
    fn play_word(line: &mut Line<Self>, word: &[u8]) -> bool {
        line.push_word(word, Self::step)
    }

    /// Does what [`Shortcuts::play_word`] does, but also refuses a move whose [marks](Notate::marks) are not right.
    #[inline(always)]
    fn play_word_strictly(line: &mut Line<Self>, word: &[u8]) -> bool {
        line.push_word(word, |position, text| {
            let before = *position;
            let (step, len) = Self::step(position, text)?;
            if let Played::Move(played) = step
                && Self::marks(&before, played, &text[..len]) != Marks::Right
            {
                return None;
            }
            Some((step, len))
        })
    }

    /// Replays several runs of moves from the initial position at once, and returns the passes of each
    /// line that it has filled. `None` leaves that run to the ordinary replay.
    fn replay_batch(_runs: &[&[u8]; BATCH], _lines: &mut [Line<Self>; BATCH]) -> [Option<Passes>; BATCH] {
        [None; BATCH]
    }

    /// Writes the next move of a line, which is not its last and so does not end the game.
    /// For the first move, `position` is the start of the line.
    /// It is moved on only if the spelling depends on the position.
    #[inline(always)]
    fn write_before_last(
        position: &mut Self::Position,
        played: Self::Move,
        how: Spelling,
        out: &mut Vec<u8>,
    ) {
        Self::write_move(position, played, how, out);
    }

    /// Writes all the moves of a line, each with the separator after it.
    #[inline(always)]
    fn write_run(line: &Line<Self>, how: Spelling, separator: Option<u8>, out: &mut Vec<u8>) {
        let Some((&last, earlier)) = line.moves.split_last() else { return };
        let mut position = line.start;
        for &played in earlier {
            Self::write_before_last(&mut position, played, how, out);
            if let Some(separator) = separator {
                out.push(separator);
            }
        }
        Self::write_move(&position, last, how, out);
        out.extend(separator);
    }

    /// Does [`Line::play_out`] for each line with its own generator, perhaps all at once.
    fn play_out_batch(
        lines: &mut [Line<Self>; BATCH],
        spawn_options: SpawnOptions,
        rng: &mut [impl Rng; BATCH],
    ) {
        for (line, rng) in lines.iter_mut().zip(rng) {
            line.play_out(spawn_options, rng);
        }
    }
}

impl<G: Notate> Line<G> {
    /// Plays the parts of a word one after another with `step`, and says whether all could be played.
    #[inline(always)]
    pub(super) fn push_word(
        &mut self,
        mut word: &[u8],
        step: impl Fn(&mut G::Position, &[u8]) -> Option<(Played<G::Move>, usize)>,
    ) -> bool {
        let mut position = self.end;
        while !word.is_empty() {
            let Some((step, len)) = step(&mut position, word) else { return false };
            match step {
                Played::Move(played) => self.moves.push(played),
                Played::Setup => self.start = position,
                Played::Pass => {}
            }
            word = &word[len..];
        }
        self.end = position;
        true
    }
}
