//! Chance, as the games need it.

/// A source of random bits. How draws are made from them is fixed, so that a seed keeps its games.
pub trait Rng {
    fn bits(&mut self) -> u64;

    /// A number below `count`, all equally likely (Lemire's multiply and reject).
    #[inline]
    fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        loop {
            let product = u128::from(self.bits()) * u128::from(count);
            let low = product as u64;
            if low >= count || low >= count.wrapping_neg() % count {
                return (product >> 64) as usize;
            }
        }
    }

    /// True with the probability `odds`.
    fn chance(&mut self, odds: f64) -> bool {
        ((self.bits() >> 11) as f64) < odds * (1u64 << 53) as f64
    }
}

/// How a game with a random start is dealt. Games with a fixed start ignore it.
#[derive(Clone, Copy, Debug)]
pub struct SpawnOptions {
    pub columns: u8,
    pub rows: u8,
    /// The probability that a new tile is a 4.
    pub four_odds: f64,
}

impl Default for SpawnOptions {
    fn default() -> SpawnOptions {
        SpawnOptions { columns: 4, rows: 4, four_odds: 0.1 }
    }
}

/// Dice for tests: a linear congruential generator with this state.
#[cfg(test)]
pub struct TestRng(pub u64);

#[cfg(test)]
impl Rng for TestRng {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
        self.0
    }
}
