//! A picture in SVG: a board with its labels and captions.

use std::fmt::Write;

use super::board_view::BoardView;
use super::heading::Heading;
use super::inks::Inks;
use super::marks::PlacedMark;
use super::shown::ShownRecord;
use super::svg_cell::{self, CELL};
use super::worded_move::WordedMove;
use super::xml::escape;
use super::{svg_board, svg_mark};
use crate::games::AnyPosition;
use crate::games::board::{Board, Mark, Piece};
use crate::text::shortened;
use crate::tree::NodeId;

/// The room around the board, for its labels.
const MARGIN: usize = 50;

/// The height of the strip under the board for the pieces in hand.
const HANDS_HEIGHT: usize = 80;

/// The width at which a picture asks to be shown, in pixels.
const STATED_WIDTH: usize = 450;

/// The width of a picture of eight columns, for which the sizes of text are given.
const USUAL_WIDTH: f32 = 900.0;

/// The distance from one caption to the next.
const CAPTION_LINE: usize = 40;

/// A caption of more characters than this gets a smaller font, so that it still fits.
const FULL_SIZE_CAPTION: usize = 52;

/// A caption of more characters than this is cut.
const LONGEST_CAPTION: usize = 90;

/// A caption fits the usual width if its font's size, times its characters, is no more than this.
const CAPTION_ROOM: f32 = 1400.0;

/// The way that a board is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub inks: Inks,
    pub is_flipped: bool,
}

impl Look {
    /// Returns the board, turned round if it is to be seen from the other side.
    fn orient(self, mut board: Board) -> Board {
        if self.is_flipped {
            board.turn();
        }
        board
    }

    fn draw_cells(self, board: &Board) -> Vec<String> {
        board.cells.iter().map(|&cell| svg_cell::cell(cell, board.surface, self.inks)).collect()
    }
}

/// Draws a position, with no captions.
pub fn position(position: &AnyPosition, look: Look) -> String {
    let board = look.orient(position.board());
    picture(&board, &look.draw_cells(&board), &[], &[], look.inks)
}

/// Draws the position at a node, with the record's heading under it.
pub fn captioned_position(record: &ShownRecord, node: NodeId, look: Look) -> String {
    let view = BoardView::of(&record.tree, node);
    let before = record.tree.position(record.tree.previous(node));
    let state = format!("{} ({})", WordedMove::in_print(&record.tree, node, &before).title(), view.summary());
    let board = look.orient(view.board);
    let marks = record.marks(node, &board).placed;
    picture(&board, &look.draw_cells(&board), &marks, &captions(&record.heading, state), look.inks)
}

/// Draws the classic Othello diagram of the main line up to `last`.
///
/// Each disc has the colour that it was played in, and its move's number.
pub fn numbered_diagram(record: &ShownRecord, last: NodeId, look: Look) -> String {
    let tree = &record.tree;
    let board_at = |node| look.orient(BoardView::of(tree, node).board);
    let start = board_at(NodeId::START);
    let mut cells = look.draw_cells(&start);
    for ply in 1..=tree.ply(last) {
        let board = board_at(tree.main_line()[ply]);
        if let Some(index) = board.cells.iter().position(|cell| cell.mark == Some(Mark::Last))
            && let Some(Piece::Disc(side)) = board.cells[index].piece
        {
            cells[index] = svg_cell::numbered_disc(side, ply, look.inks);
        }
    }
    let marks = record.marks(last, &start).placed;
    picture(&start, &cells, &marks, &captions(&record.heading, board_at(last).standing), look.inks)
}

/// Returns the lines under a picture: the players, the occasion with the result, and `state`.
fn captions(heading: &Heading, state: String) -> Vec<String> {
    let mut about = vec![heading.occasion.as_str(), &heading.result];
    about.retain(|part| !part.is_empty());
    let mut lines = vec![heading.players.clone(), about.join(". "), state];
    lines.retain(|line| !line.is_empty());
    lines
}

/// Draws the empty board, with the SVG in `cells` on it, `marks` over that, and `captions` under it.
fn picture(board: &Board, cells: &[String], marks: &[PlacedMark], captions: &[String], inks: Inks) -> String {
    let mut canvas = Canvas::new(board, inks);
    canvas.open(captions);
    canvas.draw_board(cells, marks);
    for (line, caption) in captions.iter().enumerate() {
        canvas.draw_caption(line, caption);
    }
    canvas.svg + "</svg>\n"
}

/// A picture that is being written, and its measures.
struct Canvas<'a> {
    svg: String,
    board: &'a Board,
    inks: Inks,
    width: usize,
    height_without_captions: usize,
    /// Text is sized to the board, so that it looks the same on a small board as on a large one.
    text_scale: f32,
    text_ink: &'static str,
}

impl Canvas<'_> {
    fn new(board: &Board, inks: Inks) -> Canvas<'_> {
        let width = CELL * board.columns.len() + 2 * MARGIN;
        let hands_height = if board.in_hand.is_some() { HANDS_HEIGHT } else { 0 };
        Canvas {
            svg: String::new(),
            board,
            inks,
            width,
            height_without_captions: CELL * board.rows.len() + hands_height + 2 * MARGIN,
            text_scale: width as f32 / USUAL_WIDTH,
            text_ink: inks.pick("#444", "#000"),
        }
    }

    fn height_of_captions(&self, lines: usize) -> f32 {
        self.text_scale * (CAPTION_LINE * lines) as f32
    }

    /// Writes the opening tag, the title and the white background.
    fn open(&mut self, captions: &[String]) {
        let width = self.width;
        let height = self.height_without_captions + self.height_of_captions(captions.len()) as usize;
        let stated_height = STATED_WIDTH * height / width;
        let title = escape(&captions.join(". "));
        let _ = writeln!(
            self.svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             width=\"{STATED_WIDTH}\" height=\"{stated_height}\" role=\"img\" \
             font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>"
        );
    }

    /// Draws the board, its labels, its cells, the marks and the pieces in hand, as one group inside the margin.
    fn draw_board(&mut self, cells: &[String], marks: &[PlacedMark]) {
        let _ = writeln!(self.svg, "<g transform=\"translate({MARGIN} {MARGIN})\">");
        self.svg += &svg_board::empty_board(self.board, self.inks);
        self.draw_labels();
        for (cell, drawing) in cells.iter().enumerate() {
            self.draw_on_cell(cell, "cell", drawing);
        }
        for mark in marks {
            self.draw_on_cell(mark.cell, "mark", &svg_mark::mark(&mark.figure, mark.pen, self.inks));
        }
        let foot = CELL * self.board.rows.len();
        let hands = svg_cell::hands(self.board, self.inks);
        let _ = writeln!(self.svg, "<g class=\"hands\" transform=\"translate(0 {foot})\">{hands}</g>");
        self.svg += "</g>\n";
    }

    fn draw_on_cell(&mut self, cell: usize, class: &str, drawing: &str) {
        let columns = self.board.columns.len();
        let x = CELL * (cell % columns);
        let y = CELL * (cell / columns);
        let _ = writeln!(self.svg, "<g class=\"{class}\" transform=\"translate({x} {y})\">{drawing}</g>");
    }

    fn draw_labels(&mut self) {
        let size = 14.0 + 12.0 * self.text_scale;
        let _ = writeln!(self.svg, "<g class=\"labels\" font-size=\"{size:.0}\" fill=\"{}\">", self.text_ink);
        for (column, label) in self.board.columns.iter().enumerate() {
            let x = CELL * column + CELL / 2;
            let _ = write!(self.svg, "<text class=\"column\" x=\"{x}\" y=\"-16\">{label}</text>");
        }
        // Text is placed by its baseline, which lies this far below its middle.
        let below_middle = 0.35 * size;
        for (row, label) in self.board.rows.iter().enumerate() {
            let y = (CELL * row + CELL / 2) as f32 + below_middle;
            let _ = write!(self.svg, "<text class=\"row\" x=\"-25\" y=\"{y:.0}\">{label}</text>");
        }
        self.svg += "\n</g>\n";
    }

    fn draw_caption(&mut self, line: usize, caption: &str) {
        const GAP_UNDER_BOARD: usize = 10;
        let characters = caption.chars().count();
        let shown = shortened(caption, LONGEST_CAPTION);
        let top = self.height_without_captions - MARGIN + GAP_UNDER_BOARD;
        let x = self.width / 2;
        let y = top as f32 + self.height_of_captions(line + 1);
        let usual_size = CAPTION_ROOM / characters.clamp(FULL_SIZE_CAPTION, LONGEST_CAPTION) as f32;
        let size = self.text_scale * usual_size;
        let _ = writeln!(
            self.svg,
            "<text x=\"{x}\" y=\"{y:.0}\" font-size=\"{size:.1}\" fill=\"{}\">{}</text>",
            self.text_ink,
            escape(&shown)
        );
    }
}
