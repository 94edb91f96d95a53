//! A record's result as `RE` can hold it: a margin, or the cause of a win off the board.

use crate::formats::Canonical;
use crate::games::GameKind;
use crate::games::othello::{Othello, empties_to_winner};
use crate::model::{Outcome, Side, Winner, tag};

/// One way of deciding a game off the board. Its parts are a word to look for in `Termination`, the whole
/// value that is read back, and the letter that the format has for it.
pub type Cause = (&'static str, &'static str, &'static str);

/// Returns the format's letter for the record's `Termination`, and whether it reads back as the same words.
pub fn cause(causes: &[Cause], record: &Canonical) -> Option<(&'static str, bool)> {
    let termination = record.view.tag(tag::TERMINATION)?.to_lowercase();
    for &(keyword, read_back, letter) in causes {
        if termination.contains(keyword) {
            return Some((letter, termination == read_back));
        }
    }
    None
}

/// Returns Black's lead as the `Margin` tag gives it, if it agrees with the winner.
pub fn tagged_margin(record: &Canonical) -> Option<f64> {
    let (_, value) = record.own_tags().find(|(name, _)| name == tag::MARGIN)?;
    let lead: f64 = value.parse().ok()?;
    if !lead.is_finite() || lead == 0.0 {
        return None;
    }
    let leader = Winner::by_margin(lead.signum() as i32);
    (leader == record.outcome.winner).then_some(lead)
}

/// Returns Black's lead in the score, and whether that lead alone reads back as the same score.
pub fn margin(record: &Canonical) -> Option<(i32, bool)> {
    let (black, white) = record.outcome.discs()?;
    let lead = i32::from(black) - i32::from(white);
    let counts_empties = empties_to_winner((black, white)) == (black, white);
    Some((lead, counts_empties || is_win_by_final_discs(record, black, white)))
}

/// Says whether a score is a win that counts just the discs on the final board, and no empty squares.
fn is_win_by_final_discs(record: &Canonical, black: u8, white: u8) -> bool {
    let (full_black, full_white) = empties_to_winner((black, white));
    if black == white || record.board_outcome != Outcome::of_discs(full_black, full_white) {
        return false;
    }
    let Ok(line) = record.line_of::<Othello>(GameKind::Othello) else { return false };
    line.end.count(Side::Black) == black && line.end.count(Side::White) == white
}

/// Says whether the record has the board's score beside a margin that contradicts it. Only an even margin
/// counts, because it would be read back as another score.
pub fn margin_hides_score(record: &Canonical) -> bool {
    record.outcome.score.is_some() && record.outcome.margin.is_some_and(|lead| lead % 2 == 0)
}
