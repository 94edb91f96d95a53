//! A record that is open in the viewer.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::analysis::{Analysis, Background, Progress};
use super::footer::{Footer, KeyHint};
use super::game_screen::draw_game;
use super::hotspots::Hotspots;
use super::navigator::{Direction, Navigator};
use super::screen::{Notice, Screen};
use super::theme::put;
use crate::cli::report::help;
use crate::model::Problem;
use crate::read::OwnedRecord;
use crate::render::ShownRecord;
use crate::render::text::TextStyle;
use crate::tree::NodeId;

/// The keys that the help lists.
const ALL_KEYS: [KeyHint; 17] = [
    KeyHint::new("right, down, l, j", "next move"),
    KeyHint::new("left, up, h, k", "previous move"),
    KeyHint::new("Home, End, g, G", "start, end"),
    KeyHint::new("a number, Enter", "jump to that move of the score sheet"),
    KeyHint::new("a", "analyse the game"),
    KeyHint::new("x, X", "next mistake, previous mistake"),
    KeyHint::new("d, u", "scroll a long comment down, up"),
    KeyHint::new("space", "play by itself, or stop"),
    KeyHint::new("v", "into a variation, or on to the next"),
    KeyHint::new("b", "back out of a variation"),
    KeyHint::new("n, p, PgDn, PgUp", "next record, previous record"),
    KeyHint::new("f", "flip the board"),
    KeyHint::new("m", "show the legal moves"),
    KeyHint::new("Esc", "the list of records"),
    KeyHint::new("a click", "go to a move in the list or on the graph"),
    KeyHint::new("the wheel", "step, or scroll a comment"),
    KeyHint::new("?, q", "this help, quit"),
];

pub struct OpenRecord {
    pub shown: ShownRecord,
    /// The analysis, once it has been asked for.
    pub background: Option<Background>,
    /// The record's number and its file.
    place: String,
    /// The notice that an invalid record shows at its last legal move.
    fault_notice: Option<Notice>,
    /// The node at which a notice says that the record has been turned.
    turned_at: Option<NodeId>,
}

impl OpenRecord {
    pub fn of(record: &OwnedRecord) -> OpenRecord {
        let shown = ShownRecord::of(record);
        let fault_notice = shown.fault.as_ref().map(|fault| fault_notice(record, fault));
        let place = record.place();
        let place = format!("record {} of {}", place.number, place.source.relative.display());
        OpenRecord { shown, background: None, place, fault_notice, turned_at: None }
    }

    /// Has the screen say that the moves are not shown as they were played. `node` is the one that is shown first.
    pub fn mark_as_turned(&mut self, node: NodeId) {
        self.place += ", turned";
        self.turned_at = Some(node);
    }

    /// Returns the nearest move after or before `node` that analysis has judged.
    pub fn nearest_mistake(&self, node: NodeId, direction: Direction) -> Option<NodeId> {
        let tree = &self.shown.tree;
        let findings = &self.analysis()?.findings;
        let current = tree.ply(node);
        let mut judged_plies = (0..findings.len()).filter(|&ply| findings[ply].judgement.is_some());
        let nearest = match direction {
            Direction::Next => judged_plies.find(|&ply| ply > current)?,
            Direction::Previous => judged_plies.rfind(|&ply| ply < current)?,
        };
        Some(tree.main_line()[nearest])
    }

    pub fn draw(&self, frame: &mut Frame, navigator: &Navigator, text_style: TextStyle) -> Hotspots {
        if navigator.shows_help {
            draw_help(frame);
            return Hotspots::default();
        }
        let screen = Screen {
            facts: &self.shown.facts,
            node: navigator.node,
            is_flipped: navigator.is_flipped,
            shows_legal: navigator.shows_legal,
            notice: self.notice(navigator.node),
            scroll: navigator.scroll,
            analysis: self.analysis(),
            place: &self.place,
            ..Screen::new(&self.shown.tree, &self.shown.heading, self.footer(navigator), text_style)
        };
        draw_game(frame, &screen)
    }

    fn progress(&self) -> Option<&Progress> {
        Some(&self.background.as_ref()?.progress)
    }

    fn analysis(&self) -> Option<&Analysis> {
        match self.progress()? {
            Progress::Done(analysis) => Some(analysis),
            Progress::Percent(_) | Progress::Failed(_) => None,
        }
    }

    fn notice(&self, node: NodeId) -> Option<Notice> {
        match self.progress() {
            Some(Progress::Percent(percent)) => Some(Notice::Plain(format!("analysing: {percent}%"))),
            Some(Progress::Failed(why)) => Some(Notice::Plain(format!("no analysis: {why}"))),
            _ if Some(node) == self.turned_at => Some(Notice::Plain("turned to fit the tree".to_owned())),
            _ if node == self.shown.tree.end() => self.fault_notice.clone(),
            _ => None,
        }
    }

    fn footer(&self, navigator: &Navigator) -> Footer {
        if let Some(number) = navigator.jump_number {
            return Footer::Prompt { question: "jump to move ", typed: number.to_string() };
        }
        let tree = &self.shown.tree;
        let mut keys = vec![KeyHint::new("arrows", "step")];
        if self.analysis().is_some() {
            keys.push(KeyHint::new("x", "next mistake"));
        } else {
            keys.push(KeyHint::new("a", "analyse"));
        }
        if tree.variations(navigator.node).next().is_some() {
            keys.push(KeyHint::new("v", "variation"));
        }
        if tree.replaces(navigator.node).is_some() {
            keys.push(KeyHint::new("b", "back out"));
        }
        keys.extend([
            KeyHint::new("space", if navigator.is_playing { "stop" } else { "play" }),
            KeyHint::new("f", "flip"),
            KeyHint::new("n p", "record"),
            KeyHint::new("m", "legal moves"),
            KeyHint::new("Esc", "list"),
            KeyHint::new("?", "help"),
            KeyHint::new("q", "quit"),
        ]);
        Footer::Keys(keys)
    }
}

fn fault_notice(record: &OwnedRecord, fault: &Problem) -> Notice {
    Notice::Fault {
        reason: format!("error[{}] at {}: {}", fault.code(), fault.location(), fault.message()),
        help: help(record).map(|diagnosis| format!("help: {diagnosis}")),
    }
}

fn draw_help(frame: &mut Frame) {
    let mut lines = vec![Line::from("  Keys (any key closes this help)"), Line::default()];
    for KeyHint { key, action } in ALL_KEYS {
        lines.push(Line::from(vec![format!("  {key:<20}").bold(), action.into()]));
    }
    for (row, line) in lines.into_iter().enumerate() {
        put(line, frame.area(), row, frame.buffer_mut());
    }
}
