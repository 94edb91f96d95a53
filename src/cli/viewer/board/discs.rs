//! Round discs, from the block characters that fit their edges best.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::{Painter, colour};
use crate::games::board::{Cell, Mark};
use crate::render::palette;

/// A character as 8 by 8 points, a byte for each row from the top.
type Shape = u64;

const EACH_ROW: Shape = 0x0101_0101_0101_0101;

/// With their colours exchanged, these give the upper and the right blocks too.
fn blocks() -> impl Iterator<Item = (char, Shape)> {
    let lower = ('▁'..='▇').zip(1..).map(|(block, rows)| (block, Shape::MAX << (64 - 8 * rows)));
    let left = ('▉'..='▏').rev().zip(1..).map(|(block, columns)| (block, ((1 << columns) - 1) * EACH_ROW));
    let quarters =
        [('▘', 0x0F0F_0F0F), ('▝', 0xF0F0_F0F0), ('▖', 0x0F0F_0F0F << 32), ('▗', 0xF0F0_F0F0 << 32)];
    [(' ', 0)].into_iter().chain(lower).chain(left).chain(quarters)
}

/// Draws a cell's disc or its mark in the middle of `area`.
pub fn draw(cell: Cell, (ground, ink): (Color, Color), area: Rect, out: &mut Buffer) {
    let share = match (cell.piece, cell.mark) {
        (Some(_), _) => 1.0,
        (None, Some(Mark::Best)) => 0.6,
        (None, Some(Mark::Legal)) => 0.3,
        (None, _) => return out.set_style(area, Style::new().bg(ground)),
    };
    // In columns, two of which are about as wide as a row is high.
    let (middle_x, middle_y) = (f32::from(area.width) / 2.0, f32::from(area.height));
    let radius = (share * middle_y.min(middle_x - 0.1)).max(0.8);
    for at in area.positions() {
        let is_inside = |point: &u8| {
            let x = f32::from(at.x - area.x) + (f32::from(point % 8) + 0.5) / 8.0 - middle_x;
            let y = 2.0 * (f32::from(at.y - area.y) + (f32::from(point / 8) + 0.5) / 8.0) - middle_y;
            x.hypot(y) <= radius
        };
        let shape: Shape = (0..64).filter(is_inside).map(|point| 1 << point).sum();
        let ways = blocks()
            .flat_map(|(block, filled)| [(block, filled, ink, ground), (block, !filled, ground, ink)]);
        if let Some((block, _, front, back)) =
            ways.min_by_key(|(_, filled, ..)| (filled ^ shape).count_ones())
        {
            out[at].set_char(block).set_fg(front).set_bg(back);
        }
    }
}

/// There is no room for lines, so an empty square has a dot.
pub fn draw_small(painter: &Painter, out: &mut Buffer) {
    for (cell, place, area) in painter.cells() {
        out.set_style(
            Rect { width: area.width + 1, ..area },
            Style::new().bg(painter.colours(Cell::default(), place).0),
        );
        draw(cell, painter.colours(cell, place), Rect { x: area.x + 1, width: area.width - 1, ..area }, out);
        if cell == Cell::default() {
            out[(area.x + area.width / 2, area.y)].set_char('.').set_fg(colour(palette::BLACK));
        }
    }
}
