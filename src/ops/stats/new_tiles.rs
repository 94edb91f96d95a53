//! Checks that the new tiles of 2048 fell as chance would have them.

use crate::games::{Game, Line, SpawnOptions, TileFall};

/// Chance strays by this many standard deviations less than once in a hundred thousand times.
const UNLIKELY_DEVIATIONS: f64 = 4.5;

/// The share of 4s is not judged among fewer tiles than this.
const FEWEST_TILES: u64 = 100;

/// A square is not judged until enough tiles could have fallen on it to make the variance this large.
const LEAST_VARIANCE: f64 = 10.0;

/// The number of squares on the largest board.
const SQUARES: usize = 64;

/// Says whether so many 4s among so many tiles are far from the usual one in ten.
pub fn are_odds_unusual(fours: u64, tiles: u64) -> bool {
    let odds = SpawnOptions::default().four_odds;
    let expected = odds * tiles as f64;
    let variance = tiles as f64 * odds * (1.0 - odds);
    tiles >= FEWEST_TILES && is_unlikely(fours as f64 - expected, variance)
}

/// Says whether chance would hardly ever take a count so far from what is expected.
fn is_unlikely(excess: f64, variance: f64) -> bool {
    excess.abs() > UNLIKELY_DEVIATIONS * variance.sqrt()
}

/// The tiles that fell on one square beyond those expected, and the variance of that number.
#[derive(Clone, Copy, Default)]
struct Excess {
    tiles: f64,
    variance: f64,
}

/// The places where new tiles fell, against the places where they could have fallen.
#[derive(Default)]
pub(super) struct NewTiles {
    /// The excess on each square. The list is empty until a tile has fallen.
    squares: Vec<Excess>,
}

impl NewTiles {
    pub(super) fn add<G: Game>(&mut self, line: &Line<G>) {
        G::for_each_new_tile(line, |fall| self.add_fall(fall));
    }

    #[inline]
    fn add_fall(&mut self, fall: TileFall) {
        self.squares.resize(SQUARES, Excess::default());
        let chance = 1.0 / f64::from(fall.empty_squares.count_ones());
        let mut unvisited = fall.empty_squares;
        while unvisited != 0 {
            let square = unvisited.trailing_zeros() as usize;
            let excess = &mut self.squares[square];
            excess.tiles += f64::from(square == fall.square) - chance;
            excess.variance += chance * (1.0 - chance);
            // This clears the lowest bit that is set, which is that of `square`.
            unvisited &= unvisited - 1;
        }
    }

    pub(super) fn merge(&mut self, other: &NewTiles) {
        if self.squares.is_empty() {
            self.squares.resize(other.squares.len(), Excess::default());
        }
        for (own, other) in self.squares.iter_mut().zip(&other.squares) {
            own.tiles += other.tiles;
            own.variance += other.variance;
        }
    }

    /// Says whether some square got far more or far fewer tiles than chance would give it.
    pub(super) fn are_squares_uneven(&self) -> bool {
        let is_uneven =
            |excess: &Excess| excess.variance >= LEAST_VARIANCE && is_unlikely(excess.tiles, excess.variance);
        self.squares.iter().any(is_uneven)
    }
}
