//! A chess board: its pieces are pictures where the squares are large enough, and else characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::Painter;
use super::pixels::Pixels;
use crate::games::board::{Mark, Piece, Role};

/// The rows of the largest picture of a piece that is less than `height` pixels high.
fn picture(role: Role, height: u16) -> Option<Vec<&'static str>> {
    let rows = Vec::from_iter(include_str!("chessmen.txt").lines());
    let set = rows.split(|row| row.is_empty()).rfind(|set| set.len() < height.into())?;
    set.iter().map(|row| row.split_whitespace().nth(role as usize)).collect()
}

pub fn draw(painter: &Painter, out: &mut Buffer) {
    let (mut pixels, mut characters) = (Pixels::over(out), Vec::new());
    for (cell, place, area) in painter.cells() {
        let (ground, ink) = painter.colours(cell, place);
        let square =
            Rect { y: 2 * area.y + u16::from(painter.has_shifted_rows()), height: 2 * area.height, ..area };
        pixels.fill(square, ground);
        match (cell.piece, cell.mark) {
            (Some(Piece::Chess(side, role)), _) => {
                match picture(role, square.height).filter(|_| painter.text_style.is_pictorial()) {
                    Some(rows) => pixels.stamp(&rows, Rect { height: square.height - 1, ..square }, ink),
                    None => characters.push((area, painter.text_style.symbol(Piece::Chess(side, role)), ink)),
                }
            }
            (_, Some(Mark::Legal)) => {
                characters.push((area, painter.text_style.sign("●", "*").to_owned(), ink))
            }
            _ => {}
        }
    }
    pixels.show(out);
    for (area, symbol, ink) in characters {
        out.set_string(
            area.x + area.width / 2,
            area.y + area.height / 2,
            symbol,
            Style::new().fg(ink).bold(),
        );
    }
}
