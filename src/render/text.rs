//! A board in characters.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use super::board_view::BoardView;
use super::palette;
use super::worded_move::{WordedMove, joined_comments};
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::model::Side;
use crate::text::printable;
use crate::tree::{NodeId, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourMode {
    Colour,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    pub colour_mode: ColourMode,
    pub charset: Charset,
}

impl TextStyle {
    /// Says whether pieces are shown as symbols, and not as letters.
    ///
    /// Without colour, a solid symbol is black on one terminal and white on another, so letters are used.
    pub fn is_pictorial(self) -> bool {
        self.colour_mode == ColourMode::Colour && self.charset == Charset::Unicode
    }

    /// Returns the symbol, the letter or the number that stands for a piece.
    pub fn symbol(self, piece: Piece) -> String {
        const CHESSMEN_BY_ROLE: [char; 6] = ['♟', '♞', '♝', '♜', '♛', '♚'];
        let symbol = match piece {
            Piece::Tile(value) => return value.to_string(),
            Piece::Disc(_) if self.is_pictorial() => '●',
            Piece::Disc(Side::Black) => 'X',
            Piece::Disc(Side::White) => 'O',
            Piece::Chess(_, role) if self.is_pictorial() => CHESSMEN_BY_ROLE[role as usize],
            Piece::Chess(Side::White, role) => char::from(role.letter()),
            Piece::Chess(Side::Black, role) => char::from(role.letter().to_ascii_lowercase()),
        };
        symbol.to_string()
    }

    /// Returns a cell's text, which is `empty` for a cell with no piece and no mark.
    ///
    /// Where no background shows the mark, brackets do: square for a piece that arrived, and round for a change.
    pub fn cell(self, cell: Cell, surface: Surface, empty: &str) -> String {
        let symbol = match (cell.piece, cell.mark) {
            (Some(piece), _) => self.symbol(piece),
            (None, Some(Mark::Legal)) => "*".to_owned(),
            (None, _) => empty.to_owned(),
        };
        let background_shows_mark = self.colour_mode == ColourMode::Colour && surface != Surface::Tiles;
        if background_shows_mark {
            return symbol;
        }
        match cell.mark {
            Some(Mark::Last) => format!("[{symbol}]"),
            Some(Mark::Changed) => format!("({symbol})"),
            Some(Mark::Legal) if cell.piece.is_some() => format!("*{symbol}*"),
            _ => symbol,
        }
    }
}

/// Counts the characters that a cell needs for the widest piece and its brackets.
pub fn cell_width(board: &Board) -> usize {
    const BRACKETS: usize = 2;
    const LEAST_TILE_DIGITS: usize = 4;
    let mut widest = if board.surface == Surface::Tiles { LEAST_TILE_DIGITS } else { 1 };
    for cell in &board.cells {
        if let Some(Piece::Tile(value)) = cell.piece {
            widest = widest.max(value.ilog10() as usize + 1);
        }
    }
    widest + BRACKETS
}

/// Returns a line for the columns' labels, one for each row, and one for each side that has pieces in hand.
pub fn lines(board: &Board, text_style: TextStyle) -> Vec<String> {
    let width = cell_width(board);
    let mut labels = "  ".to_owned();
    for label in &board.columns {
        let _ = write!(labels, "{label:^width$}");
    }
    let mut lines = vec![labels];
    for (row, (label, cells)) in board.lines().enumerate() {
        let mut line = format!("{label} ");
        for (column, &cell) in cells.iter().enumerate() {
            if text_style.colour_mode == ColourMode::Colour {
                let style = cell_style(board.surface, cell, column, row);
                let _ = write!(line, "{style}{:^width$}{style:#}", text_style.cell(cell, board.surface, " "));
            } else {
                let _ = write!(line, "{:^width$}", text_style.cell(cell, board.surface, "."));
            }
        }
        lines.push(line);
    }
    for side in [Side::White, Side::Black] {
        let held = board.hand(side);
        if !held.is_empty() {
            lines.push(format!("{} holds {held}", side.title()));
        }
    }
    for line in &mut lines {
        line.truncate(line.trim_end().len());
    }
    lines
}

fn cell_style(surface: Surface, cell: Cell, column: usize, row: usize) -> Style {
    let colours = palette::in_terminal(surface, cell, column, row);
    Ansi256Color(colours.ink.index).on(Ansi256Color(colours.ground.index))
}

/// Returns the title of a node's move, the board after it, the state of the game and any comment.
pub fn position(tree: &Tree, node: NodeId, text_style: TextStyle) -> String {
    let title = WordedMove::of(tree, node).title();
    let view = BoardView::of(tree, node);
    let board = lines(&view.board, text_style).join("\n");
    let mut text = format!("{title}\n{board}\n{}\n", view.summary());
    let comment = joined_comments(tree, node);
    if !comment.is_empty() {
        let _ = writeln!(text, "{{{}}}", printable(&comment));
    }
    text
}
