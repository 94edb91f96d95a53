//! A set of edits, and the order in which they are made.

use super::fixes::{Corrections, Fix, fix};
use super::renames::Renames;
use super::strip::{Strip, strip};
use crate::games::{Game, Line, Spelling, Symmetry};
use crate::model::tag;
use crate::ops::analysis::theoretical;
use crate::read::Place;
use crate::replay::{Item, RecordMut};
use crate::search::Searchers;

/// The tags whose values may be renamed.
const NAME_TAGS: [&str; 4] = [tag::WHITE, tag::BLACK, tag::PLAYER, tag::EVENT];

/// The edits to make to each record. They are made in the order of the fields.
#[derive(Clone, Default, PartialEq)]
pub struct Edits {
    pub fixes: Vec<Fix>,
    /// The number of plies to keep.
    pub truncate: Option<usize>,
    pub strip: Vec<Strip>,
    /// The move that each game is turned to open with, where a symmetry can bring that about.
    pub orient: Option<String>,
    pub renames: Renames,
    /// If these are given, every other tag is removed.
    pub keep_tags: Option<Vec<String>>,
    pub drop_tags: Vec<String>,
    /// The name and the value of each tag to set.
    pub set_tags: Vec<(String, String)>,
    pub adds_opening: bool,
    /// The number of empty squares at which Othello is solved for its theoretical score.
    pub theoretical: Option<u32>,
}

/// An account of what the edits found in some records.
#[derive(Default)]
pub struct EditLog {
    pub corrections: Corrections,
    /// The things that the user should be told about single records.
    pub notes: Vec<String>,
}

impl Edits {
    /// Edits a record. `place` names it in the log.
    pub fn apply<G: Game>(
        &self,
        record: &mut RecordMut<G>,
        place: Place,
        searchers: &mut Searchers,
        log: &mut EditLog,
    ) {
        fix(record, &self.fixes, &mut log.corrections);
        if let Some(plies) = self.truncate {
            record.truncate(plies);
        }
        strip(record, &self.strip);
        if let Some(first_move) = &self.orient
            && let Some(symmetry) = symmetry_that_opens_with(&record.replay.line, first_move)
        {
            turn(record, symmetry);
        }
        self.edit_tags(record);
        if self.adds_opening {
            add_opening(record);
        }
        if let Some(empties) = self.theoretical
            && let Some((old, new)) = theoretical(record, empties, searchers)
        {
            log.notes.push(format!(
                "record {} in {}: the theoretical score at {empties} empties is {new}, not the recorded {old}",
                place.number, place.source.name
            ));
        }
    }

    fn edit_tags<G: Game>(&self, record: &mut RecordMut<G>) {
        for name in NAME_TAGS {
            if let Some(new) = record.view().tag(name).and_then(|old| self.renames.new_name(&old)) {
                record.set_tag(name, new);
            }
        }
        record.retain_tags(|name| self.keeps_tag(name));
        for (name, value) in &self.set_tags {
            record.set_tag(name, value);
        }
    }

    fn keeps_tag(&self, name: &str) -> bool {
        let is_among = |names: &[String]| names.iter().any(|listed| listed.eq_ignore_ascii_case(name));
        self.keep_tags.as_deref().is_none_or(is_among) && !is_among(&self.drop_tags)
    }
}

/// Returns the symmetry of the start under which a line opens with this move, if there is one.
fn symmetry_that_opens_with<G: Game>(line: &Line<G>, first_move: &str) -> Option<Symmetry> {
    let &played = line.moves.first()?;
    G::SYMMETRIES.iter().copied().find(|&symmetry| {
        let turned = G::transform_move(played, symmetry);
        G::move_string(&line.start, turned, Spelling::PLAIN) == first_move
    })
}

/// Turns the positions and the moves of a record, those of its variations too.
fn turn<G: Game>(record: &mut RecordMut<G>, symmetry: Symmetry) {
    let line = &mut record.replay.line;
    line.start = G::transform_position(&line.start, symmetry);
    line.end = G::transform_position(&line.end, symmetry);
    for played in &mut line.moves {
        *played = G::transform_move(*played, symmetry);
    }
    for (_, item) in &mut record.replay.annotations {
        if let Item::Move(played) = item {
            *played = G::transform_move(*played, symmetry);
        }
    }
}

/// Sets the tags that name a record's opening, if it is a known one.
fn add_opening<G: Game>(record: &mut RecordMut<G>) {
    let Some(opening) = G::opening(&record.replay.line) else { return };
    if let Some(eco) = opening.eco {
        record.set_tag("ECO", eco);
    }
    record.set_tag(tag::OPENING, opening.name);
}
