//! A picture in SVG: a board with its labels and captions.

use std::fmt::Write;

use super::shown::{BoardView, ShownRecord};
pub use super::svg_board::Inks;
use crate::games::board::{Board, Mark, Piece};
use crate::text::printable;

/// The room around the board, for its labels.
const MARGIN: usize = 50;
const CAPTION_LINE: usize = 40;
const HANDS_HEIGHT: usize = 80;

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub inks: Inks,
    pub is_flipped: bool,
}

impl Look {
    fn board(self, tree: &ShownRecord, step: usize) -> BoardView {
        let mut scene = tree.scene(step);
        if self.is_flipped {
            scene.board.turn();
        }
        scene
    }

    fn cells(self, board: &Board) -> Vec<String> {
        board.cells.iter().map(|&cell| self.inks.cell(cell, board.surface)).collect()
    }
}

/// Text as it can stand in XML or HTML, between tags or in an attribute.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The position after a step, with the record's heading under it.
pub fn position(tree: &ShownRecord, step: usize, look: Look) -> String {
    let scene = look.board(tree, step);
    let state = format!("{} ({})", tree.node(step).title(), scene.summary());
    picture(&scene.board, &look.cells(&scene.board), &captions(tree, state), look.inks)
}

/// The classic Othello diagram: each disc in the colour that it was played in, with its move's number.
pub fn numbered(tree: &ShownRecord, plies: usize, look: Look) -> String {
    let start = look.board(tree, 0).board;
    let mut cells = look.cells(&start);
    for (ply, &step) in tree.main_line().iter().enumerate().take(plies + 1).skip(1) {
        let board = look.board(tree, step).board;
        if let Some(at) = board.cells.iter().position(|found| found.mark == Some(Mark::Last))
            && let Some(Piece::Disc(side)) = board.cells[at].piece
        {
            cells[at] = look.inks.numbered_disc(side, ply);
        }
    }
    picture(&start, &cells, &captions(tree, tree.scene(tree.main_line()[plies]).board.standing), look.inks)
}

fn captions(tree: &ShownRecord, state: String) -> Vec<String> {
    let heading = tree.heading();
    let about: Vec<&str> = [&heading.occasion, &heading.result]
        .into_iter()
        .map(String::as_str)
        .filter(|part| !part.is_empty())
        .collect();
    [heading.players.clone(), about.join(". "), state].into_iter().filter(|line| !line.is_empty()).collect()
}

/// The empty board, with `cells` drawn on it and `captions` under it.
pub fn picture(board: &Board, cells: &[String], captions: &[String], inks: Inks) -> String {
    let (columns, rows) = (board.columns.len(), board.rows.len());
    let hands = if board.in_hand.is_some() { HANDS_HEIGHT } else { 0 };
    let (width, depth) = (100 * columns + 2 * MARGIN, 100 * rows + hands + 2 * MARGIN);
    let ink = if inks == Inks::Print { "#000" } else { "#444" };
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
    inks.ground(board, &mut svg);
    let size = 14.0 + 12.0 * scale;
    let _ = writeln!(svg, "<g class=\"labels\" font-size=\"{size:.0}\" fill=\"{ink}\">");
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
    let _ = writeln!(
        svg,
        "<g class=\"hands\" transform=\"translate(0 {})\">{}</g>\n</g>",
        100 * rows,
        inks.hands(board)
    );
    for (line, caption) in captions.iter().enumerate() {
        const LONGEST: usize = 90;
        let count = caption.chars().count();
        let shown: String = caption.chars().take(LONGEST).chain((count > LONGEST).then_some('…')).collect();
        let (y, size) = (
            (depth - MARGIN + 10) as f32 + scale * (CAPTION_LINE * (line + 1)) as f32,
            scale * (1400.0 / count.clamp(52, LONGEST) as f32),
        );
        let _ = writeln!(
            svg,
            "<text x=\"{}\" y=\"{y:.0}\" font-size=\"{size:.1}\" fill=\"{ink}\">{}</text>",
            width / 2,
            escape(&shown)
        );
    }
    svg + "</svg>\n"
}
