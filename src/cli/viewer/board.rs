//! A board on the screen, as large as there is room for.

use ratatui::layout::Size;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::render::palette::{self, Colour};
use crate::render::text::{self, Charset, ColourMode, TextStyle};

fn colour(colour: Colour) -> Color {
    Color::Indexed(colour.index)
}

pub fn lines(board: &Board, text_style: TextStyle, room: Size) -> Vec<Line<'static>> {
    let (columns, rows) = (board.columns.len(), board.rows.len());
    let fits = |width: usize, height: usize| {
        3 + columns * width <= room.width.into() && 2 + rows * height <= room.height.into()
    };
    let narrowest = text::cell_width(board);
    let painter = |width| Painter { board, text_style, width };
    let is_solid = text_style == TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };
    match board.surface {
        Surface::Tiles if fits(narrowest.max(7) + 1, 4) => painter(narrowest.max(7)).ruled(3),
        Surface::Green | Surface::Chequered if is_solid && fits(5, 2) => painter(5).solid(),
        _ if fits(narrowest + 1, 2) => painter(narrowest).ruled(1),
        _ => painter(narrowest).tight(),
    }
}

struct Painter<'a> {
    board: &'a Board,
    text_style: TextStyle,
    /// Of a cell, without any rule beside it.
    width: usize,
}

impl Painter<'_> {
    /// A row of characters for each row of cells.
    fn tight(&self) -> Vec<Line<'static>> {
        let rows = (0..self.board.rows.len())
            .map(|row| self.line(Some(row), |column| vec![self.face(column, row, ".")]));
        [self.labels(0)].into_iter().chain(rows).collect()
    }

    /// Cells two rows high. Half blocks put their edges in the middle of a row, so that pieces are centred.
    fn solid(&self) -> Vec<Line<'static>> {
        let rows = self.board.rows.len();
        let mut lines = vec![self.labels(0)];
        for row in 0..=rows {
            lines.push(self.line(None, |column| {
                let ground = |row: usize| colour(self.colours(column, row).0);
                let (block, style) = match row {
                    0 => ("▄", Style::new().fg(ground(0))),
                    _ if row == rows => ("▀", Style::new().fg(ground(row - 1))),
                    _ => ("▀", Style::new().fg(ground(row - 1)).bg(ground(row))),
                };
                vec![Span::styled(block.repeat(self.width), style)]
            }));
            lines.extend(
                (row < rows).then(|| self.line(Some(row), |column| vec![self.face(column, row, " ")])),
            );
        }
        lines
    }

    /// Cells `height` rows high, with rules between them.
    fn ruled(&self, height: usize) -> Vec<Line<'static>> {
        let (tray, last) = (Style::new().bg(colour(palette::TRAY)), self.board.columns.len() - 1);
        let [across, down, crossing] =
            match (self.text_style.colour_mode, self.board.surface, self.text_style.charset) {
                (ColourMode::Colour, Surface::Tiles, _) => [" "; 3].map(|mark| Span::styled(mark, tray)),
                (_, _, Charset::Unicode) => ["─", "│", "┼"].map(|mark| mark.dim()),
                (_, _, Charset::Ascii) => ["-", "|", "+"].map(|mark| mark.dim()),
            };
        let between = |edge: &Span<'static>, column: usize, inside: Span<'static>| {
            [edge.clone(), inside].into_iter().chain((column == last).then(|| edge.clone())).collect()
        };
        let rule = self.line(None, |column| {
            between(&crossing, column, Span::styled(across.content.repeat(self.width), across.style))
        });
        let mut lines = vec![self.labels(1), rule.clone()];
        for row in 0..self.board.rows.len() {
            for part in 0..height {
                let is_middle = part == height / 2;
                lines.push(self.line(is_middle.then_some(row), |column| {
                    let face = self.face(column, row, " ");
                    between(
                        &down,
                        column,
                        if is_middle { face } else { Span::styled(" ".repeat(self.width), face.style) },
                    )
                }));
            }
            lines.push(rule.clone());
        }
        lines
    }

    fn labels(&self, rule: usize) -> Line<'static> {
        let labels = self.board.columns.iter().map(|label| format!("{:rule$}{label:^1$}", "", self.width));
        Line::from(format!("  {}", labels.collect::<String>())).dim()
    }

    fn line(&self, row: Option<usize>, cell: impl Fn(usize) -> Vec<Span<'static>>) -> Line<'static> {
        let label = format!("{} ", row.map_or(' ', |row| self.board.rows[row])).dim();
        [label].into_iter().chain((0..self.board.columns.len()).flat_map(cell)).collect()
    }

    fn cell(&self, column: usize, row: usize) -> Cell {
        self.board.cells[row * self.board.columns.len() + column]
    }

    fn colours(&self, column: usize, row: usize) -> (Colour, Colour) {
        palette::in_terminal(self.board.surface, self.cell(column, row), column, row)
    }

    fn face(&self, column: usize, row: usize, empty: &str) -> Span<'static> {
        let (cell, (background, foreground)) = (self.cell(column, row), self.colours(column, row));
        let (style, empty) = match self.text_style.colour_mode {
            ColourMode::Colour => (Style::new().fg(colour(foreground)).bg(colour(background)), " "),
            ColourMode::Plain => (Style::new(), empty),
        };
        let is_bold = cell.mark == Some(Mark::Last) || matches!(cell.piece, Some(Piece::Tile(_)));
        let text = format!("{:^1$}", self.text_style.cell(cell, self.board.surface, empty), self.width);
        Span::styled(text, if is_bold { style.bold() } else { style })
    }
}
