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

/// The most moves that a game from the usual start can have.
pub const LONGEST: usize = 60;

/// For each list of moves, its final position and its passes, or `None` where one is illegal.
type Ends = [Option<(Position, Passes)>; BATCH];

/// No list may be longer than [`LONGEST`].
#[allow(unsafe_code)]
pub fn replay(games: &[&[Square]; BATCH]) -> Ends {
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
fn replay_avx512(games: &[&[Square]; BATCH]) -> Ends {
    replay_portable(games)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn replay_avx2(games: &[&[Square]; BATCH]) -> Ends {
    replay_portable(games)
}

#[inline(always)]
fn replay_portable(games: &[&[Square]; BATCH]) -> Ends {
    // A lane whose game is over places nothing, and so only changes sides.
    let mut placings = [[0 as Squares; BATCH]; LONGEST];
    let mut legal = [true; BATCH];
    for (lane, moves) in games.iter().enumerate() {
        let mut occupied = Position::START.occupied();
        for (placed, square) in placings.iter_mut().zip(*moves) {
            placed[lane] = square.bit();
            occupied |= square.bit();
        }
        legal[lane] = occupied.count_ones() as usize == moves.len() + 4;
    }

    let plies = games.iter().map(|moves| moves.len()).max().unwrap_or(0);
    let (mut ours, mut theirs) = ([Position::START.ours; BATCH], [Position::START.theirs; BATCH]);
    let mut passes = [Passes::NONE; BATCH];
    for (ply, placed) in placings[..plies].iter().enumerate() {
        let mut flipped = [0; BATCH];
        let mut stuck = 0;
        for lane in 0..BATCH {
            flipped[lane] = flips(ours[lane], theirs[lane], placed[lane]);
            stuck |= u64::from(flipped[lane] == 0 && placed[lane] != 0) << lane;
        }
        // A move that flips nothing follows a forced pass, or is illegal.
        while stuck != 0 {
            let lane = stuck.trailing_zeros() as usize % BATCH;
            stuck &= stuck - 1;
            let before = Position { ours: ours[lane], theirs: theirs[lane], turn: Side::Black };
            (ours[lane], theirs[lane]) = (before.theirs, before.ours);
            flipped[lane] = if legal[lane] { flips(ours[lane], theirs[lane], placed[lane]) } else { 0 };
            legal[lane] = flipped[lane] != 0 && before.legal_squares() == 0;
            passes[lane].add(ply);
        }
        for lane in 0..BATCH {
            (ours[lane], theirs[lane]) =
                (theirs[lane] ^ flipped[lane], ours[lane] | flipped[lane] | placed[lane]);
        }
    }

    std::array::from_fn(|lane| {
        let turn = if (plies + passes[lane].count()).is_multiple_of(2) { Side::Black } else { Side::White };
        let end = Position { ours: ours[lane], theirs: theirs[lane], turn };
        let idle_plies = plies - games[lane].len();
        legal[lane].then(|| (if idle_plies.is_multiple_of(2) { end } else { end.passed() }, passes[lane]))
    })
}

/// Plays a random game from the usual start in each lane, hands `take` each move, and returns the ends.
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
    let (mut ours, mut theirs) = ([Position::START.ours; BATCH], [Position::START.theirs; BATCH]);
    let (mut ends, mut turn) = ([Position::START; BATCH], Side::Black);
    // A lane with no move passes. After two passes in every lane, every game is over.
    let mut idle_turns = 0;
    while idle_turns < 2 {
        let (mut choices, mut placed) = ([0; BATCH], [0; BATCH]);
        for lane in 0..BATCH {
            choices[lane] = legal_squares(ours[lane], theirs[lane]);
        }
        for lane in (0..BATCH).filter(|&lane| choices[lane] != 0) {
            let square = Square::drawn_from(choices[lane], &mut rng[lane]);
            placed[lane] = square.bit();
            take(lane, square);
        }
        for lane in 0..BATCH {
            let flipped = flips(ours[lane], theirs[lane], placed[lane]);
            (ours[lane], theirs[lane]) = (theirs[lane] ^ flipped, ours[lane] | flipped | placed[lane]);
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
    use crate::games::{Line, Passes, SpawnOptions, TestRng};

    /// A legal game steered by `choices`, with one square then overwritten if `slip` falls in it.
    fn game(choices: &[u8], slip: (usize, u8)) -> Vec<Square> {
        let mut position = Position::START;
        let mut moves = Vec::new();
        for &choice in choices {
            let legal: Vec<Square> = Square::all_in(position.after_forced_pass().legal_squares()).collect();
            let Some(&square) = legal.get(usize::from(choice) % legal.len().max(1)) else { break };
            position = position.after(square).unwrap();
            moves.push(square);
        }
        if let Some(square) = moves.get_mut(slip.0) {
            *square = Square::from_index(slip.1);
        }
        moves
    }

    proptest! {
        #![proptest_config(crate::seeded::config(128))]

        #[test]
        fn every_kernel_agrees_with_the_ordinary_replay(
            plans in prop::collection::vec(
                (prop::collection::vec(any::<u8>(), 0..120), (0..200usize, 0..64u8)), BATCH)
        ) {
            let games: Vec<_> = plans.iter().map(|(choices, slip)| game(choices, *slip)).collect();
            let games = std::array::from_fn(|lane| games[lane].as_slice());
            let expected = games.map(|moves| {
                moves.iter().enumerate().try_fold((Position::START, Passes::NONE), |(position, mut passes), (ply, &square)| {
                    if position.must_pass() {
                        passes.add(ply);
                    }
                    Some((position.after(square)?, passes))
                })
            });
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
            let expected = seeds.map(|seed| {
                let mut line = Line::<Othello>::new(Position::START);
                line.play_out(SpawnOptions::default(), &mut TestRng(seed));
                (line.moves, line.end)
            });
            let mut found: [[Vec<Square>; BATCH]; 2] = Default::default();
            let ends = [
                play_out(&mut seeds.map(TestRng), |lane, square| found[0][lane].push(square)),
                play_out_portable(&mut seeds.map(TestRng), |lane, square| found[1][lane].push(square)),
            ];
            for (moves, ends) in found.into_iter().zip(ends) {
                prop_assert_eq!(moves.into_iter().zip(ends).collect::<Vec<_>>(), &expected);
            }
        }
    }
}
