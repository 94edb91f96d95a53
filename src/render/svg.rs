//! A board as SVG. Each cell is a square of 100.

use std::fmt::Write;

use super::palette::{self, BLACK, TRAY, WHITE};
use super::pieces::{BASE, outline};
use super::tree::GameTree;
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::model::Side;
use crate::text::printable;

/// The room around the board, for its labels.
const MARGIN: usize = 50;
const CAPTION_LINE: usize = 40;
const ACCENT: &str = "#e8590c";

/// Text as it can stand in XML or HTML, between tags or in an attribute.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The position after a step, with the record's heading under it.
pub fn position(tree: &dyn GameTree, step: usize) -> String {
    let scene = tree.scene(step);
    let cells: Vec<String> =
        scene.board.cells.iter().map(|&found| cell(found, scene.board.surface)).collect();
    let state = format!("{} ({})", tree.node(step).title(), scene.summary());
    picture(&scene.board, &cells, &captions(tree, state))
}

/// The classic Othello diagram: each disc in the colour that it was played in, with its move's number.
pub fn numbered(tree: &dyn GameTree, plies: usize) -> String {
    let start = tree.scene(0).board;
    let mut cells: Vec<String> = start.cells.iter().map(|&found| cell(found, start.surface)).collect();
    for (ply, &step) in tree.main_line().iter().enumerate().take(plies + 1).skip(1) {
        let board = tree.scene(step).board;
        if let Some(at) = board.cells.iter().position(|found| found.mark == Some(Mark::Last))
            && let Some(Piece::Disc(side)) = board.cells[at].piece
        {
            cells[at] = disc(side) + &number(ply as u64, 42, palette::of_side(side.other()).hex);
        }
    }
    picture(&start, &cells, &captions(tree, tree.scene(tree.main_line()[plies]).board.standing))
}

fn captions(tree: &dyn GameTree, state: String) -> Vec<String> {
    let heading = tree.heading();
    let about: Vec<&str> = [&heading.occasion, &heading.result]
        .into_iter()
        .map(String::as_str)
        .filter(|part| !part.is_empty())
        .collect();
    [heading.players.clone(), about.join(". "), state].into_iter().filter(|line| !line.is_empty()).collect()
}

/// The empty board, with `cells` drawn on it and `captions` under it.
pub fn picture(board: &Board, cells: &[String], captions: &[String]) -> String {
    let (columns, rows) = (board.columns.len(), board.rows.len());
    let (width, depth) = (100 * columns + 2 * MARGIN, 100 * rows + 2 * MARGIN);
    // Text is sized to the board, so that it looks the same on a small board as on a large one.
    let scale = width as f32 / 900.0;
    let height = depth + (scale * (CAPTION_LINE * captions.len()) as f32) as usize;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"450\" height=\"{}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n<g transform=\"translate({MARGIN} {MARGIN})\">\n",
        450 * height / width,
        escape(&captions.join(". ")),
    );
    ground(board, &mut svg);
    let size = 14.0 + 12.0 * scale;
    let _ = writeln!(svg, "<g font-size=\"{size:.0}\" fill=\"#555\">");
    for (column, label) in board.columns.iter().enumerate() {
        let _ = write!(svg, "<text class=\"column\" x=\"{}\" y=\"-16\">{label}</text>", 100 * column + 50);
    }
    for (row, label) in board.rows.iter().enumerate() {
        let _ = write!(
            svg,
            "<text class=\"row\" x=\"-25\" y=\"{:.0}\">{label}</text>",
            (100 * row + 50) as f32 + 0.35 * size
        );
    }
    svg += "\n</g>\n";
    for (index, markup) in cells.iter().enumerate() {
        let (x, y) = (100 * (index % columns), 100 * (index / columns));
        let _ = writeln!(svg, "<g class=\"cell\" transform=\"translate({x} {y})\">{markup}</g>");
    }
    svg += "</g>\n";
    for (line, caption) in captions.iter().enumerate() {
        const LONGEST: usize = 90;
        let count = caption.chars().count();
        let shown: String = caption.chars().take(LONGEST).chain((count > LONGEST).then_some('…')).collect();
        let (y, size) = (
            (depth - MARGIN + 10) as f32 + scale * (CAPTION_LINE * (line + 1)) as f32,
            scale * (1450.0 / count.clamp(52, LONGEST) as f32),
        );
        let _ = writeln!(
            svg,
            "<text x=\"{}\" y=\"{y:.0}\" font-size=\"{size:.1}\" fill=\"#222\">{}</text>",
            width / 2,
            escape(&shown)
        );
    }
    svg + "</svg>\n"
}

fn ground(board: &Board, svg: &mut String) {
    let (columns, rows) = (board.columns.len(), board.rows.len());
    let (width, height) = (100 * columns, 100 * rows);
    let fill = |column, row| palette::ground(board.surface, column, row).hex;
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
    let frame = |fill: &str| format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{fill}\"/>\n");
    let border = format!(
        "<rect width=\"{width}\" height=\"{height}\" fill=\"none\" stroke=\"#2b2b2b\" stroke-width=\"4\"/>\n"
    );
    match board.surface {
        Surface::Green => {
            let down: String = (1..columns).map(|column| format!("M{} 0v{height}", 100 * column)).collect();
            let across: String = (1..rows).map(|row| format!("M0 {}h{width}", 100 * row)).collect();
            let stars = "M200 200h0M600 200h0M200 600h0M600 600h0";
            *svg += &frame(fill(0, 0));
            let _ = writeln!(svg, "<path d=\"{down}{across}\" stroke=\"#174a2e\" stroke-width=\"2.5\"/>");
            let _ = writeln!(
                svg,
                "<path d=\"{stars}\" stroke=\"#174a2e\" stroke-width=\"14\" stroke-linecap=\"round\"/>{border}"
            );
        }
        Surface::Chequered => {
            let dark = cells.filter(|&(column, row)| fill(column, row) != fill(0, 0));
            let dark: String =
                dark.map(|(column, row)| format!("M{} {}h100v100h-100z", 100 * column, 100 * row)).collect();
            let _ =
                writeln!(svg, "{}<path d=\"{dark}\" fill=\"{}\"/>\n{border}", frame(fill(0, 0)), fill(1, 0));
        }
        Surface::Tiles => {
            let _ = writeln!(
                svg,
                "<rect x=\"-5\" y=\"-5\" width=\"{}\" height=\"{}\" rx=\"10\" fill=\"{}\"/>",
                width + 10,
                height + 10,
                TRAY.hex
            );
            cells.for_each(|(column, row)| *svg += &tile(100 * column, 100 * row, fill(column, row), ""));
        }
    }
}

/// What stands on a cell, with its mark.
pub fn cell(cell: Cell, surface: Surface) -> String {
    let is_last = cell.mark == Some(Mark::Last);
    match cell.piece {
        Some(Piece::Disc(side)) => {
            let radius = cell.mark.map(|_| if is_last { 11 } else { 5 });
            disc(side)
                + &radius
                    .map(|radius| format!("<circle cx=\"50\" cy=\"50\" r=\"{radius}\" fill=\"{ACCENT}\"/>"))
                    .unwrap_or_default()
        }
        Some(Piece::Tile(value)) => {
            let (fill, ink) = palette::of_tile(value);
            let ring =
                if is_last { format!(" stroke=\"{ACCENT}\" stroke-width=\"4\"") } else { String::new() };
            tile(0, 0, fill.hex, &ring) + &number(value, 42.min(135 / (value.ilog10() + 1)), ink.hex)
        }
        piece => {
            let is_lit = cell.mark.is_some() && surface == Surface::Chequered;
            let light = if is_lit {
                "<rect width=\"100\" height=\"100\" fill=\"#cdd13f\" opacity=\".55\"/>"
            } else {
                ""
            };
            let Some(Piece::Chess(side, role)) = piece else { return light.to_owned() };
            let ((body, lines), fill) =
                (outline(role), if side == Side::Black { "#33302e" } else { WHITE.hex });
            format!(
                "{light}<g stroke=\"{}\" stroke-width=\"3\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\
                 <path d=\"{body}{BASE}\" fill=\"{fill}\"/><path d=\"{lines}\" fill=\"none\" stroke=\"{}\"/></g>",
                BLACK.hex,
                if side == Side::Black { "#cfc9c0" } else { BLACK.hex },
            )
        }
    }
}

fn disc(side: Side) -> String {
    format!(
        "<circle cx=\"50\" cy=\"50\" r=\"41\" fill=\"{}\" stroke=\"#111\" stroke-width=\"2\"/>",
        palette::of_side(side).hex
    )
}

fn tile(x: usize, y: usize, fill: &str, more: &str) -> String {
    format!(
        "<rect x=\"{}\" y=\"{}\" width=\"90\" height=\"90\" rx=\"7\" fill=\"{fill}\"{more}/>",
        x + 5,
        y + 5
    )
}

fn number(value: u64, size: u32, ink: &str) -> String {
    format!(
        "<text x=\"50\" y=\"{}\" font-size=\"{size}\" font-weight=\"bold\" fill=\"{ink}\">{value}</text>",
        50 + size * 36 / 100
    )
}
