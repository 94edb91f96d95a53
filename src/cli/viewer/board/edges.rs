//! The four sides of the 2048 board, which stand for the slides towards them.

use ratatui::layout::Rect;

use super::layout::{BoardLayout, MARGIN};
use crate::games::board::Edge;

/// Returns the strip along an edge in which a click means a slide. It leaves the middle of each tile free.
pub fn strip(layout: &BoardLayout, edge: Edge) -> Rect {
    let whole = layout.size();
    let cells = layout.cells_area();
    let columns_inside = layout.pitch.width / 4;
    let rows_inside = layout.pitch.height / 4;
    match edge {
        Edge::Top => {
            let tray_rows = u16::from(layout.pitch.height > 1);
            Rect { height: tray_rows + rows_inside.min((layout.pitch.height - 1) / 3), ..cells }
        }
        Edge::Bottom => {
            let y = cells.bottom() - rows_inside;
            Rect { y, height: whole.height - y, ..cells }
        }
        Edge::Left => Rect { x: 0, width: MARGIN + 1 + columns_inside, ..cells },
        Edge::Right => {
            let x = cells.right() - columns_inside;
            // The strip takes in the blank column beside the board.
            Rect { x, width: whole.width + 1 - x, ..cells }
        }
    }
}
