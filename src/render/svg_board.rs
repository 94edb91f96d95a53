//! The empty board of each game, as SVG.

use std::fmt::Write;

use super::inks::Inks;
use super::palette::{self, TRAY};
use super::svg_cell::{self, CELL};
use crate::games::board::{Board, Surface};

/// The four dots of Othello's board. Each is a line of no length, with round ends.
const STAR_POINTS: &str = "M200 200h0M600 200h0M200 600h0M600 600h0";

pub fn empty_board(board: &Board, inks: Inks) -> String {
    let grid = Grid { surface: board.surface, columns: board.columns.len(), rows: board.rows.len(), inks };
    match board.surface {
        Surface::Green => grid.ruled(),
        Surface::Chequered => grid.chequered(),
        Surface::Tiles => grid.tray(),
    }
}

struct Grid {
    surface: Surface,
    columns: usize,
    rows: usize,
    inks: Inks,
}

impl Grid {
    fn width(&self) -> usize {
        CELL * self.columns
    }

    fn height(&self) -> usize {
        CELL * self.rows
    }

    fn colour_at(&self, column: usize, row: usize) -> &'static str {
        palette::ground(self.surface, column, row).hex
    }

    /// Draws the whole board in the colour of its first cell.
    fn backing(&self) -> String {
        let fill = self.inks.pick(self.colour_at(0, 0), "#fff");
        format!("<rect width=\"{}\" height=\"{}\" fill=\"{fill}\"/>", self.width(), self.height())
    }

    fn border(&self) -> String {
        let ink = self.inks.pick("#2b2b2b", "#000");
        format!(
            "<rect width=\"{}\" height=\"{}\" fill=\"none\" stroke=\"{ink}\" stroke-width=\"4\"/>",
            self.width(),
            self.height()
        )
    }

    /// Draws Othello's board, which has lines between its cells.
    fn ruled(&self) -> String {
        let mut lines = String::new();
        for column in 1..self.columns {
            let _ = write!(lines, "M{} 0v{}", CELL * column, self.height());
        }
        for row in 1..self.rows {
            let _ = write!(lines, "M0 {}h{}", CELL * row, self.width());
        }
        let ink = self.inks.pick("#174a2e", "#000");
        format!(
            "{}\n<path d=\"{lines}\" stroke=\"{ink}\" stroke-width=\"2.5\"/>\n\
             <path d=\"{STAR_POINTS}\" stroke=\"{ink}\" stroke-width=\"14\" stroke-linecap=\"round\"/>{}\n",
            self.backing(),
            self.border()
        )
    }

    /// Draws a chess board. Its dark squares are filled in colour, and hatched in print.
    fn chequered(&self) -> String {
        let hatching = hatching();
        let shape = self.inks.pick("h100v100h-100z", &hatching);
        let mut dark_squares = String::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                if !palette::is_light_square(column, row) {
                    let _ = write!(dark_squares, "M{} {}{shape}", CELL * column, CELL * row);
                }
            }
        }
        let fill = self.inks.pick(self.colour_at(1, 0), "none");
        let stroke = self.inks.pick("none", "#000");
        format!(
            "{}\n<path d=\"{dark_squares}\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"1.2\"/>\n{}\n",
            self.backing(),
            self.border()
        )
    }

    /// Draws the tray of 2048, with a blank tile on each cell.
    fn tray(&self) -> String {
        const RIM: usize = 5;
        let stroke = self.inks.pick("none", "#000");
        let mut tiles = String::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                let fill = self.inks.pick(self.colour_at(column, row), "#fff");
                tiles += &svg_cell::tile_shape(CELL * column, CELL * row, fill, stroke, 0.5);
            }
        }
        let width = self.width() + 2 * RIM;
        let height = self.height() + 2 * RIM;
        let fill = self.inks.pick(TRAY.hex, "#fff");
        format!(
            "<rect x=\"-{RIM}\" y=\"-{RIM}\" width=\"{width}\" height=\"{height}\" rx=\"10\" \
             fill=\"{fill}\" stroke=\"{stroke}\"/>\n{tiles}\n"
        )
    }
}

/// Returns the path of the diagonal lines across one square, from its top left corner.
fn hatching() -> String {
    const GAP: f32 = 12.5;
    let mut path = String::new();
    // Each turn moves down the left edge and draws two lines: one above the long diagonal, and one below it.
    for line in 1..8 {
        let above = GAP * line as f32;
        let below = CELL as f32 - above;
        let _ = write!(path, "m0 {GAP}l{above}-{above}m-{above} {above}");
        let _ = write!(path, "m{above} {below}l{below}-{below}m-{CELL} 0");
    }
    let _ = write!(path, "m0 {GAP}l{CELL}-{CELL}");
    path
}
