//! The remarks on the current move: any notice, the verdict of analysis, its comment and the legal moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::analysis::Finding;
use super::hotspots::{Hotspot, Hotspots};
use super::screen::{Mistake, Notice, Screen};
use super::theme::{BLUE, RED, put};
use crate::games::{AnyMove, Spelling};
use crate::render::series::eval_text;
use crate::render::{BoardView, WordedMove, joined_comments};
use crate::search::any::choice;
use crate::text::printable;

/// Returns the remarks, wrapped to a width. Each line opens with a blank.
pub fn lines(screen: &Screen, view: &BoardView, width: u16) -> Vec<Span<'static>> {
    let text_width = usize::from(width.max(2)) - 1;
    let mut lines = Vec::new();
    for paragraph in paragraphs(screen, view) {
        for line in textwrap::wrap(&printable(&paragraph.content), text_width) {
            lines.push(Span::styled(format!(" {line}"), paragraph.style));
        }
    }
    lines
}

/// Counts the rows that these lines need, with the rule above them.
pub fn height(lines: &[Span]) -> u16 {
    if lines.is_empty() { 0 } else { u16::try_from(lines.len() + 1).unwrap_or(u16::MAX) }
}

/// Draws the lines under a rule, which says how many are out of sight.
pub fn draw(screen: &Screen, lines: Vec<Span>, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    let room = usize::from(area.height).saturating_sub(1);
    let hidden_lines = lines.len().saturating_sub(room);
    let first = screen.scroll.min(hidden_lines);
    let extent = if hidden_lines > 0 {
        format!("lines {}-{} of {}: d down, u up", first + 1, first + room, lines.len())
    } else {
        String::new()
    };
    screen.rule("", &extent, area, out);
    for (row, line) in (1..=room).zip(lines.into_iter().skip(first)) {
        put(line, area, row, out);
    }
    hotspots.add(area, Hotspot::Remarks { hidden_lines });
}

fn paragraphs(screen: &Screen, view: &BoardView) -> Vec<Span<'static>> {
    let mut paragraphs = Vec::new();
    match screen.notice.clone() {
        Some(Notice::Plain(text)) => paragraphs.push(text.bold()),
        Some(Notice::Fault { reason, help }) => {
            paragraphs.push(Span::styled(reason, screen.text_style.ink(RED).bold()));
            paragraphs.push(Span::raw(help.unwrap_or_default()));
        }
        None => {}
    }
    if let Some(mistake) = screen.mistake {
        paragraphs.push(warning(screen, mistake));
    } else if let Some(finding) = screen.finding(screen.node) {
        paragraphs.push(verdict(screen, finding));
    } else if let Some(eval) = screen.facts.get(screen.node).eval {
        paragraphs.push(format!("evaluation {}", eval_text(screen.tree.game(), eval)).dim());
    }
    // The comment on a mistake that is looked at says more of it than that on the move before.
    let commented = screen.mistake.map_or(screen.node, |mistake| mistake.node);
    paragraphs.push(Span::raw(screen.facts.shown_comment(&joined_comments(screen.tree, commented))));
    if screen.shows_legal || screen.shows_fault() {
        let legal_moves = view.legal_moves();
        if !legal_moves.is_empty() {
            paragraphs.push(format!("legal: {legal_moves}").dim());
        }
    }
    paragraphs.retain(|paragraph| !paragraph.content.is_empty());
    paragraphs
}

/// Names the bad move that comes next, and the better one.
fn warning(screen: &Screen, mistake: Mistake) -> Span<'static> {
    let worded = WordedMove::of(screen.tree, mistake.node);
    let played = worded.numbered().unwrap_or_else(|| format!("{}. {}", worded.ply, worded.text));
    let better = match mistake.better {
        Some(better) => format!("better is {} (v)", spelt(screen, better)),
        None => String::new(),
    };
    Span::styled(
        screen.text_style.joined(&[&format!("played: {played}"), &better]),
        screen.text_style.ink(RED).bold(),
    )
}

/// Returns the value of the current position, and its best move. A verdict on the last move is among its comments.
fn verdict(screen: &Screen, finding: &Finding) -> Span<'static> {
    let best = finding.best.map(|best| format!("best is {}", spelt(screen, best))).unwrap_or_default();
    Span::styled(screen.text_style.joined(&[&finding.value, &best]), screen.text_style.ink(BLUE))
}

/// Spells a choice in the current position.
fn spelt(screen: &Screen, played: AnyMove) -> String {
    choice(&screen.tree.position(screen.node), played, Spelling::HUMAN)
}
