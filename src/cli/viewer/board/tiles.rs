//! The tiles of 2048 on their tray, with large digits where they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::layout::{BoardLayout, CellColours, MARGIN, PlacedCell, terminal_colour};
use super::pixels::Pixels;
use crate::games::board::Piece;
use crate::render::palette;

/// The rows of the large digits 0 to 9.
const DIGITS: [&str; 5] = [
    "###..#..###.###.#.#.###.###.###.###.###.",
    "#.#.##....#...#.#.#.#...#.....#.#.#.#.#.",
    "#.#..#..###.###.###.###.###...#.###.###.",
    "#.#..#..#.....#...#...#.#.#...#.#.#...#.",
    "###.###.###.###...#.###.###...#.###.###.",
];

/// The width of a large digit with the gap after it, in pixels.
const DIGIT_WIDTH: usize = 4;

/// A tile needs this height, in pixels, for large digits.
const LARGE_TILE_HEIGHT: u16 = 11;

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let mut pixels = Pixels::over(out);
    // The tray ends one pixel above the row of the columns' names.
    let tray_height = 2 * (out.area.height - 1) - 1;
    pixels.fill(Rect::new(MARGIN, 0, out.area.width - MARGIN, tray_height), terminal_colour(palette::TRAY));
    for placed in layout.cells() {
        draw_tile(placed, layout.colours(placed), &mut pixels);
    }
    pixels.show(out);
}

fn draw_tile(placed: PlacedCell, colours: CellColours, pixels: &mut Pixels) {
    let area = placed.area;
    // A pixel of the tray shows above each tile and to its left.
    let tile = Rect::new(area.x + 1, 2 * area.y + 1, area.width - 1, 2 * area.height - 1);
    pixels.fill(tile, colours.ground);
    let Some(Piece::Tile(value)) = placed.cell.piece else { return };
    let number = value.to_string();
    if tile.height >= LARGE_TILE_HEIGHT && usize::from(tile.width) > DIGIT_WIDTH * number.len() {
        pixels.stamp(&in_large_digits(&number), tile, colours.ink);
    } else {
        let left = tile.x + (tile.width - number.len() as u16) / 2;
        pixels.write(Position::new(left, placed.middle().y), number, colours.ink);
    }
    // The new tile has a dot in its corner.
    if placed.cell.mark.is_some() {
        let corner = Position::new(tile.right() - 1, area.y + 1);
        pixels.write(corner, "•".to_owned(), terminal_colour(palette::TRAY));
    }
}

/// Returns the rows of a picture of a number.
fn in_large_digits(number: &str) -> Vec<String> {
    let mut rows = Vec::new();
    for all_digits in DIGITS {
        let mut row = String::new();
        for digit in number.bytes() {
            let left = DIGIT_WIDTH * usize::from(digit - b'0');
            row += &all_digits[left..left + DIGIT_WIDTH];
        }
        rows.push(row);
    }
    rows
}
