//! The choice of one value for a header, among the values that the games of a file have.

use std::collections::BTreeMap;

/// A count of the games that have each value. Of two values with equal counts, the first to reach that count leads.
#[derive(Default)]
pub struct Majority<T> {
    counts: BTreeMap<T, u64>,
    leader: T,
    leading_count: u64,
}

impl<T: Copy + Ord> Majority<T> {
    /// Counts a game, and says whether there is now one more game outside the majority.
    ///
    /// The game that ends up outside need not be this one, since the lead may yet change. But the number of
    /// times that this returns `true` is the number of games outside the final majority.
    pub fn add(&mut self, value: T) -> bool {
        let count = self.counts.entry(value).or_default();
        *count += 1;
        if *count <= self.leading_count {
            return true;
        }
        self.leader = value;
        self.leading_count = *count;
        false
    }

    /// Returns the value that most games have, or the default if there are no games.
    pub fn leader(&self) -> T {
        self.leader
    }

    pub fn leading_count(&self) -> u64 {
        self.leading_count
    }

    /// Returns each other value, with the number of its games.
    pub fn minorities(&self) -> impl Iterator<Item = (T, u64)> {
        let counts = self.counts.iter().map(|(&value, &count)| (value, count));
        counts.filter(|&(value, _)| value != self.leader)
    }
}
