//! A rule of thumb for how promising a board of 2048 is. A higher rating is better.

use std::sync::LazyLock;

use crate::games::g2048::{Exponent, Position, Square, packed};

const EMPTY_SQUARE_BONUS: f32 = 270.0;
const MERGE_BONUS: f32 = 1400.0;
const SIZE_PENALTY: f32 = 11.0;
const DISORDER_PENALTY: f32 = 47.0;

/// The most squares in a row or a column.
const LONGEST_LINE: usize = 8;

/// The rating of every line of a 4x4 board, by its four tiles of four bits each.
static PACKED_RATINGS: LazyLock<Vec<f32>> = LazyLock::new(|| (0..=u16::MAX).map(rate_packed_line).collect());

/// Returns the sum of the ratings of the rows and the columns.
pub fn rate(position: &Position) -> f32 {
    if let Some(board) = position.packed() {
        return packed::lines(board).into_iter().map(|line| PACKED_RATINGS[usize::from(line)]).sum();
    }
    let (columns, rows) = position.size();
    let mut rating = 0.0;
    for row in 0..rows {
        rating += rate_squares(position, columns, |column| Square::new(column, row));
    }
    for column in 0..columns {
        rating += rate_squares(position, rows, |row| Square::new(column, row));
    }
    rating
}

/// Rates a line of `len` squares, each of which `square_at` gives by its place in the line.
fn rate_squares(position: &Position, len: u8, square_at: impl Fn(u8) -> Square) -> f32 {
    let mut tiles = [0; LONGEST_LINE];
    for place in 0..len {
        tiles[usize::from(place)] = position.tile(square_at(place));
    }
    rate_line(&tiles[..usize::from(len)])
}

fn rate_packed_line(line: u16) -> f32 {
    let tiles = [0, 4, 8, 12].map(|shift| (line >> shift) as Exponent & 0xF);
    rate_line(&tiles)
}

/// Rates a row or a column. A good one has room and merges, its tiles rise or fall in order, and few are large.
fn rate_line(tiles: &[Exponent]) -> f32 {
    let mut rating = 0.0;
    let mut last_tile = 0;
    for &tile in tiles {
        if tile == 0 {
            rating += EMPTY_SQUARE_BONUS;
            continue;
        }
        let merge_bonus = MERGE_BONUS * f32::from(tile == last_tile);
        let size_penalty = SIZE_PENALTY * cube(tile) * f32::from(tile).sqrt();
        rating += merge_bonus - size_penalty;
        last_tile = tile;
    }
    rating - DISORDER_PENALTY * disorder(tiles)
}

/// Returns the lesser of a line's rises and its falls, so 0 if its tiles are in order. Large tiles count far more.
fn disorder(tiles: &[Exponent]) -> f32 {
    let height = |tile: Exponent| cube(tile) * f32::from(tile);
    let mut rises = 0.0;
    let mut falls = 0.0;
    for pair in tiles.windows(2) {
        let step = height(pair[1]) - height(pair[0]);
        rises += step.max(0.0);
        falls -= step.min(0.0);
    }
    f32::min(rises, falls)
}

fn cube(tile: Exponent) -> f32 {
    let exponent = f32::from(tile);
    exponent * exponent * exponent
}
