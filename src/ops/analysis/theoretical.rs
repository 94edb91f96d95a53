//! The theoretical score of a game of Othello: Black's discs under perfect play from some number of empty squares on.

use crate::games::{AnyPosition, Game};
use crate::model::{Side, View, tag};
use crate::replay::{RecordMut, Replay};
use crate::search::{Searchers, endgame};

/// The discs that each side has in a draw.
const EVEN_SCORE: i32 = 32;

/// Sets the theoretical score from `depth` empty squares on, in a game of Othello that gets so far or ends before.
/// If the record had another score for that depth, it returns both, the old one first.
pub fn theoretical<G: Game>(
    record: &mut RecordMut<G>,
    depth: u32,
    searchers: &mut Searchers,
) -> Option<(String, String)> {
    let position = position_to_solve(record.replay, depth)?;
    let score = blacks_discs(&position, searchers)?.to_string();
    let old_score = recorded_score(record.view(), depth);
    record.set_tag(tag::THEORETICAL_SCORE, &score);
    record.set_tag(tag::THEORETICAL_EMPTIES, &depth.to_string());
    match old_score {
        Some(old_score) if old_score != score => Some((old_score, score)),
        _ => None,
    }
}

/// Returns the position with `depth` empty squares, or the last one if the game is finished before that.
fn position_to_solve<G: Game>(replay: &Replay<G>, depth: u32) -> Option<AnyPosition> {
    let end = AnyPosition::new::<G>(replay.line.end);
    if endgame::empties(&end)? > depth {
        return replay.ending.is_finished().then_some(end);
    }
    let mut positions = replay.line.positions().map(AnyPosition::new::<G>);
    positions.find(|position| endgame::empties(position) == Some(depth))
}

fn blacks_discs(position: &AnyPosition, searchers: &mut Searchers) -> Option<i32> {
    let margin = endgame::solve(searchers, position)?.margin;
    let blacks_margin = if position.mover() == Some(Side::Black) { margin } else { -margin };
    Some(EVEN_SCORE + blacks_margin / 2)
}

/// Returns the theoretical score that a record gives, if it is for this depth.
fn recorded_score(record: View, depth: u32) -> Option<String> {
    if record.tag(tag::THEORETICAL_EMPTIES)? != depth.to_string() {
        return None;
    }
    Some(record.tag(tag::THEORETICAL_SCORE)?.into_owned())
}
