//! A chess board. Its pieces are pictures where the squares are large enough, and else characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::layout::{BoardLayout, CellColours, PlacedCell};
use super::pixels::Pixels;
use crate::games::board::{Mark, Piece, Role};

/// The sets of pictures, from small to large, with an empty line between each two.
/// In a set, the pieces stand side by side in the order of [`Role`].
const PICTURES: &str = include_str!("chessmen.txt");

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let mut pixels = Pixels::over(out);
    for placed in layout.cells() {
        draw_square(layout, placed, &mut pixels);
    }
    pixels.show(out);
}

fn draw_square(layout: &BoardLayout, placed: PlacedCell, pixels: &mut Pixels) {
    let text_style = layout.text_style;
    let CellColours { ground, ink } = layout.colours(placed);
    let top = 2 * placed.area.y + u16::from(layout.has_shifted_rows());
    let square = Rect { y: top, height: 2 * placed.area.height, ..placed.area };
    pixels.fill(square, ground);
    if let Some(piece @ Piece::Chess(_, role)) = placed.cell.piece {
        if text_style.is_pictorial()
            && let Some(rows) = picture(role, square.height)
        {
            pixels.stamp(&rows, Rect { height: square.height - 1, ..square }, ink);
        } else {
            pixels.write(placed.middle(), text_style.symbol(piece), ink);
        }
    } else if placed.cell.mark == Some(Mark::Legal) {
        pixels.write(placed.middle(), text_style.sign("●", "*").to_owned(), ink);
    }
}

/// Returns the rows of the largest picture of a piece that is less than `height` pixels high.
fn picture(role: Role, height: u16) -> Option<Vec<&'static str>> {
    let lines: Vec<&str> = PICTURES.lines().collect();
    let mut sets = lines.split(|line| line.is_empty());
    let set = sets.rfind(|set| set.len() < height.into())?;
    set.iter().map(|line| line.split_whitespace().nth(role as usize)).collect()
}
