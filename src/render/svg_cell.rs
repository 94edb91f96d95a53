//! The discs, tiles and chessmen that stand on a board's cells, as SVG.

use std::fmt::Write;

use super::inks::Inks;
use super::palette::{self, BLACK, WHITE};
use super::pieces::{BASE, Outline, outline};
use crate::games::board::{Board, Cell, Mark, Piece, Role, Surface};
use crate::model::Side;

/// The side of a cell. Everything here is drawn in a square of this size.
pub const CELL: usize = 100;

/// The colour that marks the last move's discs, and the newest tile.
const ACCENT: &str = "#e8590c";

/// The size of a number on a disc or a tile, unless it has too many digits for that.
const NUMBER_SIZE: f32 = 42.0;

/// Draws the piece on a cell, with the cell's mark.
pub fn cell(cell: Cell, surface: Surface, inks: Inks) -> String {
    let is_lit = cell.mark.is_some() && surface == Surface::Chequered;
    let light = if is_lit { highlight(inks) } else { "" };
    match cell.piece {
        Some(Piece::Disc(side)) => marked_disc(side, cell.mark, inks),
        Some(Piece::Tile(value)) => tile(value, cell.mark, inks),
        Some(Piece::Chess(side, role)) => light.to_owned() + &chessman(side, role, inks),
        None => light.to_owned(),
    }
}

/// Draws the mark on a square of a chess board: a tint in colour, and a frame in print.
fn highlight(inks: Inks) -> &'static str {
    inks.pick(
        "<rect width=\"100\" height=\"100\" fill=\"#cdd13f\" opacity=\".5\"/>",
        "<rect x=\"3\" y=\"3\" width=\"94\" height=\"94\" fill=\"none\" stroke=\"#000\" stroke-width=\"3\"/>",
    )
}

fn disc_colour(side: Side, inks: Inks) -> &'static str {
    let in_print = if side == Side::Black { "#000" } else { "#fff" };
    inks.pick(palette::of_side(side).hex, in_print)
}

fn disc(side: Side, inks: Inks) -> String {
    let fill = disc_colour(side, inks);
    let edge = inks.pick("#111", "#000");
    format!("<circle cx=\"50\" cy=\"50\" r=\"41\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"2\"/>")
}

/// Draws a disc, with a large dot if it was just played and a small one if it was flipped.
fn marked_disc(side: Side, mark: Option<Mark>, inks: Inks) -> String {
    let mut svg = disc(side, inks);
    if let Some(mark) = mark {
        let radius = if mark == Mark::Last { 10 } else { 3 };
        let ink = inks.pick(ACCENT, disc_colour(side.other(), inks));
        let _ = write!(svg, "<circle cx=\"50\" cy=\"50\" r=\"{radius}\" fill=\"{ink}\"/>");
    }
    svg
}

pub fn numbered_disc(side: Side, ply: usize, inks: Inks) -> String {
    disc(side, inks) + &number(ply as u64, NUMBER_SIZE, disc_colour(side.other(), inks))
}

fn tile(value: u64, mark: Option<Mark>, inks: Inks) -> String {
    // A tile has room for a width of 78, and a bold digit is at most 0.7 of its size wide.
    const SIZE_TIMES_DIGITS: f32 = 111.0;
    let is_new = mark == Some(Mark::Last);
    let colours = palette::of_tile(value);
    let stroke = inks.pick(if is_new { ACCENT } else { "none" }, "#000");
    let stroke_width = if is_new { 4.0 } else { 1.5 };
    let shape = tile_shape(0, 0, inks.pick(colours.ground.hex, "#fff"), stroke, stroke_width);
    let digits = value.ilog10() + 1;
    let size = NUMBER_SIZE.min(SIZE_TIMES_DIGITS / digits as f32);
    shape + &number(value, size, inks.pick(colours.ink.hex, "#000"))
}

/// Draws a tile's rounded square, in the cell that has this top left corner.
pub fn tile_shape(left: usize, top: usize, fill: &str, stroke: &str, stroke_width: f32) -> String {
    const INSET: usize = 5;
    let x = left + INSET;
    let y = top + INSET;
    let side = CELL - 2 * INSET;
    format!(
        "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" rx=\"7\" \
         fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{stroke_width}\"/>"
    )
}

/// Draws a number in the middle of a cell.
fn number(value: u64, size: f32, ink: &str) -> String {
    let baseline = 50.0 + size * 0.36;
    format!(
        "<text x=\"50\" y=\"{baseline:.0}\" font-size=\"{size:.1}\" font-weight=\"bold\" fill=\"{ink}\">{value}</text>"
    )
}

fn chessman(side: Side, role: Role, inks: Inks) -> String {
    let Outline { body, lines } = outline(role);
    let edge = inks.pick(BLACK.hex, "#000");
    let fill = match side {
        Side::Black => inks.pick("#33302e", "#000"),
        Side::White => inks.pick(WHITE.hex, "#fff"),
    };
    let line_ink = match side {
        Side::Black => inks.pick("#cfc9c0", "#fff"),
        Side::White => edge,
    };
    // In print, a white halo keeps the hatching of a dark square clear of the piece.
    let halo = match inks {
        Inks::Colour => String::new(),
        Inks::Print => format!("<path d=\"{body}{BASE}\" stroke=\"#fff\" stroke-width=\"10\"/>"),
    };
    format!(
        "<g stroke=\"{edge}\" stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\">{halo}\
         <path d=\"{body}{BASE}\" fill=\"{fill}\"/><path d=\"{lines}\" fill=\"none\" stroke=\"{line_ink}\"/></g>"
    )
}

/// Draws the pieces in hand in one strip: White's from the left, and Black's from the middle.
pub fn hands(board: &Board, inks: Inks) -> String {
    const PITCH: usize = 78;
    let mut white_x = 0;
    let mut black_x = 4 * CELL;
    let mut svg = String::new();
    for &(piece, count) in board.in_hand.iter().flatten() {
        let x = if matches!(piece, Piece::Chess(Side::Black, _)) { &mut black_x } else { &mut white_x };
        let _ = write!(svg, "<g transform=\"translate({x} 8) scale(.7)\">");
        svg += &cell(Cell { piece: Some(piece), mark: None }, board.surface, inks);
        if count > 1 {
            let _ = write!(svg, "<text x=\"96\" y=\"92\" font-size=\"36\" fill=\"#777\">{count}</text>");
        }
        svg += "</g>";
        *x += PITCH;
    }
    svg
}
