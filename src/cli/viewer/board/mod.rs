//! A board on the screen, as large as there is room for.

mod chessmen;
mod discs;
mod edges;
mod labels;
mod layout;
mod pixels;
mod ruled;
mod tiles;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use self::edges::strip;
use self::layout::Drawing;
pub use self::layout::{BoardLayout, MARGIN};

/// Draws a board with its labels, in a buffer of the layout's size.
pub fn draw(layout: &BoardLayout) -> Buffer {
    let mut out = Buffer::empty(Rect::from((Position::ORIGIN, layout.size())));
    match layout.drawing {
        Drawing::Tight => ruled::draw_tight(layout, &mut out),
        Drawing::Ruled => ruled::draw(layout, &mut out),
        Drawing::SmallDiscs => discs::draw_small_board(layout, &mut out),
        Drawing::Chessmen => chessmen::draw(layout, &mut out),
        Drawing::Tiles => tiles::draw(layout, &mut out),
    }
    labels::draw(layout, &mut out);
    out
}
