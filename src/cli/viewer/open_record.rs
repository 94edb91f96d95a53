//! A record that is open in the viewer, and the screen that shows it.

use super::analysis::{Analysis, Background};
use super::footer::Footer;
use super::main_line_marks::KeptMarks;
use super::navigation::Mistakes;
use super::screen::{HalfMove, Mistake, Notice, Screen};
use super::state::Viewer;
use crate::cli::args::fresh_seed;
use crate::cli::report::help;
use crate::games::SpawnOptions;
use crate::model::Problem;
use crate::ops::play::{LiveGame, Player};
use crate::ops::study::{Extent, Study, legal_part};
use crate::ops::values::ValueSearch;
use crate::read::{OwnedRecord, Status};
use crate::render::{Heading, NodeFacts, ShownRecord};
use crate::search::{Searchers, Settings};
use crate::tree::{NodeId, Tree};

pub struct OpenRecord {
    pub game: LiveGame,
    /// Whether the record cannot be changed or saved, because not even its start is valid.
    pub is_read_only: bool,
    heading: Heading,
    facts: NodeFacts,
    kept_marks: KeptMarks,
    /// The record's number and its file.
    place: String,
    /// A notice that belongs to one node, such as the fault that follows the last legal move.
    pinned: Option<PinnedNotice>,
    /// The answer to the last key.
    pub notice: Option<Notice>,
    /// The lines of the remarks that are scrolled past.
    pub scroll: usize,
    pub mistake: Option<Mistake>,
    pub half_move: Option<HalfMove>,
    pub analysis: Option<Analysis>,
    pub background: Option<Background>,
    pub values: Option<ValueSearch>,
}

struct PinnedNotice {
    node: NodeId,
    notice: Notice,
}

impl OpenRecord {
    /// Opens a record at its start, or else at its fault.
    pub fn of(record: OwnedRecord, settings: &Settings) -> OpenRecord {
        let shown = ShownRecord::of(&record);
        let fault_notice = shown.fault.as_ref().map(|fault| fault_notice(&record, fault));
        let place = format!("record {} in {}", record.place().number, record.place().source.short_name());
        let is_valid = record.status() == Status::Valid;
        let legal_part = if is_valid { None } else { legal_part(&record) };
        let is_read_only = !is_valid && legal_part.is_none();
        let (study, shown) = match legal_part {
            Some(part) => {
                let shown = ShownRecord::of(&part);
                (Study::new(part, Extent::UpToFault), shown)
            }
            None => (Study::new(record, Extent::Whole), shown),
        };
        let mut game = LiveGame::of_study(study, SpawnOptions::default(), fresh_seed());
        game.searchers = Searchers::new(settings.clone());
        let mut open = OpenRecord { place, is_read_only, ..OpenRecord::new(game, shown) };
        if let Some(notice) = fault_notice {
            let node = open.tree().end();
            open.game.study.go_to(node);
            open.pinned = Some(PinnedNotice { node, notice });
        }
        open
    }

    /// Opens a game that is about to be played.
    pub fn of_game(game: LiveGame) -> OpenRecord {
        let shown = ShownRecord::of(&game.study.record());
        OpenRecord::new(game, shown)
    }

    fn new(game: LiveGame, shown: ShownRecord) -> OpenRecord {
        let mut open = OpenRecord {
            game,
            is_read_only: false,
            heading: shown.heading,
            facts: shown.facts,
            kept_marks: KeptMarks::default(),
            place: String::new(),
            pinned: None,
            notice: None,
            scroll: 0,
            mistake: None,
            half_move: None,
            analysis: None,
            background: None,
            values: None,
        };
        open.name_computer();
        open
    }

    pub fn tree(&self) -> &Tree {
        self.game.study.tree()
    }

    pub fn node(&self) -> NodeId {
        self.game.study.node()
    }

    pub fn mistakes(&self) -> Mistakes<'_> {
        Mistakes { tree: self.tree(), analysis: self.analysis.as_ref() }
    }

    /// Goes to the position after so many moves of the main line, or to its end.
    pub fn go_to_ply(&mut self, ply: usize) {
        let node = self.tree().main_line().get(ply).copied().unwrap_or(self.tree().end());
        self.game.study.go_to(node);
    }

    /// Has the screen say that the moves are not shown as they were played.
    pub fn mark_as_turned(&mut self) {
        self.place += ", turned";
        let notice = Notice::Plain("turned to fit the tree".to_owned());
        self.pinned = Some(PinnedNotice { node: self.node(), notice });
    }

    /// Brings the opening, the result and the players' names up to date with the record.
    pub fn renew_heading(&mut self) {
        self.heading = Heading::of_owned(&self.game.study.record());
        self.name_computer();
    }

    /// Names the computer on each side that it plays, unless the record names a player there.
    fn name_computer(&mut self) {
        let Some(seats) = self.game.seats() else { return };
        for participant in &mut self.heading.participants {
            let is_computer =
                participant.side.is_some() && seats.player(participant.side) == Player::Computer;
            if is_computer && participant.name.is_empty() {
                participant.name = "computer".to_owned();
            }
        }
    }

    pub fn screen<'a>(&'a self, viewer: &'a Viewer, footer: Footer) -> Screen<'a> {
        Screen {
            facts: &self.facts,
            revision: self.game.study.revision(),
            kept_marks: self.kept_marks.clone(),
            node: self.node(),
            is_flipped: viewer.is_flipped,
            shows_legal: viewer.shows_legal,
            notice: self.notice.clone().or_else(|| self.standing_notice()),
            scroll: self.scroll,
            analysis: self.analysis.as_ref(),
            mistake: self.mistake,
            half_move: self.half_move,
            values: self.values.as_ref().map(ValueSearch::found),
            book: viewer.book.as_ref(),
            is_changed: self.game.study.is_changed(),
            place: &self.place,
            ..Screen::new(self.tree(), &self.heading, footer, viewer.text_style)
        }
    }

    /// Returns the notice that is shown when no key has an answer.
    fn standing_notice(&self) -> Option<Notice> {
        if let Some(background) = &self.background {
            return Some(Notice::Plain(format!("analysing: {}%", background.percent)));
        }
        if let Some(ending) = self.game.ending() {
            return Some(Notice::Plain(ending.to_owned()));
        }
        let pinned = self.pinned.as_ref().filter(|pinned| pinned.node == self.node())?;
        Some(pinned.notice.clone())
    }
}

fn fault_notice(record: &OwnedRecord, fault: &Problem) -> Notice {
    Notice::Fault {
        reason: format!("error[{}] at {}: {}", fault.code(), fault.location(), fault.message()),
        help: help(record).map(|diagnosis| format!("help: {diagnosis}")),
    }
}
