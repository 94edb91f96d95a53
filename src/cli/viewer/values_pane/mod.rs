//! The pane that lists the values of the moves from the current position: an engine's best lines, and then the rest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::hotspots::{Hotspot, Hotspots};
use super::screen::Screen;
use super::theme::{BLUE, ORANGE, put, safe};
use crate::games::{GameKind, MoveParts, Spelling};
use crate::ops::values::{MoveValue, MoveValues, ValuesSoFar};
use crate::search::any::choice;
use crate::text::printable;

/// The blanks between two columns of moves.
const GAP: usize = 2;
/// The columns that an engine's value takes before its line, as `+12.34` does.
const LINE_VALUE_WIDTH: usize = 6;
/// A grid of fewer places than this has none to spare for a label.
const FEWEST_LABELLED_PLACES: usize = 4;

/// Returns the rows that the pane would like, with its rule. They depend on the game alone, so that nothing jumps.
pub fn height(screen: &Screen) -> u16 {
    match screen.tree.game() {
        _ if screen.values.is_none() => 0,
        GameKind::G2048 => 3,
        GameKind::Othello => 5,
        _ => 9,
    }
}

pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    let Some(values) = screen.values.filter(|_| !area.is_empty()) else { return };
    let body = below(area, 1);
    match values {
        ValuesSoFar::Waiting => screen.rule("values", &format!("searching{}", dots(screen)), area, out),
        ValuesSoFar::Failed(reason) => {
            screen.rule("no values", "", area, out);
            draw_message(screen, reason, Style::new(), body, out);
        }
        ValuesSoFar::Found(values) => {
            draw_rule(screen, values, area, out);
            draw_values(screen, values, body, out, hotspots);
        }
    }
}

fn dots(screen: &Screen) -> &'static str {
    screen.text_style.sign("…", "...")
}

/// Returns an area without its first rows.
fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

fn draw_rule(screen: &Screen, values: &MoveValues, area: Rect, out: &mut Buffer) {
    let mut progress = values.progress.clone();
    if values.is_deepening {
        progress += dots(screen);
    }
    // The rule begins with a dash, and has a blank on each side of both texts.
    let room = usize::from(area.width).saturating_sub(progress.chars().count() + 5);
    // An engine's name gives way word by word, because a version that is cut reads as another.
    let mut name = Vec::from_iter(values.engine.as_deref().unwrap_or_default().split_whitespace());
    let title = |name: &[&str]| screen.text_style.joined(&[&values.meaning, &name.join(" ")]);
    while !name.is_empty() && safe(&title(&name)).width() > room {
        name.pop();
    }
    screen.rule(&screen.text_style.cut(&title(&name), room).content, &progress, area, out);
}

/// Draws the lines, any warning, and the other moves. The best line and the warning are the last to give way.
fn draw_values(screen: &Screen, values: &MoveValues, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    let with_lines = values.moves.iter().take_while(|value| value.line.is_some()).count();
    let has_more = with_lines < values.moves.len() || values.warning.is_some();
    let room = usize::from(area.height).saturating_sub(has_more.into()).max(1);
    let most_lines = if values.warning.is_some() { room.div_ceil(3) } else { room };
    let (lines, others) = values.moves.split_at(with_lines.min(most_lines));
    for (value, row) in lines.iter().zip(area.rows()) {
        draw_line(screen, value, row, out);
        hotspots.add(row, Hotspot::Move(value.choice));
    }

    let mut rest = below(area, lines.len());
    if let Some(warning) = &values.warning {
        let rows = draw_message(screen, warning, screen.text_style.ink(ORANGE), rest, out);
        rest = below(rest, rows);
    }
    // The label would be wrong for a line that had no room.
    let label =
        values.lesser_depth.filter(|_| lines.len() == with_lines).map(|depth| format!("depth {depth}:"));
    draw_grid(screen, label, others, rest, out, hotspots);
}

fn value_style(screen: &Screen, value: &MoveValue) -> Style {
    if value.is_best { screen.text_style.ink(BLUE).bold() } else { Style::new() }
}

/// Draws a value, and as many whole moves of its line as fit.
fn draw_line(screen: &Screen, value: &MoveValue, row: Rect, out: &mut Buffer) {
    let figure = format!(" {:>LINE_VALUE_WIDTH$} ", value.text);
    let room = usize::from(row.width).saturating_sub(figure.len());
    let mut words = Vec::from_iter(value.line.as_deref().unwrap_or_default().split(' '));
    while words.join(" ").len() > room || words.last().is_some_and(|word| word.ends_with('.')) {
        words.pop();
    }
    let figure = Span::styled(figure, value_style(screen, value).bold());
    put(Line::from(vec![figure, Span::raw(words.join(" "))]), row, 0, out);
}

/// Draws moves with their values in columns, after any label. The last place counts those that do not fit.
fn draw_grid(
    screen: &Screen,
    label: Option<String>,
    values: &[MoveValue],
    area: Rect,
    out: &mut Buffer,
    hotspots: &mut Hotspots,
) {
    if values.is_empty() {
        return;
    }
    let position = screen.tree.position(screen.node);
    let names = Vec::from_iter(values.iter().map(|value| choice(&position, value.choice, Spelling::HUMAN)));
    let name_width = names.iter().map(String::len).max().unwrap_or(0);
    // Othello's columns stay where they are as estimates become exact.
    let text_width = values.iter().map(|value| value.text.len()).fold("~+10".len(), usize::max);
    let width = (name_width + 1 + text_width).max(label.as_ref().map_or(0, String::len));

    let mut places = places(area, width);
    if let Some(label) = label.filter(|_| places.len() >= FEWEST_LABELLED_PLACES) {
        put(label.dim(), places.remove(0), 0, out);
    }
    if places.len() < values.len()
        && let Some(last) = places.pop()
    {
        put(format!("{} more", values.len() - places.len()).dim(), last, 0, out);
    }
    for ((value, name), place) in values.iter().zip(names).zip(places) {
        let text = format!("{name:name_width$} {:>text_width$}", value.text);
        put(Span::styled(text, value_style(screen, value)), place, 0, out);
        let hotspot = match position.describe(value.choice) {
            // The new tile is not the search's to choose.
            MoveParts::Slide { towards, .. } => Hotspot::Edge(towards),
            _ => Hotspot::Move(value.choice),
        };
        hotspots.add(place, hotspot);
    }
}

/// Divides the rows of an area into places of this width, after a margin of one blank.
fn places(area: Rect, width: usize) -> Vec<Rect> {
    let columns = (usize::from(area.width) + GAP - 1) / (width + GAP);
    let mut places = Vec::new();
    for row in area.rows() {
        for column in 0..columns {
            let offset = 1 + column * (width + GAP);
            places.push(Rect { x: row.x + offset as u16, width: width as u16, ..row });
        }
    }
    places
}

/// Draws wrapped text, with a sign at its end if it had to be cut, and returns the rows that it took.
fn draw_message(screen: &Screen, text: &str, style: Style, area: Rect, out: &mut Buffer) -> usize {
    let width = usize::from(area.width.max(2)) - 1;
    let text = printable(text);
    let lines = textwrap::wrap(&text, width);
    let rows = lines.len().min(area.height.into());
    for row in 0..rows {
        let line = if row + 1 == rows { lines[row..].join(" ") } else { lines[row].to_string() };
        put(
            Line::from(vec![Span::raw(" "), screen.text_style.cut(&line, width).style(style)]),
            area,
            row,
            out,
        );
    }
    rows
}

#[cfg(test)]
mod tests;
