//! The remarks on the current move: any notice, the verdict of analysis, its comment and the legal moves.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::analysis::Finding;
use super::hotspots::{Hotspot, Hotspots};
use super::screen::{Notice, Screen};
use super::theme::{BLUE, RED, put};
use crate::games::Spelling;
use crate::render::series::eval_text;
use crate::render::{BoardView, joined_comments};
use crate::search::any::choice;
use crate::text::printable;
use crate::tree::NodeId;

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
    if let Some(finding) = screen.finding(screen.node) {
        paragraphs.push(verdict(screen, finding));
    } else if let Some(eval) = screen.facts.get(screen.node).eval {
        paragraphs.push(format!("evaluation {}", eval_text(eval)).dim());
    }
    paragraphs.push(Span::raw(screen.facts.shown_comment(&joined_comments(screen.tree, screen.node))));
    if screen.shows_legal || screen.shows_fault() {
        let legal_moves = view.legal_moves();
        if !legal_moves.is_empty() {
            paragraphs.push(format!("legal: {legal_moves}").dim());
        }
    }
    paragraphs.retain(|paragraph| !paragraph.content.is_empty());
    paragraphs
}

/// Returns the value of the current position and its best move, or else the judgement on the move that led there.
fn verdict(screen: &Screen, finding: &Finding) -> Span<'static> {
    let text_style = screen.text_style;
    let best = |verb: &str, node: NodeId| match screen.finding(node).and_then(|finding| finding.best) {
        Some(best) => format!("best {verb} {}", choice(&screen.tree.position(node), best, Spelling::HUMAN)),
        None => String::new(),
    };
    let Some(judgement) = finding.judgement else {
        return Span::styled(
            text_style.joined(&[&finding.value, &best("is", screen.node)]),
            text_style.ink(BLUE),
        );
    };
    let text = text_style.joined(&[
        judgement.name(),
        &finding.change,
        &best("was", screen.tree.previous(screen.node)),
    ]);
    Span::styled(text, text_style.of_judgement(judgement).bold())
}
