//! A chess board. Its pieces are pictures where the squares are large enough, and else characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::colours::{self, Shades};
use super::figures::Figure;
use super::layout::{BoardLayout, CellColours, PlacedCell};
use super::painted_arrows;
use super::pixels::Pixels;
use crate::games::board::{Mark, Piece, Role, Surface};
use crate::model::Side;
use crate::render::text::{ColourMode, TextStyle};

/// The sets of pictures, from small to large, with an empty line between each two.
/// In a set, the pieces stand side by side in the order of [`Role`].
const PICTURES: &str = include_str!("chessmen.txt");

/// The white pieces as outlines, in the order of [`Role`].
const OUTLINED_CHESSMEN: [char; 6] = ['♙', '♘', '♗', '♖', '♕', '♔'];

pub fn draw(layout: &BoardLayout, out: &mut Buffer) {
    let mut pixels = Pixels::over(out);
    for placed in layout.cells() {
        draw_square(layout, placed, &mut pixels);
    }
    painted_arrows::paint(layout, &mut pixels);
    pixels.show(out);
}

/// Returns the character of a piece. On a coloured board it is written in black, so a white piece is an outline.
pub fn character(text_style: TextStyle, piece: Piece) -> String {
    match piece {
        Piece::Chess(Side::White, role) if text_style.is_pictorial() => {
            OUTLINED_CHESSMEN[role as usize].to_string()
        }
        _ => text_style.symbol(piece),
    }
}

/// Returns a piece in hand with its number, as a button. In colour, the buttons look like a row of squares.
pub fn piece_in_hand(
    text_style: TextStyle,
    piece: Piece,
    count: usize,
    place_in_row: usize,
) -> Span<'static> {
    let number = if count == 1 { String::new() } else { count.to_string() };
    let symbol = character(text_style, piece);
    if text_style.colour_mode == ColourMode::Plain {
        return Span::styled(format!("[{number}{symbol}]"), Style::new().bold());
    }
    let ground = colours::empty_ground(Surface::Chequered, place_in_row.is_multiple_of(2));
    Span::styled(format!(" {number}{symbol} "), Style::new().fg(colours::BLACK).bg(ground).bold())
}

fn draw_square(layout: &BoardLayout, placed: PlacedCell, pixels: &mut Pixels) {
    let text_style = layout.text_style;
    let CellColours { ground, ink } = layout.colours(placed);
    let top = 2 * placed.area.y + u16::from(layout.has_shifted_rows());
    let square = Rect { y: top, height: 2 * placed.area.height, ..placed.area };
    let middle = layout.middle(placed);
    let has_pictures = layout.has_pictures();
    pixels.fill(square, ground);

    if let Some(piece @ Piece::Chess(side, role)) = placed.cell.piece {
        if has_pictures {
            draw_picture(side, role, square, pixels);
        } else if text_style.is_pictorial() {
            pixels.write(middle, character(text_style, piece), colours::BLACK);
        } else {
            // A letter stands on a counter of its side's colour.
            pixels.fill(Rect::new(middle.x - 1, 2 * middle.y, 3, 2), ink);
            pixels.write(middle, text_style.symbol(piece), opposite(ink));
        }
    } else if let Some(mark) = placed.mark
        && let Some(piece @ Piece::Chess(_, role)) = mark.dropped
    {
        if has_pictures {
            pixels.stamp(
                &picture(role, square.height - 1),
                above_last_row(square),
                Shades::of(mark.purpose).strong,
            );
        } else {
            pixels.write(middle, character(text_style, piece), colours::BLACK);
        }
    } else if placed.cell.mark == Some(Mark::Legal) {
        if has_pictures {
            let radius = 0.16 * f32::from(square.height);
            pixels.paint(Figure::Circle { middle: layout.centre(placed), radius }, &|_| colours::CHESS_DOT);
        } else {
            pixels.write(middle, text_style.sign("●", "*").to_owned(), colours::CHESS_DOT);
        }
    }
}

fn opposite(colour: Color) -> Color {
    if colour == colours::WHITE { colours::BLACK } else { colours::WHITE }
}

/// Draws a piece in a square that is given in pixels. A white piece is a size smaller, and has a line around it.
fn draw_picture(side: Side, role: Role, square: Rect, pixels: &mut Pixels) {
    let solid = picture(role, square.height - 1);
    if side == Side::Black {
        pixels.stamp(&solid, above_last_row(square), colours::BLACK);
        return;
    }
    let smaller = picture(role, solid.len() as u16 - 1);
    pixels.outline(&smaller, above_last_row(square), colours::OUTLINE);
    pixels.stamp(&smaller, above_last_row(square), colours::WHITE);
}

fn above_last_row(square: Rect) -> Rect {
    Rect { height: square.height - 1, ..square }
}

/// Returns the rows of the largest picture of a piece that is at most `height` pixels high.
fn picture(role: Role, height: u16) -> Vec<&'static str> {
    let lines: Vec<&str> = PICTURES.lines().collect();
    let mut sets = lines.split(|line| line.is_empty());
    let set = sets.rfind(|set| set.len() <= height.into()).unwrap_or_default();
    set.iter().filter_map(|line| line.split_whitespace().nth(role as usize)).collect()
}
