//! The rule of 2048: the effect of a slide on one line of tiles.

use super::turn::{Direction, Exponent};

/// Some tiles after a slide, and the points that their merges scored.
#[derive(Clone, Copy)]
pub struct Slid<T> {
    pub tiles: T,
    pub points: u64,
}

/// Slides a line against its first square, and merges equal neighbours.
pub const fn slide<const N: usize>(line: [Exponent; N]) -> Slid<[Exponent; N]> {
    let mut tiles = [0; N];
    let mut filled = 0;
    let mut points = 0;
    // This is the last tile placed, or 0 once it has merged, because a tile merges only once.
    let mut mergeable = 0;
    let mut from = 0;
    while from < N {
        let tile = line[from];
        if tile != 0 && tile == mergeable {
            tiles[filled - 1] = tile + 1;
            points += 2 << tile;
            mergeable = 0;
        } else if tile != 0 {
            tiles[filled] = tile;
            filled += 1;
            mergeable = tile;
        }
        from += 1;
    }
    Slid { tiles, points }
}

/// The tiles below this exponent are covered by [`slide_four`].
pub const TABLE_TILES: Exponent = 15;

/// The result of [`slide`] for every line of four small tiles, packed four bits to a tile. The first table is for
/// a slide towards the first square, and the second for one towards the last.
///
/// An entry has the new line in its low half, and a quarter of the points in its high half.
#[allow(long_running_const_eval)]
static TABLES: [[u32; 1 << 16]; 2] = {
    const fn pack([a, b, c, d]: [Exponent; 4]) -> usize {
        (a as usize | (b as usize) << 4 | (c as usize) << 8 | (d as usize) << 12) & 0xFFFF
    }
    let mut tables = [[0; 1 << 16]; 2];
    let mut line = 0;
    while line < 1 << 16 {
        let [a, b, c, d] =
            [line as u8 & 15, (line >> 4) as u8 & 15, (line >> 8) as u8 & 15, (line >> 12) as u8];
        let Slid { tiles: [e, f, g, h], points } = slide([a, b, c, d]);
        let high_half = (points as u32 / 4) << 16;
        tables[0][line] = pack([e, f, g, h]) as u32 | high_half;
        tables[1][pack([d, c, b, a])] = pack([h, g, f, e]) as u32 | high_half;
        line += 1;
    }
    tables
};

/// Does what [`slide`] does by table, on a line that is packed four bits to a tile.
#[inline(always)]
pub fn slide_four(line: u16, direction: Direction) -> Slid<u16> {
    let is_towards_last = matches!(direction, Direction::Down | Direction::Right);
    let entry = TABLES[usize::from(is_towards_last)][usize::from(line)];
    Slid { tiles: entry as u16, points: u64::from(entry >> 16) * 4 }
}
