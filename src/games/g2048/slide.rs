//! The rule of 2048: what a slide does to one line.

use super::turn::Exponent;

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

/// [`slide`] for every line of four small tiles, four bits to a tile: the new line in the low
/// half, and a quarter of the points in the high half.
#[allow(long_running_const_eval)]
static TABLE: [u32; 1 << 16] = {
    let mut table = [0; 1 << 16];
    let mut key = 0;
    while key < table.len() {
        let line = [key as u8 & 15, (key >> 4) as u8 & 15, (key >> 8) as u8 & 15, (key >> 12) as u8];
        let ([a, b, c, d], points) = slide(line);
        let tiles = a as u32 | (b as u32) << 4 | (c as u32) << 8 | (d as u32) << 12;
        table[key] = tiles & 0xFFFF | (points as u32 / 4) << 16;
        key += 1;
    }
    table
};

/// [`slide`] by table, on a line packed four bits to a tile.
#[inline(always)]
pub fn slide_four(line: u16) -> (u16, u64) {
    let entry = TABLE[usize::from(line)];
    (entry as u16, u64::from(entry >> 16) * 4)
}
