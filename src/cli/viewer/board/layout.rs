//! The way of drawing a board that fills a room best, and the place and the colours of each of its cells.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;

use crate::games::board::{Board, Cell, Surface};
use crate::render::palette::{self, Colour};
use crate::render::text::{self, ColourMode, TextStyle};

/// The columns for the rows' labels.
pub const MARGIN: u16 = 2;

/// The fewest rows of characters that a cell has, in any drawing but the tight one.
const LEAST_CELL_HEIGHT: u16 = 2;

/// The most rows of characters that a cell has.
const MOST_CELL_HEIGHT: u16 = 14;

pub fn terminal_colour(colour: Colour) -> Color {
    Color::Indexed(colour.index)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawing {
    /// A row of characters for each row of cells.
    Tight,
    /// Lines between the cells, with letters or discs in them.
    Ruled,
    /// Discs two rows high.
    SmallDiscs,
    Chessmen,
    Tiles,
}

/// A cell with its place on the board and in the buffer.
#[derive(Clone, Copy)]
pub struct PlacedCell {
    pub cell: Cell,
    pub column: usize,
    pub row: usize,
    pub area: Rect,
}

impl PlacedCell {
    pub fn middle(&self) -> Position {
        Position::new(self.area.x + self.area.width / 2, self.area.y + self.area.height / 2)
    }
}

/// A cell's background, and the colour of its piece or mark.
#[derive(Clone, Copy)]
pub struct CellColours {
    pub ground: Color,
    pub ink: Color,
}

pub struct BoardLayout<'a> {
    pub(super) board: &'a Board,
    pub(super) text_style: TextStyle,
    pub(super) drawing: Drawing,
    /// The distance from one cell to the next.
    pub(super) pitch: Size,
}

impl<'a> BoardLayout<'a> {
    /// Returns the largest layout that fits a room, or else the tight one.
    pub fn fit(board: &'a Board, text_style: TextStyle, room: Size) -> BoardLayout<'a> {
        for cell_height in (LEAST_CELL_HEIGHT..=MOST_CELL_HEIGHT).rev() {
            let layout = BoardLayout::with_cell_height(board, text_style, cell_height);
            let size = layout.size();
            if size.width <= room.width && size.height <= room.height {
                return layout;
            }
        }
        let pitch = Size::new(text::cell_width(board) as u16, 1);
        BoardLayout { board, text_style, drawing: Drawing::Tight, pitch }
    }

    fn with_cell_height(board: &'a Board, text_style: TextStyle, height: u16) -> BoardLayout<'a> {
        let drawing = match board.surface {
            Surface::Chequered if text_style.colour_mode == ColourMode::Colour => Drawing::Chessmen,
            Surface::Tiles if text_style.is_pictorial() => Drawing::Tiles,
            Surface::Green if text_style.is_pictorial() && height == LEAST_CELL_HEIGHT => Drawing::SmallDiscs,
            _ => Drawing::Ruled,
        };
        // Each cell takes one more column for the gap or the line beside it. A drawn tile needs no brackets.
        let text_width = text::cell_width(board) as u16;
        let least_width = if drawing == Drawing::Tiles { text_width - 1 } else { text_width + 1 };
        // Two columns are about as wide as a row is high, and an odd width has a middle.
        let square_width = 2 * height + 1;
        BoardLayout { board, text_style, drawing, pitch: Size::new(least_width.max(square_width), height) }
    }

    /// Returns the size of the board with its labels.
    pub fn size(&self) -> Size {
        let cells = self.cells_area();
        let has_right_edge = match self.drawing {
            Drawing::Chessmen => false,
            Drawing::Tight => self.board.surface == Surface::Tiles,
            Drawing::Ruled | Drawing::SmallDiscs | Drawing::Tiles => true,
        };
        let label_row = 1;
        Size::new(
            cells.right() + u16::from(has_right_edge),
            cells.height + label_row + u16::from(self.has_shifted_rows()),
        )
    }

    /// Says whether the cells begin in the middle of a row of characters, and so end in one more.
    pub(super) fn has_shifted_rows(&self) -> bool {
        match self.drawing {
            Drawing::Tiles => true,
            Drawing::Chessmen => self.pitch.height == LEAST_CELL_HEIGHT && self.text_style.is_pictorial(),
            Drawing::Tight | Drawing::Ruled | Drawing::SmallDiscs => false,
        }
    }

    /// Returns the area that all the cells take.
    pub(super) fn cells_area(&self) -> Rect {
        let width = self.pitch.width * self.board.columns.len() as u16;
        let height = self.pitch.height * self.board.rows.len() as u16;
        Rect::new(MARGIN, 0, width, height)
    }

    /// Returns the cells, row by row from the top left.
    pub fn cells(&self) -> Vec<PlacedCell> {
        let Size { width, height } = self.pitch;
        let mut placed = Vec::new();
        for (row, cells) in self.board.cells.chunks(self.board.columns.len()).enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let area = Rect::new(MARGIN + column as u16 * width, row as u16 * height, width, height);
                placed.push(PlacedCell { cell, column, row, area });
            }
        }
        placed
    }

    pub(super) fn colours(&self, placed: PlacedCell) -> CellColours {
        if self.text_style.colour_mode == ColourMode::Plain {
            return CellColours { ground: Color::Reset, ink: Color::Reset };
        }
        let colours = palette::in_terminal(self.board.surface, placed.cell, placed.column, placed.row);
        CellColours { ground: terminal_colour(colours.ground), ink: terminal_colour(colours.ink) }
    }
}
