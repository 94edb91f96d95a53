//! A board in characters.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use super::palette;
use super::shown::ShownRecord;
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::model::Side;
use crate::text::printable;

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
    pub fn is_pictorial(self) -> bool {
        self == TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode }
    }

    /// Without colour, a solid symbol is black on one terminal and white on another, so letters are used.
    pub fn symbol(self, piece: Piece) -> String {
        let is_pictorial = self.is_pictorial();
        match piece {
            Piece::Disc(_) if is_pictorial => '●',
            Piece::Chess(_, role) if is_pictorial => ['♟', '♞', '♝', '♜', '♛', '♚'][role as usize],
            Piece::Disc(Side::Black) => 'X',
            Piece::Disc(Side::White) => 'O',
            Piece::Chess(Side::White, role) => char::from(role.letter()),
            Piece::Chess(Side::Black, role) => char::from(role.letter().to_ascii_lowercase()),
            Piece::Tile(value) => return value.to_string(),
        }
        .to_string()
    }

    /// A cell's text. Where no background shows its mark, brackets do: square for what arrived, round for what changed.
    pub fn cell(self, cell: Cell, surface: Surface, empty: &str) -> String {
        let symbol = match (cell.piece, cell.mark) {
            (Some(piece), _) => self.symbol(piece),
            (None, Some(Mark::Legal)) => "*".to_owned(),
            (None, Some(Mark::Best)) => "!".to_owned(),
            (None, _) => empty.to_owned(),
        };
        match cell.mark.filter(|_| self.colour_mode == ColourMode::Plain || surface == Surface::Tiles) {
            Some(Mark::Last) => format!("[{symbol}]"),
            Some(Mark::Changed) => format!("({symbol})"),
            Some(Mark::Legal) if cell.piece.is_some() => format!("*{symbol}*"),
            Some(Mark::Best) if cell.piece.is_some() => format!("!{symbol}!"),
            _ => symbol,
        }
    }
}

/// The columns that a cell needs for the widest piece and its brackets.
pub fn cell_width(board: &Board) -> usize {
    let digits =
        |cell: &Cell| if let Some(Piece::Tile(value)) = cell.piece { value.ilog10() as usize + 1 } else { 1 };
    2 + board.cells.iter().map(digits).max().unwrap_or(1).max(if board.surface == Surface::Tiles {
        4
    } else {
        1
    })
}

/// A line for the columns' labels, and one for each row.
pub fn lines(board: &Board, text_style: TextStyle) -> Vec<String> {
    let width = cell_width(board);
    let labels: String = board.columns.iter().map(|label| format!("{label:^width$}")).collect();
    let rows = board.lines().enumerate().map(|(row, (label, cells))| {
        let mut line = format!("{label} ");
        for (column, &cell) in cells.iter().enumerate() {
            let palette::Colouring { ground: background, ink: foreground } =
                palette::in_terminal(board.surface, cell, column, row);
            let (style, empty) = match text_style.colour_mode {
                ColourMode::Colour => {
                    (Ansi256Color(foreground.index).on(Ansi256Color(background.index)), " ")
                }
                ColourMode::Plain => (Style::new(), "."),
            };
            let _ = write!(line, "{style}{:^width$}{style:#}", text_style.cell(cell, board.surface, empty));
        }
        line
    });
    let in_hand = [Side::White, Side::Black].into_iter().filter_map(|side| {
        let held = board.hand(side);
        (!held.is_empty()).then(|| format!("{} holds {held}", side.title()))
    });
    std::iter::once(format!("  {labels}"))
        .chain(rows)
        .chain(in_hand)
        .map(|line| line.trim_end().to_owned())
        .collect()
}

/// A step's title, its board, the state of the game and any comment.
pub fn step(tree: &ShownRecord, index: usize, text_style: TextStyle) -> String {
    let (step, scene) = (tree.node(index), tree.scene(index));
    let comment =
        if step.comment.is_empty() { String::new() } else { format!("{{{}}}\n", printable(&step.comment)) };
    format!(
        "{}\n{}\n{}\n{comment}",
        step.title(),
        lines(&scene.board, text_style).join("\n"),
        scene.summary()
    )
}
