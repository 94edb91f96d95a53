//! A record's result, and the way in which it came about, in words.

use serde::Serialize;

use crate::facts::{Termination, is_lost_by_both, is_unplayed, side_of_bye};
use crate::games::GameKind;
use crate::model::{Ending, RecordedResult, Score, View, Winner};
use crate::read::OwnedRecord;

#[derive(Serialize)]
pub struct WordedOutcome {
    /// The result as a list of games gives it: `1-0`, `33-31` or `948 points`.
    result: String,
    /// The result in words, such as "White wins".
    outcome: String,
    /// The way in which it came about, such as "Black ran out of time".
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    /// The winner as `list` names it, by which the search goes.
    winner: &'static str,
}

impl WordedOutcome {
    /// `ending` is that of the record's last position.
    pub fn of(record: &OwnedRecord, ending: Ending) -> WordedOutcome {
        let mut outcome = record.outcome().describe();
        outcome[..1].make_ascii_uppercase();
        let winner = record.outcome().winner.name();
        WordedOutcome { result: short_result(record), outcome, cause: cause(record, ending), winner }
    }
}

fn short_result(record: &OwnedRecord) -> String {
    let view = record.view();
    let outcome = record.outcome();
    let is_chess = record.game().base() == GameKind::Chess;
    let is_forfeit = is_unplayed(view, record.plies()) && side_of_bye(view, record.plies()).is_none();
    match (outcome.score, outcome.winner) {
        (Some(Score::Discs { black, white }), _) => format!("{black}-{white}"),
        (Some(Score::Points(_)), _) => outcome.describe(),
        (None, Winner::None) if is_arbiters_result(view) => view.written_result().into_owned(),
        (None, Winner::None) => "*".to_owned(),
        (None, Winner::Draw) => "½-½".to_owned(),
        (None, Winner::White) if is_chess && is_forfeit => "+/-".to_owned(),
        (None, Winner::Black) if is_chess && is_forfeit => "-/+".to_owned(),
        (None, Winner::White) if is_chess => "1-0".to_owned(),
        (None, Winner::Black) if is_chess => "0-1".to_owned(),
        // Othello's programs disagree on what `1-0` means.
        (None, _) => outcome.describe(),
    }
}

/// Says whether a record's result has no winner and is no draw, as `0-0` and `1/2-0` are.
fn is_arbiters_result(record: View) -> bool {
    is_lost_by_both(record) || matches!(record.parsed.result, RecordedResult::HalfPoint(_))
}

/// Words the cause of the result, if the record or the board shows it.
fn cause(record: &OwnedRecord, ending: Ending) -> Option<String> {
    let view = record.view();
    if is_unplayed(view, record.plies()) {
        return Some("no game was played".to_owned());
    }
    if is_arbiters_result(view) {
        return Some(format!("the record gives {}", view.written_result()));
    }
    let loser = record.outcome().winner.side().map(|winner| winner.other().title());
    match (Termination::of(view), loser) {
        (Some(Termination::OutOfTime), Some(loser)) => Some(format!("{loser} ran out of time")),
        (Some(Termination::OutOfTime), None) => Some("time ran out".to_owned()),
        (Some(Termination::Resignation), Some(loser)) => Some(format!("{loser} resigned")),
        _ if ending.is_finished() => Some(ending.phrase().to_owned()),
        // A game that is won before the board ends it, and with no other cause, was given up.
        (Some(Termination::Normal), Some(loser)) => Some(format!("{loser} resigned")),
        (Some(Termination::Other(words)), _) => Some(words),
        (Some(Termination::Resignation), None) => Some("a player resigned".to_owned()),
        (Some(Termination::Normal), None) | (None, _) => None,
    }
}
