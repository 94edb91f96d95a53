//! Repetition and the move-count rules. They never make a record invalid.

use std::hint::select_unpredictable;

use super::moves::{Kind, Move};
use super::playable::Playable;
use super::position::{Position, Variant};
use super::square::{Square, Squares};
use crate::games::board::Role;
use crate::model::{Code, Fault};

/// The position as the repetition rule sees it.
pub fn normalized(position: &impl Playable) -> Position {
    let passed_over = position.en_passant().map_or(0, Square::bit);
    Position { passed_over, clock: 0, move_number: 1, variant: Variant::Standard, ..*position.board() }
}

/// The first ply after which a position has stood `times` times or the clock has reached `plies`.
fn first_draw(start: &Position, moves: &[Move], times: usize, plies: u32) -> Option<(usize, u32)> {
    let (mut position, mut seen) = (*start, vec![normalized(start)]);
    moves.iter().enumerate().find_map(|(index, &played)| {
        position.play_unchecked(played);
        if position.clock == 0 {
            seen.clear();
        }
        let now = normalized(&position);
        seen.push(now);
        let is_drawn = position.clock >= plies || seen.iter().filter(|&&p| p == now).count() >= times;
        is_drawn.then_some((index + 1, position.clock))
    })
}

/// Whether the move that brought a game to `end` made a threefold repetition or fifty moves.
pub fn can_be_claimed(start: &Position, moves: &[Move], end: &Position) -> bool {
    let quiet = &moves[moves.len().saturating_sub(end.clock as usize)..];
    // Only where the moves since have left the same squares held can the position have stood before.
    let changes = quiet.rchunks_exact(2).scan(0, |changed, pair| {
        *changed ^= toggled(pair);
        Some(*changed)
    });
    end.clock >= 100
        || (changes.filter(|&changed| changed == 0).count() >= 2
            && first_draw(start, moves, 3, 100).is_some())
}

/// The squares that these moves, none a capture, empty or fill.
fn toggled(moves: &[Move]) -> Squares {
    moves.iter().fold(0, |changed, played| changed ^ played.from.bit() ^ played.to.bit())
}

/// A quick test with no false negatives: whether the same squares are ever held `times` times.
pub fn may_repeat(moves: &[Move], times: usize) -> bool {
    let pairs = |skip: usize| moves[skip.min(moves.len())..].chunks_exact(2);
    // Counts by hash, kept apart for the two sides to move.
    (0..2).any(|skip| {
        let (mut counts, mut changed) = ([0u8; 256], 0u64);
        counts[0] = 1;
        pairs(skip).any(|pair| {
            changed ^= toggled(pair);
            let count = &mut counts[(changed.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize];
            *count += 1;
            usize::from(*count) >= times
        })
    })
}

/// Warns of null moves, and of play past the point where today's rules draw the game by themselves.
#[inline]
pub fn audit(start: &Position, moves: &[Move], warn: &mut dyn FnMut(usize, Fault)) {
    // A stretch with no pawn move bounds the clock, and any repetition lies within one.
    let is_long = |end: usize, stretch: usize| {
        stretch >= 150 || may_repeat(&moves[end.saturating_sub(stretch)..end], 5)
    };
    let (mut stretch, mut is_suspect) = (start.clock as usize, false);
    let but_last = &moves[..moves.len().saturating_sub(1)];
    for (index, played) in but_last.iter().enumerate() {
        let ended = select_unpredictable(played.role == Role::Pawn, stretch + 1, 0);
        is_suspect |= ended > 16 && is_long(index, stretch);
        stretch = stretch + 1 - ended;
    }
    is_suspect |= stretch >= 16 && is_long(but_last.len(), stretch);
    if moves.iter().fold(false, |has_null, played| has_null | (played.kind == Kind::Null)) {
        warn_of_null_moves(moves, warn);
    }
    if is_suspect
        && let Some((ply, clock)) = first_draw(start, moves, 5, 150)
        && ply < moves.len()
    {
        let rule = match clock {
            150.. => "75 moves with no capture or pawn move",
            _ => "a fivefold repetition",
        };
        let message = format!("play goes on after {rule}, which has drawn the game since 2014");
        warn(ply + 1, Code::PlayedPastDraw.because(message));
    }
}

pub fn warn_of_null_moves(moves: &[Move], warn: &mut dyn FnMut(usize, Fault)) {
    for (index, _) in moves.iter().enumerate().filter(|(_, played)| played.kind == Kind::Null) {
        warn(index + 1, Code::NullMove.because("a null move: the turn passes with nothing moved"));
    }
}
