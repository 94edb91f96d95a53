//! The recorded result against the final board.

use super::legal::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::Verdict;
use crate::model::{Code, Ending, Outcome, RecordedResult, Side, View, Winner};

/// `board` is the outcome by the board alone, on which it is `turn`'s move.
pub fn settle(board: Outcome, ending: Ending, turn: Side, record: View) -> Verdict {
    let winner = match record.parsed.result {
        RecordedResult::Nothing | RecordedResult::Winner(Winner::None) => board.winner,
        RecordedResult::Point(side) => side.winner(),
        RecordedResult::Winner(winner) => winner,
        RecordedResult::Score(_) | RecordedResult::Margin(_) | RecordedResult::RawMargin(_) => {
            let warning = Code::OddResult.because("a score is no chess result, so it is ignored");
            return Verdict { outcome: board, warning: Some(warning) };
        }
    };
    let warning = (ending.is_finished() && winner != board.winner).then(|| {
        let state = match ending {
            CHECKMATE => format!("{} is checkmated", turn.title()),
            STALEMATE if board.winner == Winner::Draw => format!("{} is stalemated", turn.title()),
            INSUFFICIENT_MATERIAL => "neither side has the pieces to mate".to_owned(),
            _ => format!("the board gives {}: {}", board.winner.phrase(), ending.phrase()),
        };
        Code::ResultMismatch.because(format!("the record gives {}, but {state}", winner.phrase()))
    });
    Verdict { outcome: Outcome::won_by(winner), warning }
}
