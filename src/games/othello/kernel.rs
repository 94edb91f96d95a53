//! Many records replayed, or played at random, side by side.
//!
//! One record is a single chain of dependent operations, which leaves most of a core idle. Here
//! each record takes one lane of an array, and every lane makes its next move in the same pass.
//! The lane code is compiled for AVX-512 and AVX2, which are chosen at run time, and for any processor.

use super::flips::{flips, legal_squares};
use super::position::Position;
use super::square::{Square, Squares};
use crate::games::{BATCH, Passes, Rng};
use crate::model::Side;

/// The number of discs in the usual start.
const START_DISCS: usize = 4;

/// The most moves that a game from the usual start can have.
pub const LONGEST: usize = 64 - START_DISCS;

/// The end of a list of moves that are all legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replayed {
    pub end: Position,
    pub passes: Passes,
}

/// One set of squares for each lane.
type Lanes = [Squares; BATCH];

/// Replays each list of moves from the usual start. A list with an illegal move gives `None`.
///
/// No list may be longer than [`LONGEST`].
#[allow(unsafe_code)]
pub fn replay(games: &[&[Square]; BATCH]) -> [Option<Replayed>; BATCH] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq") {
        // SAFETY: the processor was just checked for both features.
        return unsafe { replay_avx512(games) };
    } else if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor was just checked for AVX2.
        return unsafe { replay_avx2(games) };
    }
    replay_portable(games)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512dq")]
fn replay_avx512(games: &[&[Square]; BATCH]) -> [Option<Replayed>; BATCH] {
    replay_portable(games)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn replay_avx2(games: &[&[Square]; BATCH]) -> [Option<Replayed>; BATCH] {
    replay_portable(games)
}

#[inline(always)]
fn replay_portable(games: &[&[Square]; BATCH]) -> [Option<Replayed>; BATCH] {
    // Lay the moves out by ply. A lane whose game is over places nothing, and so only changes sides.
    let mut placings: [Lanes; LONGEST] = [[0; BATCH]; LONGEST];
    let mut is_legal = [true; BATCH];
    for (lane, moves) in games.iter().enumerate() {
        let mut occupied = Position::START.occupied();
        for (placed, square) in placings.iter_mut().zip(*moves) {
            placed[lane] = square.bit();
            occupied |= square.bit();
        }
        // The count falls short if any move is to a square that is already taken.
        is_legal[lane] = occupied.count_ones() as usize == START_DISCS + moves.len();
    }

    let plies = games.iter().map(|moves| moves.len()).max().unwrap_or(0);
    let mut ours: Lanes = [Position::START.ours; BATCH];
    let mut theirs: Lanes = [Position::START.theirs; BATCH];
    let mut passes = [Passes::NONE; BATCH];
    for (ply, placed) in placings[..plies].iter().enumerate() {
        let mut flipped: Lanes = [0; BATCH];
        // This gets a bit for each lane whose move flips nothing.
        let mut stuck_lanes = 0;
        for lane in 0..BATCH {
            flipped[lane] = flips(ours[lane], theirs[lane], placed[lane]);
            stuck_lanes |= u64::from(flipped[lane] == 0 && placed[lane] != 0) << lane;
        }
        // Such a move follows a forced pass, or is illegal.
        while stuck_lanes != 0 {
            let lane = stuck_lanes.trailing_zeros() as usize % BATCH;
            stuck_lanes &= stuck_lanes - 1;
            std::mem::swap(&mut ours[lane], &mut theirs[lane]);
            flipped[lane] = if is_legal[lane] { flips(ours[lane], theirs[lane], placed[lane]) } else { 0 };
            // The side that passed, which is now `theirs`, must have had no move.
            is_legal[lane] = flipped[lane] != 0 && legal_squares(theirs[lane], ours[lane]) == 0;
            passes[lane].add(ply);
        }
        for lane in 0..BATCH {
            finish_move(&mut ours[lane], &mut theirs[lane], placed[lane], flipped[lane]);
        }
    }

    std::array::from_fn(|lane| {
        let passes = passes[lane];
        let turn = if (plies + passes.count()).is_multiple_of(2) { Side::Black } else { Side::White };
        let last = Position { ours: ours[lane], theirs: theirs[lane], turn };
        // Undo the changes of side that the lane made after its game was over.
        let idle_plies = plies - games[lane].len();
        let end = if idle_plies.is_multiple_of(2) { last } else { last.passed() };
        is_legal[lane].then_some(Replayed { end, passes })
    })
}

/// Gives the mover the placed and the flipped discs, and changes sides.
#[inline(always)]
fn finish_move(ours: &mut Squares, theirs: &mut Squares, placed: Squares, flipped: Squares) {
    let movers_discs = *ours | flipped | placed;
    *ours = *theirs ^ flipped;
    *theirs = movers_discs;
}

/// Plays a random game from the usual start in each lane, and returns the final positions.
/// `take` is given each move with the number of its lane.
pub fn play_out(rng: &mut [impl Rng; BATCH], take: impl FnMut(usize, Square)) -> [Position; BATCH] {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor was just checked for both features.
        #[allow(unsafe_code)]
        return unsafe { play_out_avx2(rng, take) };
    }
    play_out_portable(rng, take)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn play_out_avx2(rng: &mut [impl Rng; BATCH], take: impl FnMut(usize, Square)) -> [Position; BATCH] {
    play_out_portable(rng, take)
}

#[inline(always)]
fn play_out_portable(rng: &mut [impl Rng; BATCH], mut take: impl FnMut(usize, Square)) -> [Position; BATCH] {
    let mut ours: Lanes = [Position::START.ours; BATCH];
    let mut theirs: Lanes = [Position::START.theirs; BATCH];
    let mut ends = [Position::START; BATCH];
    let mut turn = Side::Black;
    // A lane with no move passes. After two passes in every lane, every game is over.
    let mut idle_turns = 0;
    while idle_turns < 2 {
        let mut choices: Lanes = [0; BATCH];
        for lane in 0..BATCH {
            choices[lane] = legal_squares(ours[lane], theirs[lane]);
        }
        let mut placed: Lanes = [0; BATCH];
        for lane in (0..BATCH).filter(|&lane| choices[lane] != 0) {
            let square = Square::drawn_from(choices[lane], &mut rng[lane]);
            placed[lane] = square.bit();
            take(lane, square);
        }
        for lane in 0..BATCH {
            let flipped = flips(ours[lane], theirs[lane], placed[lane]);
            finish_move(&mut ours[lane], &mut theirs[lane], placed[lane], flipped);
        }
        turn = turn.other();
        for lane in (0..BATCH).filter(|&lane| choices[lane] != 0) {
            ends[lane] = Position { ours: ours[lane], theirs: theirs[lane], turn };
        }
        idle_turns = if choices == [0; BATCH] { idle_turns + 1 } else { 0 };
    }
    ends
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::othello::Othello;
    use crate::games::{Line, Rules, SpawnOptions, TestRng};

    /// Makes a legal game that is steered by `choices`.
    fn legal_game(choices: &[u8]) -> Vec<Square> {
        let mut line = Line::<Othello>::new(Position::START);
        for &choice in choices {
            let legal = Othello::legal_moves(&line.end);
            if legal.is_empty() {
                break;
            }
            line.push(legal[usize::from(choice) % legal.len()]);
        }
        line.moves
    }

    /// Generates games that are legal, but for one square that is overwritten in some of them.
    fn games_with_slips() -> impl Strategy<Value = Vec<Square>> {
        let choices = prop::collection::vec(any::<u8>(), 0..120);
        (choices, 0..200usize, 0..64u8).prop_map(|(choices, slip_ply, slip_square)| {
            let mut moves = legal_game(&choices);
            if let Some(square) = moves.get_mut(slip_ply) {
                *square = Square::from_index(slip_square);
            }
            moves
        })
    }

    fn ordinary_replay(moves: &[Square]) -> Option<Replayed> {
        let mut position = Position::START;
        let mut passes = Passes::NONE;
        for (ply, &square) in moves.iter().enumerate() {
            if position.must_pass() {
                passes.add(ply);
            }
            position = position.after(square)?;
        }
        Some(Replayed { end: position, passes })
    }

    proptest! {
        #![proptest_config(crate::seeded::config(128))]

        #[test]
        fn every_kernel_agrees_with_the_ordinary_replay(games in prop::collection::vec(games_with_slips(), BATCH)) {
            let games = std::array::from_fn(|lane| games[lane].as_slice());
            let expected = games.map(ordinary_replay);
            #[cfg(target_arch = "x86_64")]
            if is_x86_feature_detected!("avx2") {
                // SAFETY: the processor was just checked for AVX2.
                #[allow(unsafe_code)]
                let found = unsafe { replay_avx2(&games) };
                prop_assert_eq!(found, expected);
            }
            prop_assert_eq!(replay(&games), expected);
            prop_assert_eq!(replay_portable(&games), expected);
        }

        #[test]
        fn both_kernels_play_the_games_that_the_ordinary_rules_play(seeds in any::<[u64; BATCH]>()) {
            let mut moves: [Vec<Square>; BATCH] = Default::default();
            let ends = play_out(&mut seeds.map(TestRng), |lane, square| moves[lane].push(square));
            let mut portable_moves: [Vec<Square>; BATCH] = Default::default();
            let portable_ends =
                play_out_portable(&mut seeds.map(TestRng), |lane, square| portable_moves[lane].push(square));

            for lane in 0..BATCH {
                let mut expected = Line::<Othello>::new(Position::START);
                expected.play_out(SpawnOptions::default(), &mut TestRng(seeds[lane]));
                prop_assert_eq!(&moves[lane], &expected.moves);
                prop_assert_eq!(ends[lane], expected.end);
                prop_assert_eq!(&portable_moves[lane], &expected.moves);
                prop_assert_eq!(portable_ends[lane], expected.end);
            }
        }
    }
}
