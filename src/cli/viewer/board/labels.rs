//! The signs around a board: the names of its rows and columns, and the arrows that show the best slide.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use super::layout::{BoardLayout, Drawing, MARGIN, terminal_colour};
use crate::games::board::Edge;
use crate::render::palette;

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    draw_names(layout, out);
    if let Some(edge) = layout.board.best_edge {
        draw_arrows(layout, edge, out);
    }
}

fn draw_names(layout: &BoardLayout, out: &mut Buffer) {
    let foot = out.area.height - 1;
    for placed in layout.cells() {
        let middle = placed.middle();
        out[(0, middle.y)].set_char(layout.board.rows[placed.row]).set_style(Style::new().dim());
        let label = out[(middle.x, foot)].set_char(layout.board.columns[placed.column]);
        // On a ruled board the columns' names stand on the bottom line, which may have a colour.
        if label.bg == Color::Reset {
            label.set_style(Style::new().dim());
        } else {
            label.set_fg(terminal_colour(palette::WHITE));
        }
    }
}

/// Draws an arrow for each cell along an edge.
fn draw_arrows(layout: &BoardLayout, edge: Edge, out: &mut Buffer) {
    let text_style = layout.text_style;
    let arrow = match edge {
        Edge::Top => text_style.sign("▲", "^"),
        Edge::Right => text_style.sign("▶", ">"),
        Edge::Bottom => text_style.sign("▼", "v"),
        Edge::Left => text_style.sign("◀", "<"),
    };
    let ground = if layout.drawing == Drawing::Tiles { terminal_colour(palette::TRAY) } else { Color::Reset };
    let style = text_style.ink(terminal_colour(palette::BEST)).bold();
    let right = out.area.width - 1;
    let bottom = out.area.height - 1 - u16::from(layout.has_shifted_rows());
    for placed in layout.cells() {
        // An arrow stands to the left of the middle, to keep clear of the column's name.
        let middle = placed.middle();
        let at = match edge {
            Edge::Top => Position::new(middle.x - 1, 0),
            Edge::Right => Position::new(right, middle.y),
            Edge::Bottom => Position::new(middle.x - 1, bottom),
            Edge::Left => Position::new(MARGIN, middle.y),
        };
        out[at].set_symbol(arrow).set_bg(ground).set_style(style);
    }
}
