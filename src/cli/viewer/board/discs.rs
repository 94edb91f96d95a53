//! Round discs, from the block characters that fit their edges best.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::layout::{BoardLayout, CellColours, PlacedCell, terminal_colour};
use crate::games::board::{Cell, Mark};
use crate::render::palette;

/// The part of a character that is filled, as 8 by 8 points.
/// Each byte is a row, from the top, and its lowest bit is the leftmost point.
type Shape = u64;

/// One row of points, multiplied by this, is repeated in all eight rows.
const IN_EACH_ROW: Shape = 0x0101_0101_0101_0101;

const UPPER_LEFT: Shape = 0x0F0F_0F0F;
const UPPER_RIGHT: Shape = 0xF0F0_F0F0;

/// The least radius of a disc or a mark, in columns.
const LEAST_RADIUS: f32 = 0.8;

/// A block character, and the points that it fills.
#[derive(Clone, Copy)]
struct Block {
    character: char,
    shape: Shape,
    /// Whether it is drawn with its two colours exchanged, so that it fills the points that it usually leaves.
    is_inverted: bool,
}

/// Returns each block as it is and inverted. The inverted ones give the upper and the right blocks.
fn blocks() -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut add = |character: char, shape: Shape| {
        blocks.push(Block { character, shape, is_inverted: false });
        blocks.push(Block { character, shape: !shape, is_inverted: true });
    };
    add(' ', 0);
    for (lower_block, rows) in ('▁'..='▇').zip(1..) {
        add(lower_block, Shape::MAX << (64 - 8 * rows));
    }
    for (left_block, columns) in ('▉'..='▏').rev().zip(1..) {
        add(left_block, ((1 << columns) - 1) * IN_EACH_ROW);
    }
    add('▘', UPPER_LEFT);
    add('▝', UPPER_RIGHT);
    add('▖', UPPER_LEFT << 32);
    add('▗', UPPER_RIGHT << 32);
    blocks
}

/// A circle that is measured in columns, two of which are about as wide as a row is high.
struct Circle {
    middle_x: f32,
    middle_y: f32,
    radius: f32,
}

impl Circle {
    /// Returns a circle in the middle of an area, whose radius is this share of the largest that fits.
    fn in_middle_of(area: Rect, share: f32) -> Circle {
        let middle_x = f32::from(area.width) / 2.0;
        let middle_y = f32::from(area.height);
        let largest_radius = middle_y.min(middle_x - 0.1);
        Circle { middle_x, middle_y, radius: (share * largest_radius).max(LEAST_RADIUS) }
    }

    /// Returns the points that the circle covers, of the character at this column and row of its area.
    fn shape_at(&self, column: u16, row: u16) -> Shape {
        let mut shape = 0;
        for point in 0..64u8 {
            let across = (f32::from(point % 8) + 0.5) / 8.0;
            let down = (f32::from(point / 8) + 0.5) / 8.0;
            let x = f32::from(column) + across - self.middle_x;
            let y = 2.0 * (f32::from(row) + down) - self.middle_y;
            if x.hypot(y) <= self.radius {
                shape |= 1 << point;
            }
        }
        shape
    }
}

/// Draws a cell's disc or its mark in the middle of `area`.
pub fn draw(cell: Cell, colours: CellColours, area: Rect, out: &mut Buffer) {
    let CellColours { ground, ink } = colours;
    let share = match (cell.piece, cell.mark) {
        (Some(_), _) => 1.0,
        (None, Some(Mark::Best)) => 0.6,
        (None, Some(Mark::Legal)) => 0.3,
        (None, _) => {
            out.set_style(area, Style::new().bg(ground));
            return;
        }
    };
    let circle = Circle::in_middle_of(area, share);
    let blocks = blocks();
    for at in area.positions() {
        let wanted = circle.shape_at(at.x - area.x, at.y - area.y);
        let wrong_points = |block: &&Block| (block.shape ^ wanted).count_ones();
        let Some(best) = blocks.iter().min_by_key(wrong_points) else { continue };
        let character = out[at].set_char(best.character);
        if best.is_inverted {
            character.set_fg(ground).set_bg(ink);
        } else {
            character.set_fg(ink).set_bg(ground);
        }
    }
}

/// Draws a board whose discs are two rows high. There is no room for lines, so an empty square has a dot.
pub fn draw_small_board(layout: &BoardLayout, out: &mut Buffer) {
    for placed in layout.cells() {
        let area = placed.area;
        let unmarked_ground = layout.colours(PlacedCell { cell: Cell::default(), ..placed }).ground;
        out.set_style(Rect { width: area.width + 1, ..area }, Style::new().bg(unmarked_ground));
        let inside = Rect { x: area.x + 1, width: area.width - 1, ..area };
        draw(placed.cell, layout.colours(placed), inside, out);
        if placed.cell == Cell::default() {
            out[(placed.middle().x, area.y)].set_char('.').set_fg(terminal_colour(palette::BLACK));
        }
    }
}
