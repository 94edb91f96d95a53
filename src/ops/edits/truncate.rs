//! The cutting of a record's moves, and the tags that still tell of those that were cut off.

use super::log::{Caveat, EditLog, Effect};
use super::tags::TagEdits;
use crate::formats::parse_as_moves;
use crate::games::{Game, Line};
use crate::model::{Span, Strictness, tag};
use crate::replay::{RecordMut, Replay};

/// These tags tell of the game to its end. They stay, as the result does, since fewer moves give no other value.
/// The names are as [`tag::is_among`] takes them.
const WHOLE_GAME_TAGS: [&[&str]; 5] = [
    // These say how the game ended.
    &["termination", "terminationdetails", "status", "victorystatus", "whiteresult", "blackresult"],
    // These say when it ended.
    &["gameduration", "gameendtime", "enddate", "endtime", "lastmoveat"],
    // These judge its play.
    &["theoreticalscore", "accuracieswhite", "accuraciesblack", "whiteaccuracy", "blackaccuracy"],
    // These hold its moves, or something for each of them, in another program's own form.
    &["tcn", "hashcode", "clocks", "analysis", "evals", "movetimes", "movetimestamps", "fens", "positions"],
    // These hold its moves, though perhaps in a spelling that kifu does not read.
    &["pgn", "uci", "san", "lan", "movetext", "movelist", "transcript"],
];

/// Says whether a tag of this name tells of the game to its end.
pub fn is_of_whole_game(name: &str) -> bool {
    WHOLE_GAME_TAGS.iter().any(|names| tag::is_among(name, names))
}

/// Keeps the first `plies` moves. `tag_edits` are those that will follow.
pub fn truncate<G: Game>(record: &mut RecordMut<G>, plies: usize, tag_edits: &TagEdits, log: &mut EditLog) {
    if record.replay.line.moves.len() <= plies {
        return;
    }
    record.truncate(plies);
    log.effects.insert(Effect::Truncated);
    let extent = record.extent();
    for (name, value) in record.view().tags() {
        let is_untrue = extent.as_ref().is_some_and(|extent| extent.contradicts::<G>(&name, &value));
        let is_left =
            is_of_whole_game(&name) || is_untrue || goes_further(&name, &value, &record.replay.line);
        if is_left && !tag::is_unknown(&value) && tag_edits.spares(&name) {
            log.add_caveat(Caveat::TagOfWholeGame, &name);
        }
    }
}

/// Says whether a tag of any name holds the moves of a line, and more after them.
fn goes_further<G: Game>(name: &str, value: &str, line: &Line<G>) -> bool {
    if value.len() <= line.moves.len() || tag::usual_spelling(name).is_some() {
        return false;
    }
    let Some(mut parsed) = parse_as_moves(value.as_bytes()) else { return false };
    if parsed.start.is_none()
        && let Some(start) = G::unusual_start(&line.start)
    {
        parsed.start = Some((parsed.store(start), Span::default()));
    }
    let mut replay = Replay::<G>::new(line.game());
    replay.replay(parsed.view(value.as_bytes()), Strictness::Lenient);
    replay.line.moves.len() > line.moves.len() && replay.line.moves.starts_with(&line.moves)
}
