//! The rule of 2048: what a slide does to one line.

use super::turn::{Direction, Exponent};

/// Packs a line against its first square and merges equal neighbours. Returns it with the points.
pub const fn slide<const N: usize>(line: [Exponent; N]) -> ([Exponent; N], u64) {
    let mut packed = [0; N];
    let (mut from, mut filled, mut points) = (0, 0, 0);
    // The last tile placed, while it may still merge.
    let mut open = 0;
    while from < N {
        let tile = line[from];
        if tile != 0 && tile == open {
            packed[filled - 1] = tile + 1;
            points += 2 << tile;
            open = 0;
        } else if tile != 0 {
            packed[filled] = tile;
            filled += 1;
            open = tile;
        }
        from += 1;
    }
    (packed, points)
}

/// The tiles below this exponent are covered by [`slide_four`].
pub const TABLE_TILES: Exponent = 15;

/// [`slide`] for every line of four small tiles, four bits to a tile, towards its first square and then towards its
/// last: the new line in the low half, and a quarter of the points in the high half.
#[allow(long_running_const_eval)]
static TABLE: [[u32; 1 << 16]; 2] = {
    const fn packed([a, b, c, d]: [Exponent; 4]) -> usize {
        (a as usize | (b as usize) << 4 | (c as usize) << 8 | (d as usize) << 12) & 0xFFFF
    }
    let mut table = [[0; 1 << 16]; 2];
    let mut key = 0;
    while key < 1 << 16 {
        let [a, b, c, d] = [key as u8 & 15, (key >> 4) as u8 & 15, (key >> 8) as u8 & 15, (key >> 12) as u8];
        let ([e, f, g, h], points) = slide([a, b, c, d]);
        table[0][key] = packed([e, f, g, h]) as u32 | (points as u32 / 4) << 16;
        table[1][packed([d, c, b, a])] = packed([h, g, f, e]) as u32 | (points as u32 / 4) << 16;
        key += 1;
    }
    table
};

/// [`slide`] by table, on a line packed four bits to a tile.
#[inline(always)]
pub fn slide_four(line: u16, direction: Direction) -> (u16, u64) {
    let is_towards_last = matches!(direction, Direction::Down | Direction::Right);
    let entry = TABLE[usize::from(is_towards_last)][usize::from(line)];
    (entry as u16, u64::from(entry >> 16) * 4)
}
