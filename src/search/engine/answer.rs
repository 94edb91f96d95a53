//! The result of a search, gathered from an engine's lines.

use super::ranking::{MOST_LINES, Ranking};
use super::uci::{EngineScore, Info};

/// The result of a search, as far as the engine has reported it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub score: Option<EngineScore>,
    /// The best move and the moves that follow it.
    pub line: Vec<String>,
    pub ranking: Ranking,
    /// The number of moves that the engine scores side by side. The scores of any more are out of date.
    pub ranks: usize,
}

impl Answer {
    /// Says whether the answer has both a score and a move.
    pub fn is_whole(&self) -> bool {
        self.score.is_some() && !self.line.is_empty()
    }

    /// Takes the score and the moves of the best line. A bound counts only while there is no other score.
    pub fn take_info(&mut self, info: Info) {
        self.rank_line(&info);
        let is_needless_bound = info.is_bound && self.score.is_some();
        if info.rank == 1 && info.score.is_some() && !is_needless_bound {
            self.score = info.score;
            self.line = info.moves;
        }
    }

    /// Ranks the move that a line scores. A bound counts only while that move has no other score.
    fn rank_line(&mut self, info: &Info) {
        let Some(mut line) = info.line() else { return };
        if info.is_bound
            && let Some(earlier) = self.ranking.score_of(line.choice())
        {
            line.score = earlier;
        }
        self.ranking.take(line, MOST_LINES);
        self.ranks = self.ranks.max(info.rank);
    }

    /// Takes the engine's final choice. The line so far is kept only if it begins with that move.
    pub fn take_best_move(&mut self, best: String) {
        if self.line.first() != Some(&best) {
            self.line = vec![best];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::engine::uci::Report;

    #[test]
    fn the_last_whole_score_of_the_best_line_counts() {
        let mut answer = Answer::default();
        for words in [
            "depth 1 score cp 5 pv d2d4",
            "multipv 1 score mate -3 pv e2e4 e7e5",
            "multipv 2 score cp 1 pv a2a3",
            "score cp 90 lowerbound pv h2h4",
            "string score cp 7",
        ] {
            let Some(Report::Info(info)) = Report::read(&format!("info {words}")) else { panic!("{words}") };
            answer.take_info(info);
        }
        assert_eq!(answer.score, Some(EngineScore::Mate(-3)));
        assert_eq!(answer.line, ["e2e4", "e7e5"]);
    }
}
