//! A set of edits, and the order in which they are made.

use super::fixes::{Fix, fix};
use super::log::{Caveat, EditLog, Effect};
use super::orient::orient;
use super::strip::{Strip, strip};
use super::tags::TagEdits;
use super::time_control::OldTimeControl;
use super::truncate::truncate;
use crate::games::othello::Othello;
use crate::games::{Game, Opening};
use crate::model::tag;
use crate::ops::analysis::{Theoretical, WrongScore};
use crate::read::Place;
use crate::replay::{RecordMut, TagsMut};
use crate::search::Searchers;

/// The edits to make to each record. They are made in the order of the fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits {
    pub fixes: Vec<Fix>,
    /// The number of plies to keep.
    pub truncate: Option<usize>,
    pub strip: Vec<Strip>,
    /// The move that each game is turned to open with, where a symmetry can bring that about.
    pub orient: Option<String>,
    pub tags: TagEdits,
    pub adds_opening: bool,
    pub theoretical: Option<Theoretical>,
}

impl Edits {
    /// Edits a record, and returns a log of what was done. The log names the record by its `place`.
    pub fn apply<G: Game>(
        &self,
        record: &mut RecordMut<G>,
        place: Place,
        searchers: &mut Searchers,
    ) -> EditLog {
        let mut log = EditLog { records: 1, ..EditLog::default() };
        let old_time_control = if self.removes_anything() { OldTimeControl::of(record.view()) } else { None };
        fix(record, &self.fixes, &mut log.corrections);
        if let Some(plies) = self.truncate {
            truncate(record, plies, &self.tags, &mut log);
        }
        if !self.strip.is_empty() {
            strip(record, &self.strip, &mut log);
        }
        if let Some(first_move) = &self.orient
            && let Some(mut othello) = record.as_othello()
        {
            orient(&mut othello, first_move, place, &self.tags, &mut log);
        }
        self.tags.apply(&mut record.tags(), &mut log);
        if self.adds_opening
            && let Some(opening) = G::opening(&record.replay.line)
        {
            add_opening(&mut record.tags(), opening, &mut log);
        }
        if let Some(theoretical) = self.theoretical
            && let Some(mut othello) = record.as_othello()
        {
            solve(&mut othello, theoretical, place, searchers, &mut log);
        }
        if let Some(old) = old_time_control {
            old.check(record, &mut log);
        }
        log
    }

    /// Says whether the edits may give a record a tag of this name.
    pub fn may_add_tag(&self, name: &str) -> bool {
        let is_opening = self.adds_opening && tag::is_among(name, &["opening", "eco"]);
        let is_theoretical =
            self.theoretical.is_some() && tag::is_among(name, &["theoreticalscore", "theoreticalempties"]);
        self.tags.sets(name) || is_opening || is_theoretical
    }

    pub fn strips_comments(&self) -> bool {
        self.strip.contains(&Strip::Comments) || self.strip.contains(&Strip::All)
    }

    fn removes_anything(&self) -> bool {
        let removes_tags = self.tags.keep.is_some() || !self.tags.drop.is_empty();
        removes_tags || self.truncate.is_some() || !self.strip.is_empty()
    }
}

/// Sets the tags that name a record's opening.
fn add_opening(tags: &mut TagsMut, opening: Opening, log: &mut EditLog) {
    if let Some(old_name) = tags.view().known_tag(tag::OPENING)
        && old_name != opening.name
    {
        log.add_caveat(Caveat::ReplacedOpening, &old_name);
    }
    if let Some(eco) = opening.eco {
        add_eco(tags, eco, log);
    }
    let is_changed = tags.set(tag::OPENING, opening.name);
    log.add_effect_if(Effect::NamedOpening, is_changed);
}

fn add_eco(tags: &mut TagsMut, eco: &str, log: &mut EditLog) {
    if let Some(old_code) = tags.view().known_tag(tag::ECO) {
        // A finer code, such as `B90a`, says more than kifu's own.
        if old_code.starts_with(eco) {
            return;
        }
        log.add_caveat(Caveat::ReplacedOpening, &old_code);
    }
    tags.set(tag::ECO, eco);
    log.effects.insert(Effect::NamedOpening);
}

/// Sets the theoretical score of a game of Othello.
fn solve(
    record: &mut RecordMut<Othello>,
    theoretical: Theoretical,
    place: Place,
    searchers: &mut Searchers,
    log: &mut EditLog,
) {
    let old_tags = record.parsed.tags.clone();
    if let Some(WrongScore { recorded, solved }) = theoretical.set(record, searchers) {
        let empties = theoretical.empties;
        log.notes.push(format!(
            "{}: the theoretical score at {empties} empties is {solved}, not the recorded {recorded}",
            place.record_name()
        ));
    }
    log.add_effect_if(Effect::Solved, record.parsed.tags != old_tags);
}
