//! Boards whose cells are told apart by lines, or by nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::discs;
use super::layout::{BoardLayout, CellColours, MARGIN, PlacedCell, terminal_colour};
use crate::games::board::{Cell, Surface};
use crate::render::palette;
use crate::render::text::ColourMode;

/// The signs where two lines meet: at the top, inside and at the bottom, and each of those from left to right.
const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];

/// Draws a board with one row of characters for each row of cells.
pub fn draw_tight(layout: &BoardLayout, out: &mut Buffer) {
    for placed in layout.cells() {
        if layout.board.surface == Surface::Tiles {
            draw_tight_tile(layout, placed, out);
        } else {
            write_cell(layout, placed, ".", out);
        }
    }
}

/// Draws a tile underlined and between two bars, which leave no room for its mark.
fn draw_tight_tile(layout: &BoardLayout, placed: PlacedCell, out: &mut Buffer) {
    let area = placed.area;
    let inside = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let unmarked = Cell { mark: None, ..placed.cell };
    write_cell(layout, PlacedCell { cell: unmarked, area: inside, ..placed }, " ", out);
    out.set_style(area, Style::new().underlined());
    for x in [area.x, area.right()] {
        out[(x, area.y)].set_symbol(layout.text_style.sign("│", "|"));
    }
}

/// Draws a board with lines between its cells.
pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    draw_lines(layout, out);
    for placed in layout.cells() {
        let area = placed.area;
        let inside = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
        if layout.text_style.is_pictorial() {
            discs::draw(placed.cell, layout.colours(placed), inside, out);
        } else {
            let is_dark = layout.board.surface == Surface::Chequered
                && !palette::is_light_square(placed.column, placed.row);
            let empty = if is_dark { layout.text_style.sign("·", ".") } else { " " };
            write_cell(layout, PlacedCell { area: inside, ..placed }, empty, out);
        }
    }
}

fn draw_lines(layout: &BoardLayout, out: &mut Buffer) {
    let text_style = layout.text_style;
    let style = line_style(layout);
    let frame = Rect { x: MARGIN, width: out.area.width - MARGIN, ..out.area };
    for at in frame.positions() {
        let x = at.x - MARGIN;
        let is_on_upright = x.is_multiple_of(layout.pitch.width);
        let is_on_level = at.y.is_multiple_of(layout.pitch.height);
        let symbol = if is_on_upright && is_on_level {
            let crossing = CROSSINGS[crossing_index(at.y, frame.height)][crossing_index(x, frame.width)];
            text_style.sign(crossing, "+")
        } else if is_on_upright {
            text_style.sign("│", "|")
        } else if is_on_level {
            text_style.sign("─", "-")
        } else {
            continue;
        };
        out[at].set_symbol(symbol).set_style(style);
    }
}

/// Returns 0 at the start of a line of `len` characters, 2 at its end, and 1 in between.
fn crossing_index(at: u16, len: u16) -> usize {
    if at == 0 {
        0
    } else if at + 1 == len {
        2
    } else {
        1
    }
}

fn line_style(layout: &BoardLayout) -> Style {
    if layout.text_style.colour_mode == ColourMode::Colour && layout.board.surface == Surface::Green {
        let green = palette::ground(Surface::Green, 0, 0);
        Style::new().fg(terminal_colour(palette::GRID)).bg(terminal_colour(green))
    } else {
        Style::new().fg(Color::Reset).dim()
    }
}

/// Colours a cell's area, and writes its text in the middle. `empty` is the text of an empty cell.
fn write_cell(layout: &BoardLayout, placed: PlacedCell, empty: &str, out: &mut Buffer) {
    let PlacedCell { cell, area, .. } = placed;
    let CellColours { ground, ink } = layout.colours(placed);
    out.set_style(area, Style::new().bg(ground).fg(ink));
    let width = usize::from(area.width);
    let text = format!("{:^width$}", layout.text_style.cell(cell, layout.board.surface, empty));
    let weight = if cell.piece.is_some() { Style::new().bold() } else { Style::new() };
    out.set_string(area.x, area.y + (area.height - 1) / 2, text, weight);
}
