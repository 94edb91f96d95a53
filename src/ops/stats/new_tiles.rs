//! Whether the new tiles of 2048 fell as chance would have them.

use crate::games::g2048::{G2048, NewTile};
use crate::games::{Game, Line, SpawnOptions};

/// Chance strays by so many standard deviations less than once in a hundred thousand times.
const FAR: f64 = 4.5;

pub fn fours<G: Game>(line: &Line<G>) -> u64 {
    line.as_game::<G2048>()
        .map_or(0, |line| line.moves.iter().filter(|turn| turn.tile == NewTile::Four).count() as u64)
}

/// Whether so many 4s among so many tiles are far from the usual one in ten.
pub fn are_odds_unusual(fours: u64, tiles: u64) -> bool {
    let (odds, tiles) = (SpawnOptions::default().four_odds, tiles as f64);
    tiles >= 100.0 && (fours as f64 - odds * tiles).abs() > FAR * (tiles * odds * (1.0 - odds)).sqrt()
}

/// For each square, the tiles that fell there beyond those expected, and the variance of that.
#[derive(Clone, Debug, Default)]
pub struct NewTiles(Vec<[f64; 2]>);

impl NewTiles {
    pub fn add<G: Game>(&mut self, line: &Line<G>) {
        let Some(line) = line.as_game::<G2048>() else { return };
        self.0.resize(64, [0.0; 2]);
        for (slid, turn) in
            line.steps().filter_map(|(before, turn)| Some((before.slid(turn.direction)?, turn)))
        {
            let chance = 1.0 / slid.empty_squares().count() as f64;
            for square in slid.empty_squares() {
                let [excess, variance] = &mut self.0[square.index()];
                *excess += f64::from(square == turn.square) - chance;
                *variance += chance * (1.0 - chance);
            }
        }
    }

    pub fn merge(&mut self, other: &NewTiles) {
        self.0.resize(self.0.len().max(other.0.len()), [0.0; 2]);
        self.0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
            .for_each(|(own, other)| *own += other);
    }

    pub fn are_squares_uneven(&self) -> bool {
        self.0.iter().any(|&[excess, variance]| variance >= 10.0 && excess.abs() > FAR * variance.sqrt())
    }
}
