//! Scores under both conventions, and recorded results held against them.

use super::position::Position;
use crate::games::Verdict;
use crate::model::{Code, Ending, Outcome, RecordedResult, Score, Side, View, Winner, tag};

/// The discs on the board.
#[inline]
fn raw(position: &Position) -> (u8, u8) {
    (position.count(Side::Black), position.count(Side::White))
}

/// The score when the empty squares go to the winner, or are shared in a draw.
#[inline]
pub fn empties_to_winner((black, white): (u8, u8)) -> (u8, u8) {
    match black.cmp(&white) {
        std::cmp::Ordering::Greater => (64 - white, white),
        std::cmp::Ordering::Equal => (32, 32),
        std::cmp::Ordering::Less => (black, 64 - black),
    }
}

fn margin((black, white): (u8, u8)) -> i32 {
    i32::from(black) - i32::from(white)
}

#[inline]
pub fn board_outcome(position: &Position, ending: Ending) -> Outcome {
    if !ending.is_finished() {
        return Outcome::default();
    }
    let (black, white) = empties_to_winner(raw(position));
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

/// Settles a recorded result that is not simply the board's own score.
fn compare_result(result: RecordedResult, position: &Position, board: Outcome, record: View) -> Verdict {
    let conventions = board.discs().map(|shared_out| [shared_out, raw(position)]);
    let agreed = |outcome| Verdict { outcome, warning: None };
    let by_winner = |winner| if winner == board.winner { board } else { Outcome::won_by(winner) };

    let outcome = match result {
        RecordedResult::Nothing
        | RecordedResult::Winner(Winner::None)
        | RecordedResult::Score(Score::Points(_)) => board,
        RecordedResult::Point(_) if matches!(board.winner, Winner::Black | Winner::White) => board,
        RecordedResult::Point(_) => return ambiguous_result(board),
        RecordedResult::Winner(winner) => by_winner(winner),
        RecordedResult::Score(Score::Discs { black, white }) if black.max(white) > 64 => {
            let message = format!("no side can have {} discs, so this score is ignored", black.max(white));
            return Verdict { outcome: board, warning: Some(Code::OddResult.because(message)) };
        }
        RecordedResult::Score(Score::Discs { black, white }) => Outcome::of_discs(black, white),
        RecordedResult::Margin(lead) | RecordedResult::RawMargin(lead) => {
            match conventions.into_iter().flatten().find(|&score| margin(score) == lead) {
                Some((black, white)) => Outcome::of_discs(black, white),
                None if result == RecordedResult::Margin(lead) && lead % 2 == 0 && lead.abs() <= 64 => {
                    Outcome::of_discs((32 + lead / 2) as u8, (32 - lead / 2) as u8)
                }
                None => Outcome { margin: Some(lead), ..Outcome::won_by(Winner::by_margin(lead)) },
            }
        }
    };
    let Some(conventions) = conventions else { return agreed(outcome) };
    // A margin that gives no score is compared as it is, and then counts as naming the winner.
    let after_forced_pass = if outcome.score.is_some() {
        outcome
    } else {
        Outcome { margin: outcome.margin, ..by_winner(outcome.winner) }
    };
    if outcome.discs().is_some_and(|score| conventions.contains(&score))
        || is_decided_off_the_board(record)
        || fits_with_komi(outcome, conventions, record)
    {
        return agreed(after_forced_pass);
    }
    let recorded = match (result, outcome.discs()) {
        (RecordedResult::Margin(lead) | RecordedResult::RawMargin(lead), _) => {
            format!("{} by {}", outcome.winner.phrase(), lead.abs())
        }
        (_, Some((black, white))) => format!("{black}-{white}"),
        _ => outcome.winner.phrase().to_owned(),
    };
    let [_, (black, white)] = conventions;
    let message =
        format!("the record gives {recorded}, but the board ends with {black} black and {white} white discs");
    Verdict { outcome: after_forced_pass, warning: Some(Code::ResultMismatch.because(message)) }
}

fn ambiguous_result(board: Outcome) -> Verdict {
    let warning = match board.winner {
        Winner::Draw => Code::ResultMismatch.because("the record gives a win, but the board is drawn"),
        _ => Code::AmbiguousResult.because(
            "the winner cannot be told: the game is unfinished, and in Othello 1-0 means Black \
             to some programs and White to others",
        ),
    };
    Verdict { outcome: board, warning: Some(warning) }
}

/// Whether a resignation, the clock or an agreement decided the game, whatever the board says.
fn is_decided_off_the_board(record: View) -> bool {
    let cause = record.tag(tag::TERMINATION).unwrap_or_default().to_lowercase();
    ["resign", "time", "agree", "forfeit", "abandon"].iter().any(|word| cause.contains(word))
}

/// Servers differ on the sign of the komi, so either fits.
fn fits_with_komi(outcome: Outcome, conventions: [(u8, u8); 2], record: View) -> bool {
    let number = |name| record.tag(name)?.trim().parse::<f64>().ok();
    let Some(komi) = number(tag::KOMI).filter(|&komi| komi != 0.0) else { return false };
    let recorded = number(tag::MARGIN).or(outcome.discs().map(|score| margin(score).into()));
    let fits =
        |recorded: f64, score| ((recorded - f64::from(margin(score))).abs() - komi.abs()).abs() < 0.011;
    recorded.is_none_or(|recorded| conventions.into_iter().any(|score| fits(recorded, score)))
}
