//! Othello's shortcuts for speed, most of which go through the kernel.

use super::kernel;
use super::position::Position;
use super::rules::Othello;
use super::square::Square;
use crate::games::{BATCH, Line, Passes, Rng, Rules, Shortcuts, SpawnOptions, Spelling};
use crate::model::Side;

impl Shortcuts for Othello {
    #[inline]
    fn play_turn(position: &mut Position, square: Square) -> (Option<Side>, bool) {
        let turn = position.turn;
        Self::play(position, square);
        (Some(position.turn.other()), position.turn == turn)
    }

    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // Every move fills one square, so only one ply can match, and only on the same squares.
        let to_fill = target.occupied() & !line.start.occupied();
        let Some(moves) = line.moves.get(..to_fill.count_ones() as usize) else { return false };
        moves.iter().all(|square| square.bit() & to_fill != 0)
            && (moves.iter().try_fold(line.start, |position, &square| position.after(square)))
                .is_some_and(|position| position.after_forced_pass() == *target)
    }

    fn replay_batch(runs: &[&[u8]; BATCH], lines: &mut [Line<Self>; BATCH]) -> [Option<Passes>; BATCH] {
        let plain: [bool; BATCH] = std::array::from_fn(|lane| read_run(runs[lane], &mut lines[lane]));
        if plain.iter().filter(|&&plain| plain).count() < BATCH / 4 {
            return [None; BATCH];
        }
        let ends = kernel::replay(&std::array::from_fn(|lane| lines[lane].moves.as_slice()));
        std::array::from_fn(|lane| {
            let (end, passes) = ends[lane].filter(|_| plain[lane])?;
            lines[lane].end = end;
            Some(passes)
        })
    }

    #[inline]
    fn write_run(line: &Line<Self>, _: Spelling, separator: Option<u8>, out: &mut Vec<u8>) {
        let squares = line.moves.iter().map(|square| square.ascii());
        match separator {
            Some(separator) => out.extend(squares.flat_map(|[column, row]| [column, row, separator])),
            None => out.extend(squares.flatten()),
        }
    }

    fn play_out_batch(lines: &mut [Line<Self>; BATCH], _: SpawnOptions, rng: &mut [impl Rng; BATCH]) {
        lines.iter_mut().for_each(|line| line.reset(Position::START));
        let ends = kernel::play_out(rng, |lane, square| lines[lane].moves.push(square));
        lines.iter_mut().zip(ends).for_each(|(line, end)| line.end = end);
    }
}

/// Fills `line` with the squares of `run`, if it is nothing but squares. Otherwise leaves it empty.
#[inline]
fn read_run(run: &[u8], line: &mut Line<Othello>) -> bool {
    line.reset(Position::START);
    let (pairs, odd_byte) = run.as_chunks::<2>();
    if pairs.is_empty() || pairs.len() > kernel::LONGEST || !odd_byte.is_empty() {
        return false;
    }
    // Column and row side by side in one number, with no branch, so that this vectorises.
    let offsets = pairs.iter().map(|&pair| (u16::from_le_bytes(pair) | 0x20).wrapping_sub(0x3161));
    let plain = offsets.clone().fold(0, |stray, both| stray | both & !0x0707) == 0;
    if plain {
        line.moves.extend(offsets.map(|both| Square::from_index((both >> 5 | both) as u8)));
    }
    plain
}
