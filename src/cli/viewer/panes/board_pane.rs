//! The board between its players.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};

use super::board_overlay::overlay_of;
use super::player_bar;
use crate::cli::viewer::board::{self, BoardLayout};
use crate::cli::viewer::hotspots::{Hotspot, Hotspots};
use crate::cli::viewer::screen::{HalfMove, Screen};
use crate::games::board::{Board, Edge, Surface};

/// The board leaves at least so many columns for the panel beside it.
const LEAST_PANEL_WIDTH: u16 = 34;

/// Draws the board and its players at the top left of `area`, and returns the size that they take.
pub fn draw(screen: &Screen, board: &Board, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) -> Size {
    let player_rows = screen.heading.participants.len() as u16;
    let room =
        Size::new(area.width.saturating_sub(LEAST_PANEL_WIDTH), area.height.saturating_sub(player_rows));
    let overlay = overlay_of(screen);
    let layout = BoardLayout::fit(board, &overlay, screen.text_style, room);
    let size = layout.size();
    let has_room_for_players = size.height <= room.height;

    let top = if has_room_for_players { area.y + 1 } else { area.y };
    let offset = Offset::new(area.x.into(), top.into());
    let drawn = board::draw(&layout);
    for at in drawn.area.positions() {
        if area.contains(at + offset) {
            out[at + offset] = drawn[at].clone();
        }
    }
    for (spot, hotspot) in board_hotspots(screen, board, &layout) {
        hotspots.add((spot + offset).intersection(area), hotspot);
    }
    if !has_room_for_players {
        return size;
    }
    draw_players(screen, board, size, area, out, hotspots);
    Size::new(size.width, size.height + player_rows)
}

/// Returns the board's hotspots with their areas in its layout. Where two overlap, the first one counts.
fn board_hotspots(screen: &Screen, board: &Board, layout: &BoardLayout) -> Vec<(Rect, Hotspot)> {
    let mut squares = Vec::new();
    for (index, placed) in layout.cells().into_iter().enumerate() {
        squares.push((placed.area, Hotspot::Square(board.square_of(index))));
    }
    if board.surface != Surface::Tiles {
        return squares;
    }
    let mut edges = Vec::new();
    for shown in Edge::ALL {
        let meant = if screen.is_flipped { shown.opposite() } else { shown };
        if let Some(tag) = board::tag_area(layout, shown) {
            edges.insert(0, (tag, Hotspot::Edge(meant)));
        }
        edges.push((board::strip(layout, shown), Hotspot::Edge(meant)));
    }
    // While the new tile is being placed, the whole of each square takes it.
    let is_placing_tile = matches!(screen.half_move, Some(HalfMove::Slid(_)));
    if is_placing_tile { [squares, edges].concat() } else { [edges, squares].concat() }
}

/// Draws a player's bar above the board, and any second one below it.
fn draw_players(
    screen: &Screen,
    board: &Board,
    board_size: Size,
    area: Rect,
    out: &mut Buffer,
    hotspots: &mut Hotspots,
) {
    let mut from_top: Vec<_> = screen.heading.participants.iter().collect();
    // The first player sits below, unless the board is turned.
    if !screen.is_flipped {
        from_top.reverse();
    }
    let rows = [area.y, area.y + 1 + board_size.height];
    for (player, y) in from_top.into_iter().zip(rows) {
        let bar = Rect::new(area.x + board::MARGIN, y, board_size.width - board::MARGIN, 1);
        player_bar::draw(screen, board, player, bar.intersection(area), out, hotspots);
    }
}
