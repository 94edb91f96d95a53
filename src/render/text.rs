//! A board in characters.

use std::fmt::Write;

use anstyle::{Ansi256Color, Style};

use super::palette;
use super::story::Story;
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::record::Side;
use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Colour,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ink: Ink,
    pub alphabet: Alphabet,
}

impl Look {
    /// Without colour, a solid symbol is black on one terminal and white on another, so letters are used.
    pub fn symbol(self, piece: Piece) -> String {
        let is_pictorial = self == Look { ink: Ink::Colour, alphabet: Alphabet::Unicode };
        match piece {
            Piece::Disc(_) if is_pictorial => '●',
            Piece::Man(_, figure) if is_pictorial => ['♟', '♞', '♝', '♜', '♛', '♚'][figure as usize],
            Piece::Disc(Side::Black) => 'X',
            Piece::Disc(Side::White) => 'O',
            Piece::Man(Side::White, figure) => char::from(figure.letter()),
            Piece::Man(Side::Black, figure) => char::from(figure.letter().to_ascii_lowercase()),
            Piece::Tile(value) => return value.to_string(),
        }
        .to_string()
    }

    /// A cell's text. Where no background shows its mark, brackets do: square for what arrived, round for what changed.
    pub fn cell(self, cell: Cell, surface: Surface, empty: &str) -> String {
        let symbol = match (cell.piece, cell.mark) {
            (Some(piece), _) => self.symbol(piece),
            (None, Some(Mark::Legal)) => "*".to_owned(),
            (None, _) => empty.to_owned(),
        };
        match cell.mark.filter(|_| self.ink == Ink::Plain || surface == Surface::Tray) {
            Some(Mark::Last) => format!("[{symbol}]"),
            Some(Mark::Changed) => format!("({symbol})"),
            Some(Mark::Legal) if cell.piece.is_some() => format!("*{symbol}*"),
            _ => symbol,
        }
    }
}

/// The columns that a cell needs for the widest piece and its brackets.
pub fn cell_width(board: &Board) -> usize {
    let digits =
        |cell: &Cell| if let Some(Piece::Tile(value)) = cell.piece { value.ilog10() as usize + 1 } else { 1 };
    2 + board.cells.iter().map(digits).max().unwrap_or(1).max(if board.surface == Surface::Tray {
        4
    } else {
        1
    })
}

/// A line for the columns' labels, and one for each row.
pub fn lines(board: &Board, look: Look) -> Vec<String> {
    let width = cell_width(board);
    let labels: String = board.columns.iter().map(|label| format!("{label:^width$}")).collect();
    let rows = board.lines().enumerate().map(|(row, (label, cells))| {
        let mut line = format!("{label} ");
        for (column, &cell) in cells.iter().enumerate() {
            let (background, foreground) = palette::in_terminal(board.surface, cell, column, row);
            let (style, empty) = match look.ink {
                Ink::Colour => (Ansi256Color(foreground.index).on(Ansi256Color(background.index)), " "),
                Ink::Plain => (Style::new(), "."),
            };
            let _ = write!(line, "{style}{:^width$}{style:#}", look.cell(cell, board.surface, empty));
        }
        line
    });
    std::iter::once(format!("  {labels}")).chain(rows).map(|line| line.trim_end().to_owned()).collect()
}

/// A step's title, its board, the state of the game and any comment.
pub fn step(story: &dyn Story, index: usize, look: Look) -> String {
    let (step, scene) = (&story.steps()[index], story.scene(index));
    let comment =
        if step.comment.is_empty() { String::new() } else { format!("{{{}}}\n", printable(&step.comment)) };
    format!("{}\n{}\n{}\n{comment}", step.title(), lines(&scene.board, look).join("\n"), scene.summary())
}
