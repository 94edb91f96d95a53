//! What is known of the positions that were searched. An entry holds its whole board, so it is never wrong.

use super::board::{Board, WIPE_OUT};

/// Stands for no move.
pub const NO_SQUARE: u8 = 64;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move that gave `lower`.
    pub best: u8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -WIPE_OUT as i8, upper: WIPE_OUT as i8, best: NO_SQUARE };
}

/// Three entries, which fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bucket {
    boards: [Board; 3],
    bounds: [Bounds; 3],
    /// The entry with the least is the first to be replaced.
    worth: [u16; 3],
}

pub struct Table {
    buckets: Vec<Bucket>,
    /// Rises with each solve, so that old entries give way to new ones.
    age: u16,
}

impl Table {
    /// `bytes` is a power of two.
    pub fn new(bytes: usize) -> Table {
        let bucket = Bucket { boards: [Board::default(); 3], bounds: [Bounds::UNKNOWN; 3], worth: [0; 3] };
        Table { buckets: vec![bucket; bytes / size_of::<Bucket>()], age: 0 }
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 1024;
        if self.age == 0 {
            self.buckets.iter_mut().for_each(|bucket| bucket.worth = [0; 3]);
        }
    }

    #[inline(always)]
    fn index(&self, board: Board) -> usize {
        let product =
            u128::from(board.ours ^ 0x9E37_79B9_7F4A_7C15) * u128::from(board.theirs ^ 0xD1B5_4A32_D192_ED03);
        (product >> 64 ^ product >> 24) as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[self.index(board)]
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Bounds {
        let bucket = self.bucket(board);
        bucket.boards.iter().position(|&found| found == board).map_or(Bounds::UNKNOWN, |at| bucket.bounds[at])
    }

    #[inline(always)]
    pub fn put(&mut self, board: Board, bounds: Bounds) {
        let (index, worth) = (self.index(board), self.age * 64 + board.empties() as u16);
        let bucket = &mut self.buckets[index];
        let at = bucket.boards.iter().position(|&found| found == board).unwrap_or_else(|| {
            let lesser = usize::from(bucket.worth[1] < bucket.worth[0]);
            if bucket.worth[2] < bucket.worth[lesser] { 2 } else { lesser }
        });
        (bucket.boards[at], bucket.bounds[at], bucket.worth[at]) = (board, bounds, worth);
    }
}
