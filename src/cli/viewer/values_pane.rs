//! The pane that lists the values of the moves from the current position.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hotspots::Hotspots;
use super::screen::Screen;

/// Returns the rows that the pane would like, with its rule.
pub fn height(screen: &Screen) -> u16 {
    if screen.values.is_some() { 5 } else { 0 }
}

pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, _hotspots: &mut Hotspots) {
    screen.rule("values", "", area, out);
}
