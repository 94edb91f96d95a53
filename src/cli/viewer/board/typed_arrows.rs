//! Arrows as thin lines of characters, on a board that has no room for pictures. No line passes over a piece.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::colours::{self, Shades};
use super::layout::{BoardLayout, reach_of_tile};
use super::overlay::{Arrow, Purpose};
use crate::games::board::{Piece, Surface};
use crate::render::text::{ColourMode, TextStyle};

/// A character of an arrow's line.
struct Stroke {
    at: Position,
    symbol: &'static str,
    /// Whether the line passes through the lower half of the character.
    is_low: bool,
}

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let mut taken = places_of_pieces(layout);
    let mut shafts = Vec::new();
    // The uppermost arrow is the first to find room, and all the heads find theirs before any shaft.
    for arrow in layout.overlay.typed_arrows().rev() {
        let Some((from, to)) = ends(layout, arrow) else { continue };
        // With no colour to tint its square, the tail is reversed as the head is.
        if layout.text_style.colour_mode == ColourMode::Plain {
            out[from].set_style(Style::new().reversed());
        }
        let mut line = straight_line(layout.text_style, from, to);
        line.retain(|stroke| !taken.contains(&stroke.at));
        if let Some(head) = line.pop() {
            taken.insert(head.at);
            let symbol = head_symbol(layout.text_style, from, to);
            out[head.at].set_symbol(symbol).set_style(head_style(layout.text_style, arrow.purpose));
        }
        shafts.push((line, arrow.purpose));
    }
    for (line, purpose) in shafts {
        for stroke in line {
            if taken.insert(stroke.at) {
                draw_shaft(layout, &stroke, purpose, out);
            }
        }
    }
}

/// Returns the middles of an arrow's two squares, or `None` if one of them is off the board.
fn ends(layout: &BoardLayout, arrow: &Arrow) -> Option<(Position, Position)> {
    Some((layout.middle(layout.cell_on(arrow.from)?), layout.middle(layout.cell_on(arrow.to)?)))
}

/// Returns the characters that each piece takes, with room for its brackets.
fn places_of_pieces(layout: &BoardLayout) -> HashSet<Position> {
    let mut places = HashSet::new();
    for placed in layout.cells() {
        let reach = match placed.cell.piece {
            Some(Piece::Tile(value)) => reach_of_tile(value),
            Some(_) => 1,
            None => continue,
        };
        let middle = layout.middle(placed);
        places
            .extend((middle.x.saturating_sub(reach)..=middle.x + reach).map(|x| Position::new(x, middle.y)));
    }
    places
}

fn head_style(text_style: TextStyle, purpose: Purpose) -> Style {
    let style = Style::new().not_dim().not_underlined().bold();
    match text_style.colour_mode {
        ColourMode::Colour => style.fg(colours::WHITE).bg(Shades::of(purpose).strong),
        ColourMode::Plain => style.reversed(),
    }
}

fn draw_shaft(layout: &BoardLayout, stroke: &Stroke, purpose: Purpose, out: &mut Buffer) {
    let character = &mut out[stroke.at];
    // A character that two squares share can keep the colour of only one.
    let ground = if stroke.is_low && character.symbol() == "▄" { character.fg } else { character.bg };
    let style = Style::new().not_dim().bold();
    let style = match layout.text_style.colour_mode {
        ColourMode::Plain => style,
        ColourMode::Colour if layout.board.surface == Surface::Chequered => {
            style.fg(Shades::of(purpose).over_black).bg(ground)
        }
        // Discs and tiles have too many colours for any one ink.
        ColourMode::Colour => head_style(layout.text_style, purpose),
    };
    character.set_symbol(stroke.symbol).set_style(style);
}

/// Returns the characters after `from`, up to and with `to`. A steep line has one in each row, and else in each column.
fn straight_line(text_style: TextStyle, from: Position, to: Position) -> Vec<Stroke> {
    let columns = from.x.abs_diff(to.x);
    let rows = from.y.abs_diff(to.y);
    let is_steep = columns < 2 * rows;
    let steps = if is_steep { rows } else { columns };
    let mut line = Vec::new();
    for step in 1..=steps {
        let share = f32::from(step) / f32::from(steps);
        let between = |from: u16, to: u16| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
        let y = between(from.y, to.y);
        let below_middle = y - y.round();
        let symbol = match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
            (_, Equal) => text_style.sign("━", "="),
            (Equal, _) => text_style.sign("┃", "|"),
            _ if !is_steep => dot_at_height(text_style, below_middle),
            (Less, Less) | (Greater, Greater) => text_style.sign("╲", "\\"),
            (Less, Greater) | (Greater, Less) => text_style.sign("╱", "/"),
        };
        let at = Position::new(between(from.x, to.x).round() as u16, y.round() as u16);
        line.push(Stroke { at, symbol, is_low: below_middle > 0.0 });
    }
    line
}

/// Returns a dot that lies about so many rows below the middle of its character.
fn dot_at_height(text_style: TextStyle, below_middle: f32) -> &'static str {
    match below_middle {
        ..-0.15 => text_style.sign("˙", "'"),
        0.15.. => ".",
        _ => text_style.sign("·", "-"),
    }
}

fn head_symbol(text_style: TextStyle, from: Position, to: Position) -> &'static str {
    match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
        (Less, Equal) => text_style.sign("←", "<"),
        (_, Equal) => text_style.sign("→", ">"),
        (Equal, Less) => text_style.sign("↑", "^"),
        (Equal, Greater) => text_style.sign("↓", "v"),
        (Less, Less) => text_style.sign("↖", "^"),
        (Greater, Less) => text_style.sign("↗", "^"),
        (Less, Greater) => text_style.sign("↙", "v"),
        (Greater, Greater) => text_style.sign("↘", "v"),
    }
}
