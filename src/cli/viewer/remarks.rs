//! What there is to say of the current move: any notice, what analysis found, the legal moves and its comment.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::screen::{Notice, Screen, Target, Targets, put};
use super::theme::{BLUE, RED};
use crate::facts::prose;
use crate::render::BoardView;
use crate::render::series::eval_text;
use crate::text::printable;

/// The evaluation of the current position, and the verdict on the move that led to it.
fn verdict(screen: &Screen) -> Option<(String, Style)> {
    let node = screen.tree.node(screen.step);
    let Some((analysis, finding)) = screen.analysis.zip(screen.finding(&node)) else {
        return node
            .readings
            .eval
            .map(|eval| (format!("evaluation {}", eval_text(eval)), Style::new().dim()));
    };
    let best = |verb: &str| {
        analysis.best(node.ply).map(|(best, _)| format!("best {verb} {best}")).unwrap_or_default()
    };
    Some(match finding.judgement {
        Some(judgement) => {
            let change = format!("{} to {}", analysis.findings[node.ply - 1].value, finding.value);
            (
                screen.text_style.joined(&[judgement.name(), &change, &best("was")]),
                screen.text_style.of_judgement(judgement).bold(),
            )
        }
        None => (screen.text_style.joined(&[&finding.value, &best("is")]), screen.text_style.ink(BLUE)),
    })
}

/// The remarks, wrapped to a width.
pub fn lines(screen: &Screen, scene: &BoardView, width: u16) -> Vec<Span<'static>> {
    let (notice, help) = match screen.notice.clone() {
        Some(Notice::Plain(text)) => (Some((text, Style::new().bold())), None),
        Some(Notice::Fault(reason, help)) => (Some((reason, screen.text_style.ink(RED).bold())), help),
        None => (None, None),
    };
    let shows_legal = screen.shows_legal || matches!(screen.notice, Some(Notice::Fault(..)));
    let legal = (shows_legal && !scene.choices.is_empty())
        .then(|| (format!("legal: {}", scene.choices.join(" ")), Style::new().dim()));
    let comment = (prose(&screen.tree.node(screen.step).comment), Style::new());
    let paragraphs = [notice, help.map(|help| (help, Style::new())), verdict(screen), Some(comment), legal];
    let wrapped = |(text, style): (String, Style)| {
        Vec::from_iter(
            textwrap::wrap(&printable(&text), usize::from(width.max(2)) - 1)
                .into_iter()
                .map(|line| Span::styled(format!(" {line}"), style)),
        )
    };
    paragraphs.into_iter().flatten().filter(|(text, _)| !text.is_empty()).flat_map(wrapped).collect()
}

/// Under a rule, which says how much is out of sight.
pub fn draw(screen: &Screen, lines: Vec<Span>, area: Rect, out: &mut Buffer, targets: &mut Targets) {
    let room = usize::from(area.height).saturating_sub(1);
    let most = lines.len().saturating_sub(room);
    let first = screen.scroll.min(most);
    let extent = if most > 0 {
        format!("lines {}-{} of {}: d down, u up", first + 1, first + room, lines.len())
    } else {
        String::new()
    };
    screen.rule("", &extent, area, out);
    lines
        .into_iter()
        .skip(first)
        .take(room)
        .enumerate()
        .for_each(|(row, line)| put(line, area, row + 1, out));
    targets.0.push((area, Target::Remarks(most)));
}
