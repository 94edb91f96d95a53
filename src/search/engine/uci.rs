//! The lines that a UCI engine writes. Any run of blanks or tabs parts their words.

/// No search values more moves than this.
pub const MOST_LINES: usize = 500;

/// A score for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EngineScore {
    Centipawns(i32),
    /// The moves until mate. They are positive only if the side to move gives it.
    Mate(i32),
}

/// A line in which an engine introduces itself.
#[derive(Debug, PartialEq, Eq)]
pub enum Introduction {
    Name(String),
    /// An option that can be set, with the values that the engine lists for it.
    Option {
        name: String,
        values: Vec<String>,
        /// The greatest number that it may be set to.
        greatest: Option<usize>,
    },
}

impl Introduction {
    pub fn read(line: &str) -> Option<Introduction> {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        match words.as_slice() {
            ["id", "name", name @ ..] => Some(Introduction::Name(name.join(" "))),
            ["option", "name", rest @ ..] => {
                let name_len = rest.iter().position(|&word| word == "type")?;
                let (name, description) = rest.split_at(name_len);
                let listed = description.split(|&word| word == "var").skip(1);
                let values = listed.map(|value| value.join(" ")).collect();
                let after_max = description.iter().skip_while(|&&word| word != "max").nth(1);
                let greatest = after_max.and_then(|number| number.parse().ok());
                Some(Introduction::Option { name: name.join(" "), values, greatest })
            }
            _ => None,
        }
    }
}

/// A line about a search.
pub enum Report {
    Info(Info),
    /// The engine's final choice, which ends the search. It may have found no move within its limit.
    BestMove(Option<String>),
}

impl Report {
    pub fn read(line: &str) -> Option<Report> {
        let words = Vec::from_iter(line.split_ascii_whitespace());
        match words.as_slice() {
            ["info", info @ ..] => Some(Report::Info(InfoWords::new(info).read())),
            ["bestmove"] | ["bestmove", "(none)" | "0000", ..] => Some(Report::BestMove(None)),
            ["bestmove", best, ..] => Some(Report::BestMove(Some((*best).to_owned()))),
            _ => None,
        }
    }
}

/// The distance that a search has come. A figure that the engine does not give is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub depth: u32,
    /// The number of the move that is being searched at that depth.
    pub move_number: u32,
    pub nodes: u64,
}

impl Reach {
    /// Returns the distance that a search has come, given its next report.
    pub fn after(self, reported: Reach) -> Reach {
        let is_deeper = reported.depth > self.depth;
        let move_number =
            if is_deeper { reported.move_number } else { self.move_number.max(reported.move_number) };
        Reach { depth: self.depth.max(reported.depth), move_number, nodes: self.nodes.max(reported.nodes) }
    }
}

/// The content of an `info` line.
pub struct Info {
    pub reach: Reach,
    score: Option<EngineScore>,
    /// The place of the move that it scores among the best, from 1.
    rank: usize,
    /// Whether the score is only a bound.
    is_bound: bool,
    moves: Vec<String>,
}

impl Info {
    /// Returns the line that it scores, unless it has none or its score is only a bound.
    pub fn into_line(self) -> Option<EngineLine> {
        let score = self.score.filter(|_| !self.is_bound && !self.moves.is_empty())?;
        Some(EngineLine { rank: self.rank, depth: self.reach.depth, score, moves: self.moves })
    }
}

/// One of the lines that an engine scores side by side.
pub struct EngineLine {
    /// Its place among the best when it was reported, from 1.
    pub rank: usize,
    pub depth: u32,
    pub score: EngineScore,
    /// There is at least one move.
    pub moves: Vec<String>,
}

/// A move of the type `M`, and the score that an engine gives it.
#[derive(Debug, PartialEq, Eq)]
pub struct ScoredMove<M> {
    pub choice: M,
    pub score: EngineScore,
}

/// The result of a search, as far as the engine has reported it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Answer {
    pub score: Option<EngineScore>,
    /// The best move and the moves that follow it.
    pub line: Vec<String>,
    /// Each move that has had a score, by its rank. Those that have dropped out of the best come last.
    pub scored_moves: Vec<ScoredMove<String>>,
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
        self.take_scored_move(&info);
        let is_needless_bound = info.is_bound && self.score.is_some();
        if info.rank == 1 && info.score.is_some() && !is_needless_bound {
            self.score = info.score;
            self.line = info.moves;
        }
    }

    /// Puts the move that a line scores at its rank, and pushes the others down.
    /// A bound counts only while that move has no other score.
    fn take_scored_move(&mut self, info: &Info) {
        let Some(mut score) = info.score else { return };
        let Some(choice) = info.moves.first() else { return };
        if let Some(place) = self.scored_moves.iter().position(|known| known.choice == *choice) {
            let earlier = self.scored_moves.remove(place);
            if info.is_bound {
                score = earlier.score;
            }
        }
        let place = info.rank.saturating_sub(1).min(self.scored_moves.len());
        self.scored_moves.insert(place, ScoredMove { choice: choice.clone(), score });
        self.scored_moves.truncate(MOST_LINES);
        self.ranks = self.ranks.max(info.rank);
    }

    /// Takes the engine's final choice. The line so far is kept only if it begins with that move.
    pub fn take_best_move(&mut self, best: String) {
        if self.line.first() != Some(&best) {
            self.line = vec![best];
        }
    }
}

/// The words of a line after `info`.
struct InfoWords<'a>(&'a [&'a str]);

impl<'a> InfoWords<'a> {
    /// Leaves out everything from `string` on, which is free text.
    fn new(words: &'a [&'a str]) -> InfoWords<'a> {
        let end = words.iter().position(|&word| word == "string").unwrap_or(words.len());
        InfoWords(&words[..end])
    }

    fn read(&self) -> Info {
        let moves = self.after("pv").unwrap_or_default();
        Info {
            reach: Reach {
                depth: self.number("depth").unwrap_or(0),
                move_number: self.number("currmovenumber").unwrap_or(0),
                nodes: self.number("nodes").unwrap_or(0),
            },
            score: self.score(),
            rank: self.number("multipv").unwrap_or(1),
            is_bound: self.0.contains(&"lowerbound") || self.0.contains(&"upperbound"),
            moves: moves.iter().map(|&word| word.to_owned()).collect(),
        }
    }

    /// Returns all the words after a keyword, if it is there.
    fn after(&self, keyword: &str) -> Option<&'a [&'a str]> {
        let index = self.0.iter().position(|&word| word == keyword)?;
        Some(&self.0[index + 1..])
    }

    fn number<N: std::str::FromStr>(&self, keyword: &str) -> Option<N> {
        self.after(keyword)?.first()?.parse().ok()
    }

    fn score(&self) -> Option<EngineScore> {
        match self.after("score")? {
            ["cp", number, ..] => number.parse().ok().map(EngineScore::Centipawns),
            ["mate", number, ..] => number.parse().ok().map(EngineScore::Mate),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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

    #[test]
    fn an_option_may_be_written_with_tabs() {
        let line = "option\tname  Null Move\ttype combo default Never\tvar Fail High var Never";
        let values = vec!["Fail High".to_owned(), "Never".to_owned()];
        let option = Introduction::Option { name: "Null Move".into(), values, greatest: None };
        assert_eq!(Introduction::read(line), Some(option));
    }
}
