//! The lines that a UCI engine writes.

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineScore {
    Centipawns(i32),
    /// The moves until mate. They are positive only if the side to move gives it.
    Mate(i32),
}

/// The result of a search, as far as the engine has reported it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub score: Option<EngineScore>,
    /// The best move and the moves that follow it.
    pub line: Vec<String>,
}

/// Returns the name of the option that a line offers, and the values that it lists.
pub fn offered_option(line: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let (name, description) = line.strip_prefix("option name ")?.split_once(" type ")?;
    let values = description.split(" var ").skip(1).map(str::trim);
    Some((name, values))
}

impl Answer {
    /// Takes a line of a search, and says whether it was the last. The answer's line then has at least one word.
    pub fn take_line(&mut self, line: &str) -> bool {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        match words.as_slice() {
            ["info", info @ ..] => {
                self.take_info(Info::new(info));
                false
            }
            ["bestmove", moves @ ..] => {
                self.take_best_move(moves.first().copied().unwrap_or_default());
                true
            }
            _ => false,
        }
    }

    /// Takes the score and the moves of the best line. A bound counts only while there is no other score.
    fn take_info(&mut self, info: Info) {
        let Some(score) = info.score() else { return };
        let is_needless_bound = info.is_bound() && self.score.is_some();
        if info.is_about_best_line() && !is_needless_bound {
            self.score = Some(score);
            self.line = info.moves();
        }
    }

    /// Takes the engine's final choice. The line so far is kept only if it begins with that move.
    fn take_best_move(&mut self, best: &str) {
        if self.line.first().is_none_or(|first| first != best) {
            self.line = vec![best.to_owned()];
        }
    }
}

/// The words of a line after `info`.
struct Info<'a>(&'a [&'a str]);

impl<'a> Info<'a> {
    /// Leaves out everything from `string` on, which is free text.
    fn new(words: &'a [&'a str]) -> Info<'a> {
        let end = words.iter().position(|&word| word == "string").unwrap_or(words.len());
        Info(&words[..end])
    }

    /// Returns all the words after a keyword, if it is there.
    fn after(&self, keyword: &str) -> Option<&'a [&'a str]> {
        let index = self.0.iter().position(|&word| word == keyword)?;
        Some(&self.0[index + 1..])
    }

    fn score(&self) -> Option<EngineScore> {
        match self.after("score")? {
            ["cp", number, ..] => number.parse().ok().map(EngineScore::Centipawns),
            ["mate", number, ..] => number.parse().ok().map(EngineScore::Mate),
            _ => None,
        }
    }

    fn is_bound(&self) -> bool {
        self.0.contains(&"lowerbound") || self.0.contains(&"upperbound")
    }

    fn is_about_best_line(&self) -> bool {
        matches!(self.after("multipv"), None | Some(["1", ..]))
    }

    fn moves(&self) -> Vec<String> {
        let words = self.after("pv").unwrap_or_default();
        words.iter().map(|&word| word.to_owned()).collect()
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
        assert_eq!(answer.score, Some(EngineScore::Mate(-3)));
        assert_eq!(answer.line, ["e2e4", "e7e5"]);
    }
}
