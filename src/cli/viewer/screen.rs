//! What the panes of a record's screen share: the state that they show, and where a click leads.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::analysis::{Analysis, Finding};
use super::theme::safe;
use crate::render::text::TextStyle;
use crate::render::{Node, ShownRecord};

#[derive(Clone, Debug)]
pub enum Notice {
    Plain(String),
    /// A reason, and any help. It is shown with the legal moves.
    Fault(String, Option<String>),
}

pub enum Footer {
    /// Each key with what it does. Those that do not fit are left out, from the last but one back.
    Keys(Vec<(&'static str, &'static str)>),
    /// A question, and what has been typed.
    Prompt(String, String),
}

impl Footer {
    pub fn draw(&self, area: Rect, out: &mut Buffer) {
        let line = match self {
            Footer::Prompt(question, typed) => {
                let hidden = (question.len() + typed.chars().count() + 2).saturating_sub(area.width.into());
                Line::from(vec![
                    Span::raw(format!(" {question}")).bold(),
                    safe(&String::from_iter(typed.chars().skip(hidden))),
                    " ".reversed(),
                ])
            }
            Footer::Keys(keys) => {
                let mut keys = keys.clone();
                while keys.len() > 1
                    && keys.iter().map(|(key, action)| key.len() + action.len() + 3).sum::<usize>()
                        > area.width.into()
                {
                    keys.remove(keys.len().saturating_sub(3));
                }
                keys.into_iter()
                    .flat_map(|(key, action)| [format!(" {key} ").bold(), format!("{action} ").dim()])
                    .collect()
            }
        };
        put(line, area, 0, out);
    }
}

/// Everything that decides what is on the screen.
pub struct Screen<'a> {
    pub tree: &'a ShownRecord,
    pub step: usize,
    pub is_flipped: bool,
    pub shows_legal: bool,
    pub notice: Option<Notice>,
    /// The lines of the remarks that are scrolled past.
    pub scroll: usize,
    pub analysis: Option<&'a Analysis>,
    /// The file and the record's number.
    pub place: &'a str,
    pub footer: Footer,
    pub text_style: TextStyle,
}

impl<'a> Screen<'a> {
    /// The end of the main line.
    pub fn new(tree: &'a ShownRecord, footer: Footer, text_style: TextStyle) -> Screen<'a> {
        let step = tree.last_step();
        Screen {
            tree,
            step,
            is_flipped: false,
            shows_legal: false,
            notice: None,
            scroll: 0,
            analysis: None,
            place: "",
            footer,
            text_style,
        }
    }

    /// What analysis has found of a step. Variations are not analysed.
    pub(super) fn finding(&self, node: &Node) -> Option<&'a Finding> {
        self.analysis.filter(|_| node.replaces.is_none()).map(|analysis| &analysis.findings[node.ply])
    }

    /// The moves of the main line up to the current one, or to the one that its variation replaces.
    pub(super) fn main_ply(&self) -> usize {
        let outwards = std::iter::successors(Some(self.tree.node(self.step)), |node| {
            node.replaces.map(|step| self.tree.node(step))
        });
        outwards.last().map_or(0, |node| node.ply)
    }

    /// A line across a pane, with words at its two ends.
    pub(super) fn rule(&self, left: &str, right: &str, area: Rect, out: &mut Buffer) {
        let spaced = |text: &str| if text.is_empty() { Span::default() } else { safe(&format!(" {text} ")) };
        let (dash, left, right) = (self.text_style.sign("─", "-"), spaced(left), spaced(right));
        let rest = usize::from(area.width).saturating_sub(1 + left.width() + right.width());
        put(Line::from(vec![dash.dim(), left, dash.repeat(rest).dim(), right.bold()]), area, 0, out);
    }
}

/// Writes a line on a row of an area, if the area has that row.
pub fn put<'a>(line: impl Into<Line<'a>>, area: Rect, row: usize, out: &mut Buffer) {
    if let Some(row) = area.rows().nth(row) {
        ratatui::widgets::Widget::render(line.into(), row, out);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(usize),
    /// A cell of the board, by its labels.
    Square(char, char),
    /// The remarks, which can scroll by so many lines.
    Remarks(usize),
    /// A row of a list, by its index.
    Row(usize),
}

/// What was drawn where, for the mouse.
#[derive(Default)]
pub struct Targets(pub Vec<(Rect, Target)>);

impl Targets {
    pub fn at(&self, position: Position) -> Option<Target> {
        self.0.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }

    pub fn most_scroll(&self) -> usize {
        self.0
            .iter()
            .find_map(|(_, target)| if let Target::Remarks(most) = target { Some(*most) } else { None })
            .unwrap_or(0)
    }
}
