//! The changes that `convert` makes to each record before it is written.

use std::collections::HashMap;

use super::analysis::theoretical;
use crate::facts::Date;
use crate::games::othello::empties_to_winner;
use crate::games::{Game, Spelling};
use crate::model::{RecordedResult, Score, tag};
use crate::read::Place;
use crate::replay::{Item, RecordMut};
use crate::search::Searchers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    Results,
    Dates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strip {
    Comments,
    Variations,
    Glyphs,
    Clocks,
    Evals,
    All,
}

/// They are made in the order of the fields.
#[derive(Clone, Default, PartialEq)]
pub struct Edits {
    pub fixes: Vec<Fix>,
    /// The plies to keep.
    pub truncate: Option<usize>,
    pub strip: Vec<Strip>,
    /// The first move, which a symmetry brings about.
    pub orient: Option<String>,
    /// The new name for each old one, of players and of events.
    pub names: HashMap<String, String>,
    pub keep_tags: Option<Vec<String>>,
    pub drop_tags: Vec<String>,
    pub set_tags: Vec<(String, String)>,
    pub adds_opening: bool,
    /// The empty squares at which Othello is solved.
    pub theoretical: Option<u32>,
}

/// Whether the result was changed.
fn fix_result<G: Game>(record: &mut RecordMut<G>) -> bool {
    let (old, board) = (record.replay.outcome, record.replay.board_outcome());
    let score = board
        .discs()
        .map(empties_to_winner)
        .map(|(black, white)| Score::Discs { black, white })
        .or(board.score);
    let is_changed = record.replay.ending.is_finished() && (old.winner, old.score) != (board.winner, score);
    if is_changed {
        record.set_result(score.map_or(RecordedResult::Winner(board.winner), RecordedResult::Score));
    }
    is_changed
}

/// Whether any date was changed. One that can be read in two ways is left as it is.
fn fix_dates<G: Game>(record: &mut RecordMut<G>) -> bool {
    let fix = |name| {
        let old = record.view().tag(name)?;
        let new = Some(Date::certain(&old)?.to_string()).filter(|new| *new != old)?;
        record.set_tag(name, &new);
        Some(())
    };
    [tag::DATE, tag::UTC_DATE, "EventDate"].into_iter().filter_map(fix).count() > 0
}

fn strip<G: Game>(record: &mut RecordMut<G>, kinds: &[Strip]) {
    let goes = |kind| kinds.contains(&kind) || kinds.contains(&Strip::All);
    if goes(Strip::Variations) {
        record.replay.annotations = record.replay.main_line_annotations().collect();
    }
    let commands = [(Strip::Clocks, "clk"), (Strip::Clocks, "emt"), (Strip::Evals, "eval")];
    for (ply, item) in std::mem::take(&mut record.replay.annotations) {
        let kept = match item {
            Item::Glyph(_) if goes(Strip::Glyphs) => None,
            Item::Comment(_) if goes(Strip::Comments) => None,
            Item::Comment(comment) => commands
                .iter()
                .filter(|&&(kind, _)| goes(kind))
                .try_fold(comment, |comment, (_, name)| record.without_command(comment, name))
                .map(Item::Comment),
            _ => Some(item),
        };
        record.replay.annotations.extend(kept.map(|item| (ply, item)));
    }
}

fn orient<G: Game>(record: &mut RecordMut<G>, first: &str) {
    let line = &mut record.replay.line;
    let opens_so = |&symmetry: &_| {
        line.moves.first().is_some_and(|&played| {
            G::move_string(&line.start, G::transform_move(played, symmetry), Spelling::PLAIN) == first
        })
    };
    let Some(symmetry) = G::SYMMETRIES.iter().copied().find(opens_so) else { return };
    (line.start, line.end) =
        (G::transform_position(&line.start, symmetry), G::transform_position(&line.end, symmetry));
    let in_variations = record
        .replay
        .annotations
        .iter_mut()
        .filter_map(|(_, item)| if let Item::Move(played) = item { Some(played) } else { None });
    line.moves
        .iter_mut()
        .chain(in_variations)
        .for_each(|played| *played = G::transform_move(*played, symmetry));
}

impl Edits {
    /// Returns whether each [`Fix`] changed anything.
    pub fn apply<G: Game>(
        &self,
        record: &mut RecordMut<G>,
        place: Place,
        searchers: &mut Searchers,
        notes: &mut Vec<String>,
    ) -> [bool; 2] {
        let fixed = [
            self.fixes.contains(&Fix::Results) && fix_result(record),
            self.fixes.contains(&Fix::Dates) && fix_dates(record),
        ];
        self.truncate.inspect(|&plies| record.truncate(plies));
        strip(record, &self.strip);
        self.orient.as_ref().inspect(|first| orient(record, first));
        for name in [tag::WHITE, tag::BLACK, tag::PLAYER, tag::EVENT] {
            if let Some(new) = record.view().tag(name).and_then(|old| self.names.get(old.trim())) {
                record.set_tag(name, new);
            }
        }
        let is_in =
            |names: &[String], name: &str| names.iter().any(|listed| listed.eq_ignore_ascii_case(name));
        record.retain_tags(|name| {
            self.keep_tags.as_ref().is_none_or(|kept| is_in(kept, name)) && !is_in(&self.drop_tags, name)
        });
        self.set_tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        if let Some(opening) = self.adds_opening.then(|| G::opening(&record.replay.line)).flatten() {
            opening.eco.inspect(|eco| record.set_tag("ECO", eco));
            record.set_tag(tag::OPENING, opening.name);
        }
        if let Some(depth) = self.theoretical
            && let Some((old, new)) = theoretical(record, depth, searchers)
        {
            notes.push(format!(
                "record {} in {}: the theoretical score at {depth} empties is {new}, not the recorded {old}",
                place.number, place.source.name
            ));
        }
        fixed
    }
}
