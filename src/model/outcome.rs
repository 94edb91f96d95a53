//! A game's result, as its record states it and as it is settled after replay.

use super::side::{Side, Winner};

/// A final score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Score {
    /// Othello's discs.
    Discs {
        /// Black's share.
        black: u8,
        /// White's share.
        white: u8,
    },
    /// The points of a game for one player.
    Points(u64),
}

/// A result as a record states it. Each game interprets it in `settle`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordedResult {
    #[default]
    Nothing,
    /// `1-0` or `0-1`, with the side that chess means by it. Othello programs disagree.
    Point(Side),
    /// An arbiter's `1/2-0` or `0-1/2`. This side has half a point, the other has none, and nobody has won.
    HalfPoint(Side),
    Winner(Winner),
    Score(Score),
    /// Black's lead, with any empty squares counted for the winner.
    Margin(i32),
    /// Black's lead on the board alone, which gives no score unless the final board is known.
    RawMargin(i32),
}

impl RecordedResult {
    /// Returns the winner that the result names, with `1-0` as chess means it.
    pub fn winner(self) -> Option<Winner> {
        match self {
            RecordedResult::Point(side) => Some(side.winner()),
            RecordedResult::HalfPoint(_) | RecordedResult::Winner(Winner::None) => None,
            RecordedResult::Winner(winner) => Some(winner),
            RecordedResult::Score(Score::Discs { black, white }) => {
                Some(Outcome::of_discs(black, white).winner)
            }
            RecordedResult::Margin(lead) | RecordedResult::RawMargin(lead) => Some(Winner::by_margin(lead)),
            RecordedResult::Nothing | RecordedResult::Score(Score::Points(_)) => None,
        }
    }
}

/// The final winner and score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Winner,
    pub score: Option<Score>,
    /// Black's recorded lead, if the score does not give it.
    pub margin: Option<i32>,
}

impl Outcome {
    pub fn won_by(winner: Winner) -> Outcome {
        Outcome { winner, score: None, margin: None }
    }

    #[inline]
    pub fn of_discs(black: u8, white: u8) -> Outcome {
        let winner = Winner::by_margin(i32::from(black) - i32::from(white));
        Outcome { winner, score: Some(Score::Discs { black, white }), margin: None }
    }

    /// Returns Black's discs and then White's.
    pub fn discs(self) -> Option<(u8, u8)> {
        match self.score {
            Some(Score::Discs { black, white }) => Some((black, white)),
            _ => None,
        }
    }

    pub fn points(self) -> Option<u64> {
        match self.score {
            Some(Score::Points(points)) => Some(points),
            _ => None,
        }
    }

    /// Puts the outcome in words: "Black wins 47-17", "drawn", "948 points".
    pub fn describe(self) -> String {
        let verdict = match self.winner {
            Winner::White => "White wins",
            Winner::Black => "Black wins",
            Winner::Draw => "drawn",
            Winner::None => "no result",
        };
        match self.score {
            Some(Score::Discs { black, white }) => format!("{verdict} {black}-{white}"),
            Some(Score::Points(points)) => format!("{points} points"),
            None => verdict.to_owned(),
        }
    }
}
