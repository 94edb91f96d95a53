//! The tiles of 2048 on their tray, with large digits where they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::pixels::Pixels;
use super::{MARGIN, Painter, colour};
use crate::games::board::Piece;
use crate::render::palette;

/// The digits 0 to 9, each four pixels wide with the gap after it.
const DIGITS: [&str; 5] = [
    "###..#..###.###.#.#.###.###.###.###.###.",
    "#.#.##....#...#.#.#.#...#.....#.#.#.#.#.",
    "#.#..#..###.###.###.###.###...#.###.###.",
    "#.#..#..#.....#...#...#.#.#...#.#.#...#.",
    "###.###.###.###...#.###.###...#.###.###.",
];

pub fn draw(painter: &Painter, out: &mut Buffer) {
    let (mut pixels, mut texts) = (Pixels::over(out), Vec::new());
    pixels
        .fill(Rect::new(MARGIN, 0, out.area.width - MARGIN, 2 * out.area.height - 3), colour(palette::TRAY));
    for (cell, place, area) in painter.cells() {
        let (ground, ink) = painter.colours(cell, place);
        let tile = Rect::new(area.x + 1, 2 * area.y + 1, area.width - 1, 2 * area.height - 1);
        pixels.fill(tile, ground);
        let Some(Piece::Tile(value)) = cell.piece else { continue };
        let number = value.to_string();
        let len = number.len() as u16;
        if tile.height >= 11 && tile.width > 4 * len {
            let large = |row: &str| {
                String::from_iter(number.bytes().map(|digit| &row[4 * usize::from(digit - b'0')..][..4]))
            };
            pixels.stamp(&DIGITS.map(large), tile, ink);
        } else {
            texts.push((tile.x + (tile.width - len) / 2, area.y + area.height / 2, number, ink));
        }
        // The new tile has a dot in its corner.
        texts
            .extend(cell.mark.map(|_| (tile.right() - 1, area.y + 1, "•".to_owned(), colour(palette::TRAY))));
    }
    pixels.show(out);
    texts.into_iter().for_each(|(x, y, text, ink)| out.set_string(x, y, text, Style::new().fg(ink).bold()));
}
