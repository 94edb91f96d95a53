//! Arrows as lines of characters, on a board that is not drawn in pixels.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Modifier, Style};

use super::colours::{self, Shades};
use super::layout::BoardLayout;
use super::overlay::{Arrow, Purpose};
use crate::games::board::Piece;
use crate::render::text::{ColourMode, TextStyle};

/// A character of an arrow's line.
struct Stroke {
    at: Position,
    symbol: &'static str,
}

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let mut kept_clear = places_of_pieces(layout);
    for arrow in &layout.overlay.arrows {
        // Lines of characters cannot be made faint, so the best move would be lost among the next ones.
        if arrow.purpose != Purpose::RunnerUp
            && let Some(mut strokes) = strokes(layout, arrow)
        {
            strokes.line.retain(|stroke| !kept_clear.contains(&stroke.at));
            if let Some(last) = strokes.line.last_mut() {
                last.symbol = strokes.head;
                kept_clear.insert(last.at);
            }
            for Stroke { at, symbol } in strokes.line {
                out[at].set_symbol(symbol).set_style(style(layout.text_style, arrow.purpose));
            }
        }
    }
}

/// Returns the characters that each piece takes, with room for its brackets.
fn places_of_pieces(layout: &BoardLayout) -> HashSet<Position> {
    let mut places = HashSet::new();
    for placed in layout.cells() {
        let reach = match placed.cell.piece {
            Some(Piece::Tile(value)) => 1 + (value.ilog10() as u16).div_ceil(2),
            Some(_) => 1,
            None => continue,
        };
        let middle = layout.middle(placed);
        places
            .extend((middle.x.saturating_sub(reach)..=middle.x + reach).map(|x| Position::new(x, middle.y)));
    }
    places
}

fn style(text_style: TextStyle, purpose: Purpose) -> Style {
    let weight = if purpose == Purpose::Hint { Modifier::empty() } else { Modifier::BOLD };
    let style = Style::new().not_dim().add_modifier(weight);
    match text_style.colour_mode {
        ColourMode::Colour => style.fg(colours::WHITE).bg(Shades::of(purpose).strong),
        ColourMode::Plain => style,
    }
}

/// An arrow's line from its tail on, and the symbol that its last character gets.
struct Strokes {
    line: Vec<Stroke>,
    head: &'static str,
}

/// Returns an arrow's characters, or `None` if one of its ends is off the board.
fn strokes(layout: &BoardLayout, arrow: &Arrow) -> Option<Strokes> {
    let text_style = layout.text_style;
    let mut from = layout.middle(layout.cell_on(arrow.from)?);
    let to = layout.middle(layout.cell_on(arrow.to)?);
    let mut line = Vec::new();
    if let Some(bend) = arrow.bend() {
        let corner = layout.middle(layout.cell_on(bend)?);
        line = straight_line(text_style, from, corner);
        line.pop();
        line.push(Stroke { at: corner, symbol: text_style.sign(corner_symbol(from, corner, to), "+") });
        from = corner;
    }
    line.extend(straight_line(text_style, from, to));
    Some(Strokes { line, head: head_symbol(text_style, from, to) })
}

/// Returns the characters after `from`, up to and with `to`. A line that is not level has one in each row.
fn straight_line(text_style: TextStyle, from: Position, to: Position) -> Vec<Stroke> {
    let symbol = match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
        (_, Equal) => text_style.sign("━", "="),
        (Equal, _) => text_style.sign("┃", "|"),
        (Less, Less) | (Greater, Greater) => text_style.sign("╲", "\\"),
        (Less, Greater) | (Greater, Less) => text_style.sign("╱", "/"),
    };
    let steps = if from.y == to.y { from.x.abs_diff(to.x) } else { from.y.abs_diff(to.y) };
    let mut line = Vec::new();
    for step in 1..=steps {
        let share = f32::from(step) / f32::from(steps);
        let between =
            |from: u16, to: u16| (f32::from(from) * (1.0 - share) + f32::from(to) * share).round() as u16;
        line.push(Stroke { at: Position::new(between(from.x, to.x), between(from.y, to.y)), symbol });
    }
    line
}

fn corner_symbol(from: Position, corner: Position, to: Position) -> &'static str {
    let opens_up = from.y.min(to.y) < corner.y;
    let opens_left = from.x.min(to.x) < corner.x;
    match (opens_up, opens_left) {
        (true, true) => "┛",
        (true, false) => "┗",
        (false, true) => "┓",
        (false, false) => "┏",
    }
}

fn head_symbol(text_style: TextStyle, from: Position, to: Position) -> &'static str {
    match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
        (Less, Equal) => text_style.sign("◀", "<"),
        (_, Equal) => text_style.sign("▶", ">"),
        (Equal, Less) => text_style.sign("▲", "^"),
        (Equal, Greater) => text_style.sign("▼", "v"),
        (Less, Less) => text_style.sign("◤", "^"),
        (Greater, Less) => text_style.sign("◥", "^"),
        (Less, Greater) => text_style.sign("◣", "v"),
        (Greater, Greater) => text_style.sign("◢", "v"),
    }
}
