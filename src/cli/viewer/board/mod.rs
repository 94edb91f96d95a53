//! A board on the screen, as large as there is room for.

mod chessmen;
mod discs;
mod pixels;
mod ruled;
mod tiles;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};

use crate::games::board::{Board, Cell, Edge, Surface};
use crate::render::palette::{self, Colour};
use crate::render::text::{self, ColourMode, TextStyle};

/// The columns for the rows' labels.
const MARGIN: u16 = 2;

fn colour(colour: Colour) -> Color {
    Color::Indexed(colour.index)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Drawing {
    /// A row of characters for each row of cells.
    Tight,
    /// Lines between the cells, with letters or discs in them.
    Ruled,
    /// Discs two rows high.
    SmallDiscs,
    Chessmen,
    Tiles,
}

/// A board, and the way of drawing it that fills a room best.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    board: &'a Board,
    text_style: TextStyle,
    drawing: Drawing,
    /// From one cell to the next.
    pitch: Size,
}

impl<'a> Painter<'a> {
    pub fn fit(board: &'a Board, text_style: TextStyle, room: Size) -> Painter<'a> {
        let (narrowest, is_pictorial) = (text::cell_width(board) as u16, text_style.is_pictorial());
        let of_height = |height: u16| {
            let drawing = match board.surface {
                Surface::Chequered if text_style.colour_mode == ColourMode::Colour => Drawing::Chessmen,
                Surface::Tiles if is_pictorial => Drawing::Tiles,
                Surface::Green if is_pictorial && height == 2 => Drawing::SmallDiscs,
                _ => Drawing::Ruled,
            };
            let needed = if drawing == Drawing::Tiles { narrowest - 1 } else { narrowest + 1 };
            Painter { board, text_style, drawing, pitch: Size::new(needed.max(2 * height + 1), height) }
        };
        let fits =
            |painter: &Painter| painter.size().width <= room.width && painter.size().height <= room.height;
        let tight = Painter { board, text_style, drawing: Drawing::Tight, pitch: Size::new(narrowest, 1) };
        (2..=14).rev().map(of_height).find(fits).unwrap_or(tight)
    }

    /// With the labels.
    pub fn size(&self) -> Size {
        let (width, height) = (
            self.pitch.width * self.board.columns.len() as u16,
            self.pitch.height * self.board.rows.len() as u16,
        );
        let has_edge = match self.drawing {
            Drawing::Chessmen => false,
            Drawing::Tight => self.board.surface == Surface::Tiles,
            Drawing::Ruled | Drawing::SmallDiscs | Drawing::Tiles => true,
        };
        Size::new(MARGIN + width + u16::from(has_edge), height + 1 + u16::from(self.has_shifted_rows()))
    }

    /// Whether the cells begin in the middle of a row of characters, and end in one more.
    fn has_shifted_rows(&self) -> bool {
        let is_small_chess = self.drawing == Drawing::Chessmen && self.pitch.height == 2;
        self.drawing == Drawing::Tiles || (is_small_chess && self.text_style.is_pictorial())
    }

    /// Each cell with its column and row, and its place in [`Painter::draw`]'s buffer.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, (usize, usize), Rect)> {
        let (columns, Size { width, height }) = (self.board.columns.len(), self.pitch);
        self.board.cells.iter().enumerate().map(move |(index, &cell)| {
            let (column, row) = (index % columns, index / columns);
            (
                cell,
                (column, row),
                Rect::new(MARGIN + column as u16 * width, row as u16 * height, width, height),
            )
        })
    }

    /// The background and the foreground.
    fn colours(&self, cell: Cell, (column, row): (usize, usize)) -> (Color, Color) {
        let (ground, ink) = palette::in_terminal(self.board.surface, cell, column, row);
        if self.text_style.colour_mode == ColourMode::Colour {
            (colour(ground), colour(ink))
        } else {
            (Color::Reset, Color::Reset)
        }
    }

    pub fn draw(&self) -> Buffer {
        let mut out = Buffer::empty(Rect::from((Position::ORIGIN, self.size())));
        match self.drawing {
            Drawing::Tight => ruled::draw_tight(self, &mut out),
            Drawing::Ruled => ruled::draw(self, &mut out),
            Drawing::SmallDiscs => discs::draw_small(self, &mut out),
            Drawing::Chessmen => chessmen::draw(self, &mut out),
            Drawing::Tiles => tiles::draw(self, &mut out),
        }
        self.label(&mut out);
        out
    }

    fn label(&self, out: &mut Buffer) {
        let foot = out.area.height - 1;
        for (_, (column, row), area) in self.cells() {
            out[(0, area.y + area.height / 2)].set_char(self.board.rows[row]).set_style(Style::new().dim());
            let label = out[(area.x + area.width / 2, foot)].set_char(self.board.columns[column]);
            label.set_style(if label.bg == Color::Reset {
                Style::new().dim()
            } else {
                Style::new().fg(colour(palette::WHITE))
            });
        }
        let Some(edge) = self.board.best_edge else { return };
        let (right, bottom) = (out.area.width - 1, foot - u16::from(self.has_shifted_rows()));
        let arrow =
            self.text_style.sign(["▲", "▶", "▼", "◀"][edge as usize], ["^", ">", "v", "<"][edge as usize]);
        for (_, _, area) in self.cells() {
            let (x, y) = (area.x + area.width / 2 - 1, area.y + area.height / 2);
            let at = match edge {
                Edge::Top => (x, 0),
                Edge::Right => (right, y),
                Edge::Bottom => (x, bottom),
                Edge::Left => (MARGIN, y),
            };
            let ground = if self.drawing == Drawing::Tiles { colour(palette::TRAY) } else { Color::Reset };
            out[at]
                .set_symbol(arrow)
                .set_bg(ground)
                .set_style(self.text_style.ink(colour(palette::BEST)).bold());
        }
    }
}
