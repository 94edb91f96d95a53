//! A record that is open in the viewer.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::analysis::{Analysis, Background, Progress};
use super::game_screen::draw_game;
use super::navigator::{Direction, KEYS, Navigator};
use super::screen::{Footer, Notice, Screen, Targets, put};
use crate::cli::report::help;
use crate::read::OwnedRecord;
use crate::render::ShownRecord;
use crate::render::text::TextStyle;

pub struct Page {
    pub tree: ShownRecord,
    pub background: Option<Background>,
    place: String,
    fault: Option<Notice>,
}

impl Page {
    pub fn of(record: &OwnedRecord) -> Page {
        let (tree, place) = (ShownRecord::of(record), record.place());
        let fault = tree.fault().map(|fault| {
            let reason = format!("error[{}] at {}: {}", fault.code(), fault.location(), fault.message());
            Notice::Fault(reason, help(record).map(|help| format!("help: {help}")))
        });
        Page {
            tree,
            background: None,
            place: format!("record {} of {}", place.number, place.source.relative.display()),
            fault,
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        if let Progress::Done(analysis) = &self.background.as_ref()?.progress { Some(analysis) } else { None }
    }

    /// The step of the nearest move after or before `step` that analysis has judged.
    pub fn mistake(&self, step: usize, direction: Direction) -> Option<usize> {
        let (findings, ply) = (&self.analysis()?.findings, self.tree.node(step).ply);
        let mut judged = (0..findings.len()).filter(|&ply| findings[ply].judgement.is_some());
        let found = if direction == Direction::Next {
            judged.find(|&found| found > ply)
        } else {
            judged.rfind(|&found| found < ply)
        };
        found.map(|ply| self.tree.main_line()[ply])
    }

    fn footer(&self, navigator: &Navigator) -> Footer {
        let node = self.tree.node(navigator.step);
        let keys = [
            Some(("arrows", "step")),
            Some(if self.analysis().is_some() { ("x", "next mistake") } else { ("a", "analyse") }),
            (!node.variations.is_empty()).then_some(("v", "variation")),
            node.replaces.map(|_| ("b", "back out")),
            Some(("space", if navigator.is_playing { "stop" } else { "play" })),
            Some(("f", "flip")),
            Some(("n p", "record")),
            Some(("m", "legal moves")),
            Some(("Esc", "list")),
            Some(("?", "help")),
            Some(("q", "quit")),
        ];
        match navigator.number {
            Some(number) => Footer::Prompt("jump to move ".to_owned(), number.to_string()),
            None => Footer::Keys(keys.into_iter().flatten().collect()),
        }
    }

    pub fn draw(&self, frame: &mut Frame, navigator: &Navigator, text_style: TextStyle) -> Targets {
        if navigator.shows_help {
            let rows = KEYS
                .iter()
                .map(|(keys, action)| Line::from(vec![format!("  {keys:<20}").bold(), (*action).into()]));
            let lines =
                [Line::from("  Keys (any key closes this help)"), Line::default()].into_iter().chain(rows);
            lines.enumerate().for_each(|(row, line)| put(line, frame.area(), row, frame.buffer_mut()));
            return Targets::default();
        }
        let Navigator { step, is_flipped, shows_legal, scroll, .. } = *navigator;
        let notice = match self.background.as_ref().map(|background| &background.progress) {
            Some(Progress::Percent(percent)) => Some(Notice::Plain(format!("analysing: {percent}%"))),
            Some(Progress::Failed(why)) => Some(Notice::Plain(format!("no analysis: {why}"))),
            _ => self.fault.clone().filter(|_| step == self.tree.last_step()),
        };
        let plain = Screen::new(&self.tree, self.footer(navigator), text_style);
        draw_game(
            frame,
            &Screen {
                step,
                is_flipped,
                shows_legal,
                notice,
                scroll,
                analysis: self.analysis(),
                place: &self.place,
                ..plain
            },
        )
    }
}
