//! The remarks on the current move: any notice, its value, its comment and the legal moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::wrapping::wrapped;
use crate::cli::viewer::footer::Footer;
use crate::cli::viewer::hotspots::{Hotspot, Hotspots};
use crate::cli::viewer::screen::{Mistake, Notice, Screen};
use crate::cli::viewer::theme::{BLUE, RED, put};
use crate::games::{AnyMove, Spelling};
use crate::ops::analysis::without_best_move;
use crate::render::{BoardView, WordedMove};
use crate::search::any::choice;
use crate::tree::{NodeId, Note};

/// So many lines about a mistake are kept in sight. They hold its verdict, though not a long comment.
const MOST_PRESSING_LINES_ON_MISTAKE: usize = 6;

/// The remarks, wrapped to a width.
#[derive(Default)]
pub struct Remarks {
    /// Each line opens with a blank.
    lines: Vec<Span<'static>>,
    /// The number of the first lines that must be in sight.
    pressing_lines: usize,
}

impl Remarks {
    pub fn of(screen: &Screen, view: &BoardView, width: u16) -> Remarks {
        let mut remarks = Remarks::default();
        remarks.add(notice(screen), width);
        let notice_lines = remarks.lines.len();
        if !explains_question(screen) {
            let on_move = match screen.mistake {
                Some(mistake) => on_mistake(screen, mistake, width),
                None => on_position(screen),
            };
            remarks.add(on_move, width);
        }
        if screen.shows_legal || screen.shows_fault() {
            let legal_moves = view.legal_moves();
            if !legal_moves.is_empty() {
                remarks.add(vec![format!("legal: {legal_moves}").dim()], width);
            }
        }
        remarks.pressing_lines = if screen.shows_fault() {
            // The legal moves belong to a fault, and they close the remarks.
            remarks.lines.len()
        } else if screen.mistake.is_some() {
            remarks.lines.len().min(notice_lines + MOST_PRESSING_LINES_ON_MISTAKE)
        } else {
            notice_lines
        };
        remarks
    }

    fn add(&mut self, paragraphs: Vec<Span>, width: u16) {
        for paragraph in paragraphs.iter().filter(|paragraph| !paragraph.content.is_empty()) {
            for line in wrapped(&paragraph.content, width) {
                self.lines.push(Span::styled(format!(" {line}"), paragraph.style));
            }
        }
    }

    /// Counts the rows that all the lines need, with the rule above them.
    pub fn height(&self) -> u16 {
        height_of(self.lines.len())
    }

    /// Counts the rows that must be in sight, with the rule above them.
    pub fn pressing_height(&self) -> u16 {
        height_of(self.pressing_lines)
    }

    /// Draws the lines under a rule, which says how many are out of sight.
    pub fn draw(self, screen: &Screen, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
        let room = usize::from(area.height).saturating_sub(1);
        let hidden_lines = self.lines.len().saturating_sub(room);
        let first = screen.scroll.min(hidden_lines);
        let mut extent = String::new();
        if hidden_lines > 0 {
            extent = format!("lines {}-{} of {}: d down, u up", first + 1, first + room, self.lines.len());
            if !Screen::fits_in_rule(&extent, area) {
                extent = "d down, u up".to_owned();
            }
        }
        screen.rule("", &extent, area, out);
        for (row, line) in (1..=room).zip(self.lines.into_iter().skip(first)) {
            put(line, area, row, out);
        }
        hotspots.add(area, Hotspot::Remarks { hidden_lines });
    }
}

fn height_of(lines: usize) -> u16 {
    if lines == 0 { 0 } else { u16::try_from(lines + 1).unwrap_or(u16::MAX) }
}

/// Says whether the notice belongs to a question in the footer. No key scrolls then, so it stands alone.
pub fn explains_question(screen: &Screen) -> bool {
    let has_notice = matches!(&screen.notice, Some(Notice::Plain(text)) if !text.is_empty());
    has_notice && !matches!(screen.footer, Footer::Keys(_))
}

fn notice(screen: &Screen) -> Vec<Span<'static>> {
    match screen.notice.clone() {
        Some(Notice::Plain(text)) => vec![text.bold()],
        Some(Notice::Fault { reason, help }) => {
            vec![Span::styled(reason, screen.text_style.ink(RED).bold()), Span::raw(help.unwrap_or_default())]
        }
        None => Vec::new(),
    }
}

/// Returns each comment on a move by itself, so that a player's words do not run on from a verdict.
fn comments(screen: &Screen, node: NodeId) -> Vec<String> {
    let notes = screen.tree.notes_around(node);
    notes.filter_map(Note::text).map(|comment| screen.facts.shown_comment(comment)).collect()
}

/// Names the bad move that comes next and the better one, says what it cost, and gives its comments.
fn on_mistake(screen: &Screen, mistake: Mistake, width: u16) -> Vec<Span<'static>> {
    let text_style = screen.text_style;
    let worded = WordedMove::of(screen.tree, mistake.node);
    let played = format!("played: {}", worded.with_number(&worded.text));
    let mut advice = String::new();
    let mut comments = comments(screen, mistake.node);
    if let Some(better) = mistake.better {
        let better = spelt(screen, better);
        advice = format!("better is {better} (v)");
        for comment in &mut comments {
            *comment = without_best_move(comment, &better);
        }
    }
    let both = text_style.joined(&[&played, &advice]);
    let warnings = if wrapped(&both, width).len() == 1 { vec![both] } else { vec![played, advice] };

    let mut paragraphs = Vec::new();
    for warning in warnings {
        paragraphs.push(Span::styled(warning, text_style.ink(RED).bold()));
    }
    paragraphs.push(Span::styled(change_of_value(screen, mistake.node), text_style.ink(BLUE)));
    paragraphs.extend(comments.into_iter().map(Span::raw));
    paragraphs
}

/// Returns the values before and after a move, as far as they are known.
fn change_of_value(screen: &Screen, node: NodeId) -> String {
    let meaning = screen.meaning_of_values();
    match (screen.value_before(node), screen.value_after(node)) {
        // The verdict gives both scores in full.
        _ if screen.shows_expected_scores() => String::new(),
        (Some(before), Some(after)) => format!("from {before} to {after} {meaning}"),
        (None, Some(after)) => format!("after it, {after} {meaning}"),
        (_, None) => String::new(),
    }
}

/// Returns the value of the current position, its best move, and the comments on the move that led to it.
fn on_position(screen: &Screen) -> Vec<Span<'static>> {
    let value =
        screen.value_after(screen.node).map(|value| format!("{value} {}", screen.meaning_of_values()));
    let best = screen.finding(screen.node).and_then(|finding| finding.best);
    let best = best.map(|best| format!("best is {}", spelt(screen, best)));
    let text = screen.text_style.joined(&[&value.unwrap_or_default(), &best.unwrap_or_default()]);
    let mut paragraphs = vec![Span::styled(text, screen.text_style.ink(BLUE))];
    paragraphs.extend(comments(screen, screen.node).into_iter().map(Span::raw));
    paragraphs
}

/// Spells a choice in the current position.
fn spelt(screen: &Screen, played: AnyMove) -> String {
    choice(&screen.tree.position(screen.node), played, Spelling::HUMAN)
}
