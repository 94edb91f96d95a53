//! Whether the new tiles of 2048 fell as chance would have them.

use crate::games::{Game, Line, SpawnOptions, TileFall};

/// Chance strays by so many standard deviations less than once in a hundred thousand times.
const FAR: f64 = 4.5;

/// The squares of the largest board.
const SQUARES: usize = 64;

/// Says whether so many 4s among so many tiles are far from the usual one in ten.
pub fn are_odds_unusual(fours: u64, tiles: u64) -> bool {
    let odds = SpawnOptions::default().four_odds;
    let expected = odds * tiles as f64;
    let deviation = (tiles as f64 * odds * (1.0 - odds)).sqrt();
    tiles >= 100 && (fours as f64 - expected).abs() > FAR * deviation
}

/// The tiles that fell on one square beyond those expected, and the variance of that number.
#[derive(Clone, Copy, Debug, Default)]
struct Excess {
    tiles: f64,
    variance: f64,
}

/// The excess on each square. It is empty until a tile has fallen.
#[derive(Clone, Debug, Default)]
pub struct NewTiles(Vec<Excess>);

impl NewTiles {
    pub fn add<G: Game>(&mut self, line: &Line<G>) {
        G::for_each_new_tile(line, |fall| self.add_fall(fall));
    }

    #[inline]
    fn add_fall(&mut self, fall: TileFall) {
        self.0.resize(SQUARES, Excess::default());
        let chance = 1.0 / f64::from(fall.empty_squares.count_ones());
        let mut rest = fall.empty_squares;
        while rest != 0 {
            let square = rest.trailing_zeros() as usize;
            self.0[square].tiles += f64::from(square == fall.square) - chance;
            self.0[square].variance += chance * (1.0 - chance);
            rest &= rest - 1;
        }
    }

    pub fn merge(&mut self, other: &NewTiles) {
        self.0.resize(self.0.len().max(other.0.len()), Excess::default());
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            own.tiles += other.tiles;
            own.variance += other.variance;
        }
    }

    pub fn are_squares_uneven(&self) -> bool {
        self.0
            .iter()
            .any(|excess| excess.variance >= 10.0 && excess.tiles.abs() > FAR * excess.variance.sqrt())
    }
}
