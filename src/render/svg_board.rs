//! The empty board and what stands on it, as SVG. Each cell is a square of 100.

use std::fmt::Write;

use super::palette::{self, BLACK, TRAY, WHITE};
use super::pieces::{BASE, Outline, outline};
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::model::Side;

const ACCENT: &str = "#e8590c";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inks {
    #[default]
    Colour,
    /// Black on white.
    Print,
}

impl Inks {
    fn pick<'a>(self, colour: &'a str, print: &'a str) -> &'a str {
        if self == Inks::Colour { colour } else { print }
    }

    fn of_side(self, side: Side) -> &'static str {
        self.pick(palette::of_side(side).hex, if side == Side::Black { "#000" } else { "#fff" })
    }

    pub fn ground(self, board: &Board, svg: &mut String) {
        let (columns, rows) = (board.columns.len(), board.rows.len());
        let (width, height) = (100 * columns, 100 * rows);
        let fill = |column, row| palette::ground(board.surface, column, row).hex;
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        let frame = format!("<rect width=\"{width}\" height=\"{height}\"");
        let ink = self.pick("#2b2b2b", "#000");
        let border = format!("{frame} fill=\"none\" stroke=\"{ink}\" stroke-width=\"4\"/>");
        let backing = format!("{frame} fill=\"{}\"/>", self.pick(fill(0, 0), "#fff"));
        let _ = match board.surface {
            Surface::Green => {
                let down: String =
                    (1..columns).map(|column| format!("M{} 0v{height}", 100 * column)).collect();
                let across: String = (1..rows).map(|row| format!("M0 {}h{width}", 100 * row)).collect();
                let (stars, ink) = ("M200 200h0M600 200h0M200 600h0M600 600h0", self.pick("#174a2e", "#000"));
                writeln!(
                    svg,
                    "{backing}\n<path d=\"{down}{across}\" stroke=\"{ink}\" stroke-width=\"2.5\"/>\n\
                     <path d=\"{stars}\" stroke=\"{ink}\" stroke-width=\"14\" stroke-linecap=\"round\"/>{border}"
                )
            }
            Surface::Chequered => {
                let hatching: String = (1..8)
                    .map(|line| {
                        format!(
                            "m0 12.5l{0}-{0}m-{0} {0}m{0} {1}l{1}-{1}m-100 0",
                            12.5 * line as f32,
                            100.0 - 12.5 * line as f32
                        )
                    })
                    .collect();
                let hatching = format!("{hatching}m0 12.5l100-100");
                let dark = cells.filter(|&(column, row)| fill(column, row) != fill(0, 0));
                let shape = self.pick("h100v100h-100z", &hatching);
                let dark: String =
                    dark.map(|(column, row)| format!("M{} {}{shape}", 100 * column, 100 * row)).collect();
                let (fill, stroke) = (self.pick(fill(1, 0), "none"), self.pick("none", "#000"));
                writeln!(
                    svg,
                    "{backing}\n<path d=\"{dark}\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"1.2\"/>\n{border}"
                )
            }
            Surface::Tiles => {
                let (fill_of_tray, stroke) = (self.pick(TRAY.hex, "#fff"), self.pick("none", "#000"));
                let tiles: String = cells
                    .map(|(column, row)| {
                        tile(100 * column, 100 * row, self.pick(fill(column, row), "#fff"), stroke, 0.5)
                    })
                    .collect();
                writeln!(
                    svg,
                    "<rect x=\"-5\" y=\"-5\" width=\"{}\" height=\"{}\" rx=\"10\" fill=\"{fill_of_tray}\" stroke=\"{stroke}\"/>\n{tiles}",
                    width + 10,
                    height + 10
                )
            }
        };
    }

    /// What stands on a cell, with its mark.
    pub fn cell(self, cell: Cell, surface: Surface) -> String {
        let is_last = cell.mark == Some(Mark::Last);
        match cell.piece {
            Some(Piece::Disc(side)) => {
                let (radius, ink) =
                    (if is_last { 10 } else { 3 }, self.pick(ACCENT, self.of_side(side.other())));
                let dot =
                    cell.mark.map(|_| format!("<circle cx=\"50\" cy=\"50\" r=\"{radius}\" fill=\"{ink}\"/>"));
                self.disc(side) + &dot.unwrap_or_default()
            }
            Some(Piece::Tile(value)) => {
                let palette::Colouring { ground: fill, ink } = palette::of_tile(value);
                let stroke = self.pick(if is_last { ACCENT } else { "none" }, "#000");
                // A bold digit is at most 0.7 of its size wide, and a tile has room for 78.
                let size = 42f32.min(111.0 / (value.ilog10() + 1) as f32);
                tile(0, 0, self.pick(fill.hex, "#fff"), stroke, if is_last { 4.0 } else { 1.5 })
                    + &number(value, size, self.pick(ink.hex, "#000"))
            }
            piece => {
                let light = self.pick(
                    "<rect width=\"100\" height=\"100\" fill=\"#cdd13f\" opacity=\".5\"/>",
                    "<rect x=\"3\" y=\"3\" width=\"94\" height=\"94\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\"/>",
                );
                let light = if cell.mark.is_some() && surface == Surface::Chequered { light } else { "" };
                let Some(Piece::Chess(side, role)) = piece else { return light.to_owned() };
                let (Outline { body, lines }, edge) = (outline(role), self.pick(BLACK.hex, "#000"));
                let (fill, ink) = match side {
                    Side::Black => (self.pick("#33302e", "#000"), self.pick("#cfc9c0", "#fff")),
                    Side::White => (self.pick(WHITE.hex, "#fff"), edge),
                };
                // It keeps the hatching clear of the piece.
                let halo = format!("<path d=\"{body}{BASE}\" stroke=\"#fff\" stroke-width=\"10\"/>");
                format!(
                    "{light}<g stroke=\"{edge}\" stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
                     {}<path d=\"{body}{BASE}\" fill=\"{fill}\"/><path d=\"{lines}\" fill=\"none\" stroke=\"{ink}\"/></g>",
                    self.pick("", &halo)
                )
            }
        }
    }

    pub fn numbered_disc(self, side: Side, ply: usize) -> String {
        self.disc(side) + &number(ply as u64, 42.0, self.of_side(side.other()))
    }

    fn disc(self, side: Side) -> String {
        let (fill, edge) = (self.of_side(side), self.pick("#111", "#000"));
        format!("<circle cx=\"50\" cy=\"50\" r=\"41\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"2\"/>")
    }

    /// The pieces in hand, in a strip 80 high: White's from the left, and Black's from the middle.
    pub fn hands(self, board: &Board) -> String {
        let mut next = [0, 400];
        let draw = |&(piece, count): &(Piece, u8)| {
            let at = &mut next[usize::from(matches!(piece, Piece::Chess(Side::Black, _)))];
            let piece = self.cell(Cell { piece: Some(piece), mark: None }, board.surface);
            let count = if count > 1 {
                format!("<text x=\"96\" y=\"92\" font-size=\"36\" fill=\"#777\">{count}</text>")
            } else {
                String::new()
            };
            format!(
                "<g transform=\"translate({} 8) scale(.7)\">{piece}{count}</g>",
                std::mem::replace(at, *at + 78)
            )
        };
        board.in_hand.iter().flatten().map(draw).collect()
    }
}

fn tile(x: usize, y: usize, fill: &str, stroke: &str, stroke_width: f32) -> String {
    let (x, y) = (x + 5, y + 5);
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"90\" height=\"90\" rx=\"7\" fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{stroke_width}\"/>"
    )
}

fn number(value: u64, size: f32, ink: &str) -> String {
    let y = 50.0 + size * 0.36;
    format!(
        "<text x=\"50\" y=\"{y:.0}\" font-size=\"{size:.1}\" font-weight=\"bold\" fill=\"{ink}\">{value}</text>"
    )
}
