//! The order of the moves that an engine scores side by side.

use super::uci::{EngineLine, EngineScore};

/// No search values more moves than this.
pub const MOST_LINES: usize = 500;

/// The latest line of each move that has had a score, from the best. Those that have dropped out of the best come last.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Ranking(Vec<EngineLine>);

impl Ranking {
    pub fn lines(&self) -> &[EngineLine] {
        &self.0
    }

    /// Returns the latest score of a move, if it has had one.
    pub fn score_of(&self, choice: &str) -> Option<EngineScore> {
        self.0.iter().find(|known| known.choice() == choice).map(|known| known.score)
    }

    /// Puts a line at its rank, in place of any other of its move, and keeps the `most` best.
    pub fn take(&mut self, line: EngineLine, most: usize) {
        self.0.retain(|known| known.choice() != line.choice());
        let place = line.rank.saturating_sub(1).min(self.0.len());
        self.0.insert(place, line);
        self.0.truncate(most);
    }
}
