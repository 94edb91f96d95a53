//! A board on the screen, as large as there is room for, with its arrows, marks and values.

mod blocks;
mod chessmen;
mod colours;
mod discs;
mod edges;
mod figures;
mod labels;
mod layout;
mod overlay;
mod painted_arrows;
mod pixels;
mod ruled;
mod signs;
#[cfg(test)]
mod tests;
mod tiles;
mod typed_arrows;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

pub use self::chessmen::piece_in_hand;
pub use self::edges::{strip, tag_area};
use self::layout::BoardLook;
pub use self::layout::{BoardLayout, MARGIN};
pub use self::overlay::{Arrow, Overlay, Place, PlaceMark, PlaceValue, Purpose};

/// Draws a board with its labels, in a buffer of the layout's size.
pub fn draw(layout: &BoardLayout) -> Buffer {
    let mut out = Buffer::empty(Rect::from((Position::ORIGIN, layout.size())));
    match layout.look {
        BoardLook::Tight => ruled::draw_tight(layout, &mut out),
        BoardLook::Ruled => ruled::draw(layout, &mut out),
        BoardLook::Discs | BoardLook::SmallDiscs => discs::draw(layout, &mut out),
        BoardLook::Chessmen => chessmen::draw(layout, &mut out),
        BoardLook::Tiles => tiles::draw(layout, &mut out),
    }
    if !layout.has_pictures() {
        typed_arrows::draw(layout, &mut out);
    }
    signs::draw(layout, &mut out);
    labels::draw(layout, &mut out);
    edges::draw(layout, &mut out);
    out
}
