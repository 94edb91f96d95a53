//! The lines that a UCI engine writes. Any run of blanks or tabs parts their words.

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
    pub score: Option<EngineScore>,
    /// The place of the move that it scores among the best, from 1.
    pub rank: usize,
    /// Whether the score is only a bound.
    pub is_bound: bool,
    pub moves: Vec<String>,
}

impl Info {
    /// Returns the line that it scores, if it has both moves and a score. That may be only a bound.
    pub fn line(&self) -> Option<EngineLine> {
        let score = self.score.filter(|_| !self.moves.is_empty())?;
        Some(EngineLine { rank: self.rank, depth: self.reach.depth, score, moves: self.moves.clone() })
    }
}

/// One of the lines that an engine scores side by side.
#[derive(Debug, PartialEq, Eq)]
pub struct EngineLine {
    /// Its place among the best when it was reported, from 1.
    pub rank: usize,
    pub depth: u32,
    pub score: EngineScore,
    /// There is at least one move.
    pub moves: Vec<String>,
}

impl EngineLine {
    /// Returns the move that the line scores, which is its first.
    pub fn choice(&self) -> &str {
        &self.moves[0]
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
    fn an_option_may_be_written_with_tabs() {
        let line = "option\tname  Null Move\ttype combo default Never\tvar Fail High var Never";
        let values = vec!["Fail High".to_owned(), "Never".to_owned()];
        let option = Introduction::Option { name: "Null Move".into(), values, greatest: None };
        assert_eq!(Introduction::read(line), Some(option));
    }
}
