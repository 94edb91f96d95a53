//! How a game came out: what a record states, and what is settled after replay.

/// One of two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first in chess.
    White,
    /// Moves first in Othello.
    Black,
}

impl Side {
    /// The opponent.
    #[inline]
    pub fn other(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }

    /// `white` or `black`.
    pub fn name(self) -> &'static str {
        self.winner().name()
    }

    /// The name with a capital, which is also the name of the player's tag.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Side::White => "White",
            Side::Black => "Black",
        }
    }

    pub(crate) fn winner(self) -> Winner {
        match self {
            Side::White => Winner::White,
            Side::Black => Winner::Black,
        }
    }
}

/// Who won a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Winner {
    /// White won.
    White,
    /// Black won.
    Black,
    /// The game was drawn.
    Draw,
    /// Nobody is known to have won, or the game has one player.
    #[default]
    None,
}

impl Winner {
    pub(crate) const ALL: [Winner; 4] = [Winner::White, Winner::Black, Winner::Draw, Winner::None];

    /// `white`, `black`, `draw` or `none`.
    pub fn name(self) -> &'static str {
        match self {
            Winner::White => "white",
            Winner::Black => "black",
            Winner::Draw => "draw",
            Winner::None => "none",
        }
    }

    pub(crate) fn from_name(name: &[u8]) -> Option<Winner> {
        Winner::ALL.into_iter().find(|winner| name.eq_ignore_ascii_case(winner.name().as_bytes()))
    }

    /// The winner when Black is ahead by `margin`.
    pub(crate) fn by_margin(margin: i32) -> Winner {
        match margin {
            1.. => Winner::Black,
            0 => Winner::Draw,
            _ => Winner::White,
        }
    }

    /// "a win for Black", "a draw".
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Winner::White => "a win for White",
            Winner::Black => "a win for Black",
            Winner::Draw => "a draw",
            Winner::None => "no result",
        }
    }
}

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
    Winner(Winner),
    Score(Score),
    /// Black's lead, with any empty squares counted for the winner.
    Margin(i32),
    /// Black's lead on the board alone, which gives no score unless the final board is known.
    RawMargin(i32),
}

impl RecordedResult {
    /// The winner that it names, with `1-0` as chess means it.
    pub fn winner(self) -> Option<Winner> {
        match self {
            RecordedResult::Point(side) => Some(side.winner()),
            RecordedResult::Winner(winner) => Some(winner).filter(|&winner| winner != Winner::None),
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

    /// Black's and White's discs.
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

    /// "Black wins 47-17", "drawn", "948 points".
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

/// The state of the board where a record stops. Each game declares its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(Option<&'static [&'static str; 2]>);

impl Ending {
    pub const UNFINISHED: Ending = Ending(None);
    /// Nobody can move, though the board has room or pieces left.
    pub const BLOCKED: Ending = Ending::new(&["blocked", "no move is left"]);

    /// A finished board, with its name and then its phrase.
    pub const fn new(words: &'static [&'static str; 2]) -> Ending {
        Ending(Some(words))
    }

    #[inline]
    pub fn is_finished(self) -> bool {
        self.0.is_some()
    }

    /// The name that `--ending` takes.
    pub fn name(self) -> &'static str {
        self.0.map_or("unfinished", |[name, _]| name)
    }

    /// The name as it stands in a sentence.
    pub fn phrase(self) -> &'static str {
        self.0.map_or("unfinished", |[_, phrase]| phrase)
    }
}
