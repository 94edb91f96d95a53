//! The cutting of a record's moves, and the tags that still tell of those that were cut off.

use super::log::{Caveat, EditLog, Effect};
use super::tags::TagEdits;
use crate::games::Game;
use crate::model::tag;
use crate::replay::RecordMut;

/// These tags tell of the game to its end. They stay, as the result does, since fewer moves give no other value.
/// The names are as [`tag::is_among`] takes them.
const WHOLE_GAME_TAGS: [&[&str]; 4] = [
    // These say how the game ended.
    &["termination", "terminationdetails", "status", "victorystatus", "whiteresult", "blackresult"],
    // These say when it ended.
    &["gameduration", "gameendtime", "enddate", "endtime", "lastmoveat"],
    // These judge its play.
    &["theoreticalscore", "accuracieswhite", "accuraciesblack", "whiteaccuracy", "blackaccuracy"],
    // These hold its moves, or something for each of them, in another program's own form.
    &["lastmove", "tcn", "hashcode", "clocks", "analysis"],
];

/// Keeps the first `plies` moves. `tag_edits` are those that will follow.
pub fn truncate<G: Game>(record: &mut RecordMut<G>, plies: usize, tag_edits: &TagEdits, log: &mut EditLog) {
    if record.replay.line.moves.len() <= plies {
        return;
    }
    record.truncate(plies);
    log.effects.insert(Effect::Truncated);
    let extent = record.extent();
    for (name, value) in record.view().tags() {
        let is_of_whole_game = WHOLE_GAME_TAGS.iter().any(|names| tag::is_among(&name, names));
        let is_untrue = extent.as_ref().is_some_and(|extent| extent.contradicts::<G>(&name, &value));
        let is_left = is_of_whole_game || is_untrue;
        if is_left && !tag::is_unknown(&value) && tag_edits.spares(&name) {
            log.add_caveat(Caveat::TagOfWholeGame, &name);
        }
    }
}
