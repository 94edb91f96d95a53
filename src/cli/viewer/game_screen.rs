//! The screen that shows one record: the board between its players, and beside it the panel.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board_marks::marked_board;
use super::hotspots::Hotspots;
use super::panel::{FreeRoom, Panes};
use super::screen::Screen;
use super::theme::{put, safe};
use super::{board_pane, book_pane, chart, heading_pane, move_list, remarks, values_pane};
use crate::render::{BoardView, ShownTag};

/// The tags' values are lined up after the longest name, but no further in than this.
const MOST_TAG_NAME_WIDTH: usize = 18;

pub fn draw_game(frame: &mut Frame, screen: &Screen) -> Hotspots {
    let mut hotspots = Hotspots::default();
    let view = marked_board(screen);
    let free = draw_frame(frame, screen, &view, &mut hotspots);
    let remark_lines = remarks::lines(screen, &view, free.remarks_width());
    let panes = Panes::arrange(screen, free, remarks::height(&remark_lines));

    let out = frame.buffer_mut();
    chart::draw(screen, panes.graph, out, &mut hotspots);
    draw_tags(screen, panes.tags, out);
    if !panes.values.is_empty() {
        values_pane::draw(screen, panes.values, out, &mut hotspots);
    }
    book_pane::draw(screen, panes.book, out, &mut hotspots);
    screen.rule("moves", "", panes.moves_rule, out);
    move_list::draw(screen, panes.moves, panes.usual_move_rows, out, &mut hotspots);
    remarks::draw(screen, remark_lines, panes.remarks, out, &mut hotspots);
    hotspots
}

/// Draws the footer, the board and the heading.
pub fn draw_frame(frame: &mut Frame, screen: &Screen, view: &BoardView, hotspots: &mut Hotspots) -> FreeRoom {
    let [body, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
    let out = frame.buffer_mut();
    screen.footer.draw(foot, out);
    let taken = board_pane::draw(screen, &view.board, body, out, hotspots);
    let [left, right] =
        Layout::horizontal([Constraint::Length(taken.width), Constraint::Fill(1)]).spacing(2).areas(body);
    let [_, under_board] =
        Layout::vertical([Constraint::Length(taken.height), Constraint::Fill(1)]).areas(left);
    let panel = heading_pane::draw(screen, view, right, out);
    FreeRoom { panel, under_board }
}

fn draw_tags(screen: &Screen, area: Rect, out: &mut Buffer) {
    let tags = &screen.heading.tags;
    if tags.is_empty() {
        return;
    }
    screen.rule("tags", "", area, out);
    let longest_name = tags.iter().map(|tag| safe(&tag.name).width()).max().unwrap_or(0);
    let name_width = longest_name.min(MOST_TAG_NAME_WIDTH);
    for (index, ShownTag { name, value }) in tags.iter().enumerate() {
        let name = safe(name);
        let gap = " ".repeat(name_width.saturating_sub(name.width()) + 2);
        let mut line = Line::from(vec![" ".into(), name.dim(), gap.into()]);
        line.push_span(screen.text_style.cut(value, usize::from(area.width).saturating_sub(line.width())));
        put(line, area, index + 1, out);
    }
}
