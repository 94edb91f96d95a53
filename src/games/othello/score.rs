//! Scores under both conventions, and recorded results held against them.

use std::cmp::Ordering;

use super::position::Position;
use crate::games::Verdict;
use crate::model::{Code, Ending, Fault, Outcome, RecordedResult, Score, Side, View, Winner, tag};

/// The highest score that a side can have, which is the number of squares.
pub const MAX_SCORE: u8 = 64;

/// A margin with a komi is taken to fit if it is off by less than this, which allows for rounding to hundredths.
const KOMI_TOLERANCE: f64 = 0.011;

/// Black's score and then White's, as [`Outcome::discs`] gives them.
type BlackAndWhite = (u8, u8);

/// The score of a finished board under each of the two conventions.
struct FinalScores {
    /// The score when the empty squares go to the winner.
    shared_out: BlackAndWhite,
    /// The discs alone.
    on_board: BlackAndWhite,
}

impl FinalScores {
    fn both(&self) -> [BlackAndWhite; 2] {
        [self.shared_out, self.on_board]
    }
}

#[inline]
fn discs_on_board(position: &Position) -> BlackAndWhite {
    (position.count(Side::Black), position.count(Side::White))
}

/// Returns the score when the empty squares go to the winner, or are shared in a draw.
#[inline]
pub fn empties_to_winner((black, white): BlackAndWhite) -> BlackAndWhite {
    match black.cmp(&white) {
        Ordering::Greater => (MAX_SCORE - white, white),
        Ordering::Equal => (MAX_SCORE / 2, MAX_SCORE / 2),
        Ordering::Less => (black, MAX_SCORE - black),
    }
}

/// Returns Black's lead.
fn margin((black, white): BlackAndWhite) -> i32 {
    i32::from(black) - i32::from(white)
}

#[inline]
pub fn board_outcome(position: &Position, ending: Ending) -> Outcome {
    if !ending.is_finished() {
        return Outcome::default();
    }
    let (black, white) = empties_to_winner(discs_on_board(position));
    Outcome::of_discs(black, white)
}

#[inline]
pub fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
    let board = board_outcome(position, ending);
    match record.parsed.result {
        RecordedResult::Nothing => Verdict { outcome: board, warning: None },
        RecordedResult::Score(score) if board.score == Some(score) => {
            Verdict { outcome: board, warning: None }
        }
        result => compare_result(result, position, board, record),
    }
}

/// Settles a recorded result that is not simply the board's own score. `board` is the outcome by the board alone.
fn compare_result(result: RecordedResult, position: &Position, board: Outcome, record: View) -> Verdict {
    let scores =
        board.discs().map(|shared_out| FinalScores { shared_out, on_board: discs_on_board(position) });
    let recorded = match recorded_outcome(result, board, scores.as_ref()) {
        Ok(recorded) => recorded,
        Err(warning) => return Verdict { outcome: board, warning: Some(warning) },
    };
    // An unfinished board has no score that could contradict the record.
    let Some(scores) = scores else { return Verdict { outcome: recorded, warning: None } };

    // A margin that gives no score is compared as it is, and then counts as naming the winner.
    let outcome = if recorded.score.is_some() {
        recorded
    } else {
        Outcome { margin: recorded.margin, ..outcome_of_winner(recorded.winner, board) }
    };
    let fits = recorded.discs().is_some_and(|score| scores.both().contains(&score))
        || is_decided_off_the_board(record)
        || fits_with_komi(recorded, &scores, record);
    let warning = if fits { None } else { Some(mismatch(result, recorded, &scores)) };
    Verdict { outcome, warning }
}

/// Returns the outcome that a recorded result states, or else a warning of why it cannot be used.
fn recorded_outcome(
    result: RecordedResult,
    board: Outcome,
    scores: Option<&FinalScores>,
) -> Result<Outcome, Fault> {
    match result {
        RecordedResult::Nothing
        | RecordedResult::Winner(Winner::None)
        | RecordedResult::Score(Score::Points(_)) => Ok(board),
        RecordedResult::Point(_) => match board.winner {
            Winner::Black | Winner::White => Ok(board),
            Winner::Draw => {
                Err(Code::ResultMismatch.because("the record gives a win, but the board is drawn"))
            }
            Winner::None => Err(Code::AmbiguousResult.because(
                "the winner cannot be told: the game is unfinished, and in Othello 1-0 means Black \
                 to some programs and White to others",
            )),
        },
        RecordedResult::HalfPoint(_) => Ok(Outcome::default()),
        RecordedResult::Winner(winner) => Ok(outcome_of_winner(winner, board)),
        RecordedResult::Score(Score::Discs { black, white }) if black.max(white) > MAX_SCORE => {
            let message = format!("no side can have {} discs, so this score is ignored", black.max(white));
            Err(Code::OddResult.because(message))
        }
        RecordedResult::Score(Score::Discs { black, white }) => Ok(Outcome::of_discs(black, white)),
        RecordedResult::Margin(lead) => {
            let score = final_score_with_lead(scores, lead).or_else(|| full_board_with_lead(lead));
            Ok(outcome_of_margin(lead, score))
        }
        RecordedResult::RawMargin(lead) => Ok(outcome_of_margin(lead, final_score_with_lead(scores, lead))),
    }
}

/// Returns the outcome of a record that only names its winner. It has the board's score if the board agrees.
fn outcome_of_winner(winner: Winner, board: Outcome) -> Outcome {
    if winner == board.winner { board } else { Outcome::won_by(winner) }
}

/// Returns the outcome of a record that gives Black's lead, with the score that the lead stands for, if any.
fn outcome_of_margin(lead: i32, score: Option<BlackAndWhite>) -> Outcome {
    match score {
        Some((black, white)) => Outcome::of_discs(black, white),
        None => Outcome { margin: Some(lead), ..Outcome::won_by(Winner::by_margin(lead)) },
    }
}

/// Returns the board's score under the convention, if any, that gives Black this lead.
fn final_score_with_lead(scores: Option<&FinalScores>, lead: i32) -> Option<BlackAndWhite> {
    scores?.both().into_iter().find(|&score| margin(score) == lead)
}

/// Shares all the squares out so that Black has this lead, if that can be done.
fn full_board_with_lead(lead: i32) -> Option<BlackAndWhite> {
    if lead % 2 != 0 || lead.abs() > i32::from(MAX_SCORE) {
        return None;
    }
    let black = ((i32::from(MAX_SCORE) + lead) / 2) as u8;
    Some((black, MAX_SCORE - black))
}

/// Words the warning for a result that the final board contradicts.
fn mismatch(result: RecordedResult, recorded: Outcome, scores: &FinalScores) -> Fault {
    let given = if let RecordedResult::Margin(lead) | RecordedResult::RawMargin(lead) = result {
        format!("{} by {}", recorded.winner.phrase(), lead.abs())
    } else if let Some((black, white)) = recorded.discs() {
        format!("{black}-{white}")
    } else {
        recorded.winner.phrase().to_owned()
    };
    let (black, white) = scores.on_board;
    let message =
        format!("the record gives {given}, but the board ends with {black} black and {white} white discs");
    Code::ResultMismatch.because(message)
}

/// Says whether a resignation, the clock or an agreement decided the game, whatever the board says.
fn is_decided_off_the_board(record: View) -> bool {
    let cause = record.tag(tag::TERMINATION).unwrap_or_default().to_lowercase();
    ["resign", "time", "agree", "forfeit", "abandon"].iter().any(|word| cause.contains(word))
}

/// Says whether the record has a komi that explains its result. Servers differ on the komi's sign, so either fits.
fn fits_with_komi(recorded: Outcome, scores: &FinalScores, record: View) -> bool {
    let number_in = |name| record.tag(name)?.trim().parse::<f64>().ok();
    let komi = number_in(tag::KOMI).unwrap_or(0.0);
    if komi == 0.0 {
        return false;
    }
    let lead_by_score = recorded.discs().map(|score| f64::from(margin(score)));
    let Some(recorded_lead) = number_in(tag::MARGIN).or(lead_by_score) else { return true };
    scores.both().into_iter().any(|score| {
        let gap = (recorded_lead - f64::from(margin(score))).abs();
        (gap - komi.abs()).abs() < KOMI_TOLERANCE
    })
}
