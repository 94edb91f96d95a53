//! The names of a board's rows and columns.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::layout::BoardLayout;

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let foot = out.area.height - 1;
    for placed in layout.cells() {
        let middle = layout.middle(placed);
        out[(0, middle.y)].set_char(layout.board.rows[placed.row]).set_style(Style::new().dim());
        out[(middle.x, foot)].set_char(layout.board.columns[placed.column]).set_style(Style::new().dim());
    }
}
