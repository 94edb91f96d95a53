//! An estimate of the points still to come on a 4x4 board that has just slid, as a sum of weights.
//!
//! A tuple is a group of squares, such as a row. It has a weight for each way of filling those squares, which it shares
//! with its turned and mirrored copies. The estimate adds a weight for each tuple under each of the eight symmetries.

use crate::games::g2048::{Exponent, packed};

const SYMMETRIES: usize = 8;

/// The largest tile that the network has weights for, 16384.
pub const LARGEST_TILE: Exponent = 14;

/// The tuples of four squares tell all tiles apart. Those of five would have too many weights if they did.
const TUPLES: [Tuple; 7] = [
    Tuple { squares: &[0, 1, 2, 3], largest: LARGEST_TILE },
    Tuple { squares: &[4, 5, 6, 7], largest: LARGEST_TILE },
    Tuple { squares: &[0, 1, 4, 5], largest: LARGEST_TILE },
    Tuple { squares: &[0, 1, 2, 3, 4], largest: 11 },
    Tuple { squares: &[0, 1, 2, 4, 5], largest: 11 },
    Tuple { squares: &[4, 5, 6, 7, 8], largest: 10 },
    Tuple { squares: &[4, 5, 6, 8, 9], largest: 10 },
];

/// The number of weights of all the tuples.
pub const WEIGHTS: usize = first_weight(TUPLES.len());

/// The number of weights that an estimate adds.
pub const FEATURES: usize = SYMMETRIES * TUPLES.len();

/// The number of points that one unit of a stored weight stands for.
pub const POINTS_PER_UNIT: i32 = 2;

/// The weights that `cargo bench --bench train_network` makes. Each is a signed number of two bytes, the low one first.
static TRAINED: &[u8; 2 * WEIGHTS] = include_bytes!("weights.bin");

struct Tuple {
    /// At most five squares of the first three rows, counted row by row.
    squares: &'static [usize],
    /// The tuple takes any larger tile for this one.
    largest: Exponent,
}

/// Returns the place at which a tuple's weights begin, after those of the tuples before it.
const fn first_weight(tuple: usize) -> usize {
    let Some(previous) = tuple.checked_sub(1) else { return 0 };
    let Tuple { squares, largest } = TUPLES[previous];
    first_weight(previous) + (largest as usize + 1).pow(squares.len() as u32)
}

/// Estimates the points still to come on a packed board that awaits its new tile.
#[inline]
pub fn estimate(board: u64) -> f32 {
    let (weights, _) = TRAINED.as_chunks();
    let mut units = 0;
    for &feature in features(board).as_flattened() {
        units += i32::from(i16::from_le_bytes(weights[feature as usize]));
    }
    (POINTS_PER_UNIT * units.max(0)) as f32
}

/// The places of the weights that a board is valued by, for each tuple and each symmetry.
pub type Features = [[u32; SYMMETRIES]; TUPLES.len()];

/// Returns the features of a packed board.
#[inline(never)]
pub fn features(board: u64) -> Features {
    let tiles = tiles_by_square(packed::images(board));
    // Each tuple is named by a constant, so that it gets code of its own.
    [
        places::<0>(&tiles),
        places::<1>(&tiles),
        places::<2>(&tiles),
        places::<3>(&tiles),
        places::<4>(&tiles),
        places::<5>(&tiles),
        places::<6>(&tiles),
    ]
}

/// The tile on one square in each image of a board. The compiler works on all eight at once.
type Lanes = [i16; SYMMETRIES];

/// Returns the tiles of the first three rows, which are all that the tuples read.
#[inline(always)]
fn tiles_by_square(images: [u64; SYMMETRIES]) -> [Lanes; 12] {
    let mut tiles = [[0; SYMMETRIES]; 12];
    for row in 0..3 {
        let mut rows = [0; SYMMETRIES];
        for lane in 0..SYMMETRIES {
            rows[lane] = (images[lane] >> (16 * row)) as i16;
        }
        for column in 0..4 {
            for lane in 0..SYMMETRIES {
                tiles[4 * row + column][lane] = (rows[lane] >> (4 * column)) & 0xF;
            }
        }
    }
    tiles
}

/// Returns the place of a tuple's weight in each image. The tuple's tiles are read as the digits of a number.
#[inline(always)]
fn places<const TUPLE: usize>(tiles: &[Lanes; 12]) -> [u32; SYMMETRIES] {
    let Tuple { squares, largest } = TUPLES[TUPLE];
    let base = u16::from(largest) + 1;
    let digit = |place: usize, lane: usize| tiles[squares[place]][lane].min(largest as i16) as u16;
    let last = squares.len() - 1;
    // All the digits but the last fit in 16 bits, which are quicker to work on.
    let mut leading = [0; SYMMETRIES];
    for place in 0..last {
        for (lane, number) in leading.iter_mut().enumerate() {
            *number = *number * base + digit(place, lane);
        }
    }
    let mut places = [const { first_weight(TUPLE) as u32 }; SYMMETRIES];
    for (lane, place) in places.iter_mut().enumerate() {
        *place += u32::from(leading[lane]) * u32::from(base) + u32::from(digit(last, lane));
    }
    places
}
