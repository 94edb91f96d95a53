//! Boards whose cells are told apart by lines, or by nothing.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{MARGIN, Painter, colour, discs};
use crate::games::board::{Cell, Surface};
use crate::render::palette;
use crate::render::text::ColourMode;

fn write_cell(
    painter: &Painter,
    cell: Cell,
    place: (usize, usize),
    area: Rect,
    empty: &str,
    out: &mut Buffer,
) {
    let (ground, ink) = painter.colours(cell, place);
    out.set_style(area, Style::new().bg(ground).fg(ink));
    let text =
        format!("{:^1$}", painter.text_style.cell(cell, painter.board.surface, empty), area.width.into());
    out.set_string(
        area.x,
        area.y + (area.height - 1) / 2,
        text,
        if cell.piece.is_some() { Style::new().bold() } else { Style::new() },
    );
}

pub fn draw_tight(painter: &Painter, out: &mut Buffer) {
    for (cell, place, area) in painter.cells() {
        if painter.board.surface != Surface::Tiles {
            write_cell(painter, cell, place, area, ".", out);
            continue;
        }
        write_cell(
            painter,
            Cell { mark: None, ..cell },
            place,
            Rect { x: area.x + 1, width: area.width - 1, ..area },
            " ",
            out,
        );
        out.set_style(area, Style::new().underlined());
        for x in [area.x, area.right()] {
            out[(x, area.y)].set_symbol(painter.text_style.sign("│", "|"));
        }
    }
}

pub fn draw(painter: &Painter, out: &mut Buffer) {
    const CROSSINGS: [[&str; 3]; 3] = [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]];
    let Painter { text_style, board, pitch, .. } = *painter;
    let frame = Rect { x: MARGIN, width: out.area.width - MARGIN, ..out.area };
    let style = match (text_style.colour_mode, board.surface) {
        (ColourMode::Colour, Surface::Green) => {
            Style::new().fg(colour(palette::GRID)).bg(colour(palette::ground(Surface::Green, 0, 0)))
        }
        _ => Style::new().fg(Color::Reset).dim(),
    };
    let third = |at: u16, len: u16| usize::from(at > 0) + usize::from(at + 1 == len);
    for at in frame.positions() {
        let x = at.x - MARGIN;
        let symbol = match (x.is_multiple_of(pitch.width), at.y.is_multiple_of(pitch.height)) {
            (true, true) => text_style.sign(CROSSINGS[third(at.y, frame.height)][third(x, frame.width)], "+"),
            (true, false) => text_style.sign("│", "|"),
            (false, true) => text_style.sign("─", "-"),
            (false, false) => continue,
        };
        out[at].set_symbol(symbol).set_style(style);
    }
    for (cell, place, area) in painter.cells() {
        let inside = Rect::new(area.x + 1, area.y + 1, area.width - 1, area.height - 1);
        if text_style.is_pictorial() {
            discs::draw(cell, painter.colours(cell, place), inside, out);
        } else {
            let is_dark = board.surface == Surface::Chequered && (place.0 + place.1) % 2 == 1;
            write_cell(
                painter,
                cell,
                place,
                inside,
                if is_dark { text_style.sign("·", ".") } else { " " },
                out,
            );
        }
    }
}
