//! The lines that a UCI engine writes.

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Centipawns(i32),
    Mate(i32),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub score: Option<Score>,
    /// The best move first.
    pub line: Vec<String>,
}

/// The name of the option that a line offers, and the values that it lists.
pub fn offered_option(line: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let (name, rest) = line.strip_prefix("option name ")?.split_once(" type ")?;
    Some((name, rest.split(" var ").skip(1).map(str::trim)))
}

impl Answer {
    /// Takes a line of a search, and says whether it was the last. The answer's line then has at least one word.
    pub fn take_line(&mut self, line: &str) -> bool {
        match &Vec::from_iter(line.split_ascii_whitespace())[..] {
            ["info", words @ ..] => self.take_info(words),
            ["bestmove", words @ ..] => {
                let best = words.first().copied().unwrap_or_default();
                if self.line.first().is_none_or(|first| first != best) {
                    self.line = vec![best.to_owned()];
                }
                return true;
            }
            _ => {}
        }
        false
    }

    /// Takes the words after `info`. A bound, or a line other than the best, counts only until something better comes.
    fn take_info(&mut self, words: &[&str]) {
        let words = words.split(|&word| word == "string").next().unwrap_or_default();
        let after = |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        let score = match after("score") {
            Some(["cp", number, ..]) => number.parse().ok().map(Score::Centipawns),
            Some(["mate", number, ..]) => number.parse().ok().map(Score::Mate),
            _ => None,
        };
        let is_bound = after("lowerbound").or(after("upperbound")).is_some();
        let is_best = after("multipv").is_none_or(|rest| rest.first() == Some(&"1"));
        if score.is_some() && is_best && !(is_bound && self.score.is_some()) {
            let line = after("pv").unwrap_or_default().iter().map(|&word| word.to_owned()).collect();
            *self = Answer { score, line };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_whole_score_of_the_best_line_counts() {
        let mut answer = Answer::default();
        for info in [
            "depth 1 score cp 5 pv d2d4",
            "multipv 1 score mate -3 pv e2e4 e7e5",
            "multipv 2 score cp 1 pv a2a3",
            "score cp 90 lowerbound pv h2h4",
            "string score cp 7",
        ] {
            assert!(!answer.take_line(&format!("info {info}")));
        }
        assert_eq!(answer, Answer { score: Some(Score::Mate(-3)), line: vec!["e2e4".into(), "e7e5".into()] });
    }
}
