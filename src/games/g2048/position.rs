//! A 2048 position, and sliding it.

use super::slide::{TABLE_TILES, slide, slide_four};
use super::turn::{Direction, Exponent, Square, Turn, value};

pub const SIDES: std::ops::RangeInclusive<u8> = 2..=8;

/// The tiles. Which form is used follows from the size and the tiles, so equal boards are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Tiles {
    /// A 4x4 board of small tiles, four bits to a tile, row by row.
    Packed(u64),
    /// Any board, by [`Square::index`].
    Spread([Exponent; 64]),
}

/// Whether a record is still placing its start tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Setup,
    Play,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    tiles: Tiles,
    columns: u8,
    rows: u8,
    pub score: u64,
    pub phase: Phase,
    /// The start tile that a record wrote first, so that it is written first again.
    first_written: Option<Square>,
}

impl Position {
    pub const fn empty(columns: u8, rows: u8) -> Position {
        let tiles = if columns == 4 && rows == 4 { Tiles::Packed(0) } else { Tiles::Spread([0; 64]) };
        Position { tiles, columns, rows, score: 0, phase: Phase::Setup, first_written: None }
    }

    /// Columns and rows.
    pub fn size(&self) -> (u8, u8) {
        (self.columns, self.rows)
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        (square.column() < self.columns) & (square.row() < self.rows)
    }

    /// Row by row from the top left.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Square::new(column, row)))
    }

    pub fn empty_squares(&self) -> impl Iterator<Item = Square> {
        self.squares().filter(|&square| self.tile(square) == 0)
    }

    pub fn tile_count(&self) -> usize {
        self.squares().filter(|&square| self.tile(square) != 0).count()
    }

    /// What stands on a square of the board.
    #[inline]
    pub fn tile(&self, square: Square) -> Exponent {
        match &self.tiles {
            Tiles::Packed(tiles) => (tiles >> shift(square)) as Exponent & 15,
            Tiles::Spread(tiles) => tiles[square.index()],
        }
    }

    /// Puts a tile on an empty square of the board.
    pub fn put(&mut self, square: Square, tile: Exponent) {
        match &mut self.tiles {
            Tiles::Packed(tiles) if tile < TABLE_TILES => *tiles |= u64::from(tile) << shift(square),
            _ => {
                let mut tiles = self.spread();
                tiles[square.index()] = tile;
                self.tiles = Tiles::Spread(tiles);
            }
        }
    }

    /// Puts a tile of the start, and remembers which came first.
    pub fn put_start_tile(&mut self, square: Square, tile: Exponent) {
        if self.tile_count() == 0 {
            self.first_written = Some(square);
        }
        self.put(square, tile);
    }

    /// Remembers which tile came first, if `square` holds one.
    pub fn name_first_tile(&mut self, square: Square) {
        self.first_written = Some(square).filter(|&square| self.contains(square) && self.tile(square) != 0);
    }

    /// The squares that hold tiles: the one written first, then the others in reading order.
    pub fn start_tiles(&self) -> impl Iterator<Item = Square> {
        let others = self.squares().filter(|&at| self.tile(at) != 0 && Some(at) != self.first_written);
        self.first_written.into_iter().chain(others)
    }

    /// The start tile that was written first, unless the tiles came in reading order.
    pub fn first_tile(&self) -> Option<Square> {
        self.first_written.filter(|&first| Some(first) != self.bare().start_tiles().next())
    }

    pub fn highest_tile(&self) -> u64 {
        self.squares().map(|square| self.tile(square)).max().map_or(0, value)
    }

    /// The tiles alone, with no score and no history.
    pub fn bare(&self) -> Position {
        Position { score: 0, phase: Phase::Play, first_written: None, ..*self }
    }

    fn spread(&self) -> [Exponent; 64] {
        if let Tiles::Spread(tiles) = self.tiles {
            return tiles;
        }
        let mut tiles = [0; 64];
        self.squares().for_each(|square| tiles[square.index()] = self.tile(square));
        tiles
    }

    /// Plays a turn, or returns false and changes nothing.
    #[inline(always)]
    pub fn try_play(&mut self, turn: Turn) -> bool {
        if let Tiles::Packed(tiles) = self.tiles {
            let (slid, points) = slide_packed(tiles, turn.direction);
            // Nothing less than this many points can make a tile too large to stay packed.
            if points < 1 << TABLE_TILES {
                let at = shift(turn.square);
                let legal = (slid != tiles) & self.contains(turn.square) & (slid >> at & 15 == 0);
                if legal {
                    self.tiles = Tiles::Packed(slid | (turn.tile as u64) << at);
                    self.score += points;
                    self.phase = Phase::Play;
                }
                return legal;
            }
        }
        self.try_play_spread(turn)
    }

    #[inline(never)]
    fn try_play_spread(&mut self, turn: Turn) -> bool {
        let has_room = |slid: &Position| slid.contains(turn.square) && slid.tile(turn.square) == 0;
        let Some(slid) = self.slid(turn.direction).filter(has_room) else { return false };
        *self = slid;
        self.put(turn.square, turn.tile as Exponent);
        true
    }

    /// The position after a slide and before the new tile. `None` if nothing would move.
    pub fn slid(&self, direction: Direction) -> Option<Position> {
        let small = match self.tiles {
            Tiles::Packed(tiles) => Some(slide_packed(tiles, direction)),
            Tiles::Spread(_) => None,
        };
        let (tiles, points) = match small.filter(|&(_, points)| points < 1 << TABLE_TILES) {
            Some((tiles, points)) => (Tiles::Packed(tiles), points),
            None => self.slide_spread(direction),
        };
        let score = self.score.saturating_add(points);
        (tiles != self.tiles).then_some(Position { tiles, score, phase: Phase::Play, ..*self })
    }

    fn slide_spread(&self, direction: Direction) -> (Tiles, u64) {
        let (columns, rows) = (isize::from(self.columns), isize::from(self.rows));
        // The first square at the wall, the step away from it, and the step to the next line.
        let (wall, inward, along, lines, len) = match direction {
            Direction::Left => (0, 1, 8, rows, columns),
            Direction::Right => (columns - 1, -1, 8, rows, columns),
            Direction::Up => (0, 8, 1, columns, rows),
            Direction::Down => (8 * (rows - 1), -8, 1, columns, rows),
        };
        let (mut tiles, mut points) = (self.spread(), 0);
        for line in 0..lines {
            let places = (0..len).map(|step| (wall + line * along + step * inward) as usize % 64);
            let mut before = [0; 8];
            before.iter_mut().zip(places.clone()).for_each(|(tile, at)| *tile = tiles[at]);
            let (after, scored) = slide(before);
            after.iter().zip(places).for_each(|(&tile, at)| tiles[at] = tile);
            points += scored;
        }
        if matches!(self.tiles, Tiles::Packed(_)) && tiles.iter().all(|&tile| tile < TABLE_TILES) {
            let packed = self.squares().map(|at| u64::from(tiles[at.index()]) << shift(at));
            return (Tiles::Packed(packed.sum()), points);
        }
        (Tiles::Spread(tiles), points)
    }

    /// The four rows and the four columns, four bits to a tile, if the board is 4x4 and its tiles fit.
    #[inline]
    pub fn packed_lines(&self) -> Option<[u16; 8]> {
        let Tiles::Packed(rows) = self.tiles else { return None };
        let columns = exchange(exchange(rows, 0x0000_F0F0_0000_F0F0, 12), 0x0000_0000_FF00_FF00, 24);
        Some(std::array::from_fn(|line| ((if line < 4 { rows } else { columns }) >> (line % 4 * 16)) as u16))
    }

    /// The directions in which something would move.
    pub fn slides(&self) -> impl Iterator<Item = (Direction, Position)> {
        Direction::ALL.into_iter().filter_map(|direction| Some((direction, self.slid(direction)?)))
    }
}

/// Where a square's four bits lie in a packed board.
#[inline(always)]
fn shift(square: Square) -> u32 {
    u32::from(square.row() % 4 * 16 + square.column() % 4 * 4)
}

/// Exchanges the bits under `mask` with those `distance` above them.
#[inline(always)]
fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let moved = (bits ^ bits >> distance) & mask;
    bits ^ moved ^ moved << distance
}

/// Turns the board so that the slide is along its rows, slides each by table, and turns it back.
/// The turning is done by masks, not branches, because directions cannot be predicted.
#[inline(always)]
fn slide_packed(tiles: u64, direction: Direction) -> (u64, u64) {
    const TRANSPOSE: [u64; 2] = [0x0000_F0F0_0000_F0F0, 0x0000_0000_FF00_FF00];
    let masks = [TRANSPOSE, [0; 2], [0; 2], TRANSPOSE][direction as usize];
    let transpose = |bits| exchange(exchange(bits, masks[0], 12), masks[1], 24);
    let transformed = transpose(tiles);
    let (mut slid, mut points) = (0, 0);
    for at in [0, 16, 32, 48] {
        let (row, scored) = slide_four((transformed >> at) as u16, direction);
        slid |= u64::from(row) << at;
        points += scored;
    }
    (transpose(slid), points)
}
