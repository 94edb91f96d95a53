//! The recorded result against the final board.

use super::endings::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::Verdict;
use crate::model::{Code, Ending, Fault, Outcome, RecordedResult, Side, View, Winner};

/// Compares the recorded result with `board`, which is the outcome by the board alone, on which it is `turn`'s move.
pub fn settle(board: Outcome, ending: Ending, turn: Side, record: View) -> Verdict {
    let winner = match record.parsed.result {
        RecordedResult::Nothing | RecordedResult::Winner(Winner::None) => board.winner,
        RecordedResult::Point(side) => side.winner(),
        RecordedResult::Winner(winner) => winner,
        // An arbiter may overrule the board, so no ending contradicts this.
        RecordedResult::HalfPoint(_) => return Verdict { outcome: Outcome::default(), warning: None },
        RecordedResult::Score(_) | RecordedResult::Margin(_) | RecordedResult::RawMargin(_) => {
            let warning = Code::OddResult.because("a score is no chess result, so it is ignored");
            return Verdict { outcome: board, warning: Some(warning) };
        }
    };
    let is_contradicted = ending.is_finished() && winner != board.winner;
    let warning = is_contradicted.then(|| mismatch(winner, board.winner, ending, turn));
    Verdict { outcome: Outcome::won_by(winner), warning }
}

/// Words the warning for a recorded winner that the final board contradicts.
fn mismatch(recorded: Winner, by_board: Winner, ending: Ending, turn: Side) -> Fault {
    let state = match ending {
        CHECKMATE => format!("{} is checkmated", turn.title()),
        STALEMATE if by_board == Winner::Draw => format!("{} is stalemated", turn.title()),
        INSUFFICIENT_MATERIAL => "neither side has the pieces to mate".to_owned(),
        _ => format!("the board gives {}: {}", by_board.phrase(), ending.phrase()),
    };
    Code::ResultMismatch.because(format!("the record gives {}, but {state}", recorded.phrase()))
}
