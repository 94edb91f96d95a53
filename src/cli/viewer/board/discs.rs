//! Othello's board, with round discs between its lines.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::colours::{self, Shades};
use super::figures::Figure;
use super::layout::{BoardLayout, BoardLook, CellColours, PlacedCell};
use super::overlay::Purpose;
use super::pixels::Pixels;
use super::{painted_arrows, ruled};
use crate::games::board::{Mark, Surface};

/// The least radius of a disc or a dot, in pixels.
const LEAST_RADIUS: f32 = 0.8;

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let green = colours::empty_ground(Surface::Green, true);
    let mut pixels = Pixels::over(out);
    pixels.fill(in_pixels(layout.frame()), green);
    for placed in layout.cells() {
        draw_square(layout, placed, &mut pixels);
    }
    painted_arrows::paint(layout, &mut pixels);
    pixels.show(out);

    // The lines pass under the discs and the arrows.
    for at in layout.frame().positions() {
        if out[at].symbol() != " " || out[at].bg != green {
            continue;
        }
        if layout.look == BoardLook::SmallDiscs {
            // There is no row to spare between two squares, so the lower row of each is underlined.
            let is_upright = (at.x - layout.frame().x).is_multiple_of(layout.pitch.width);
            let style = if at.y.is_multiple_of(2) { Style::new() } else { Style::new().underlined() };
            out[at].set_char(if is_upright { '│' } else { ' ' }).set_style(style.fg(colours::GRID));
        } else if let Some(line) = ruled::line_at(layout, at) {
            out[at].set_symbol(line).set_fg(colours::GRID);
        }
    }
}

fn in_pixels(area: Rect) -> Rect {
    Rect { y: 2 * area.y, height: 2 * area.height, ..area }
}

fn draw_square(layout: &BoardLayout, placed: PlacedCell, pixels: &mut Pixels) {
    let CellColours { ground, ink } = layout.colours(placed);
    let inside = layout.inside(placed);
    let is_hinted = placed.mark.is_some_and(|mark| mark.purpose == Purpose::Hint);
    if !is_hinted {
        pixels.fill(in_pixels(inside), ground);
    }
    let (share, colour) = match placed.cell.piece {
        Some(_) if layout.look == BoardLook::SmallDiscs => (0.85, ink),
        Some(_) => (1.0, ink),
        None if is_hinted => (0.45, Shades::of(Purpose::Hint).soft),
        None if placed.cell.mark == Some(Mark::Legal) => (0.3, ink),
        None => return,
    };
    if placed.cell.piece.is_none() && layout.look == BoardLook::SmallDiscs {
        // So small a circle would come out as a square.
        let dot_colour = if is_hinted { colour } else { colours::GRID };
        pixels.write(layout.middle(placed), if is_hinted { "●" } else { "•" }.to_owned(), dot_colour);
        return;
    }
    let largest_radius = f32::from(inside.height).min(f32::from(inside.width) / 2.0 - 0.1);
    let radius = (share * largest_radius).max(LEAST_RADIUS);
    pixels.paint(Figure::Circle { middle: layout.centre(placed), radius }, &|_| colour);
}
