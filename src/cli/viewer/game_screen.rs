//! The screen that shows one record: the board between its players, and beside it the moves, remarks and graph.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board_marks::marked_board;
use super::hotspots::Hotspots;
use super::screen::Screen;
use super::theme::{put, safe};
use super::{board_pane, chart, move_list, remarks};
use crate::render::{BoardView, ShownTag, WordedMove};

/// From this width of the panel, the remarks and the tags stand beside the moves.
const WIDE_PANEL_WIDTH: u16 = 88;

/// A panel needs so many rows to hold the graph too.
const LEAST_HEIGHT_WITH_GRAPH: u16 = 14;

/// The most rows of a graph that stands under the board.
const MOST_GRAPH_HEIGHT: u16 = 14;

/// The rows that are kept above the remarks, however long those are.
const LEAST_ROWS_ABOVE_REMARKS: u16 = 3;

/// The opening's name is wrapped to no fewer columns than this.
const LEAST_OPENING_WIDTH: u16 = 20;

/// The most lines that the opening's name gets.
const MOST_OPENING_LINES: usize = 2;

/// The tags' values are lined up after the longest name, but no further in than this.
const MOST_TAG_NAME_WIDTH: usize = 18;

pub fn draw_game(frame: &mut Frame, screen: &Screen) -> Hotspots {
    let mut hotspots = Hotspots::default();
    let view = marked_board(screen);
    let free = draw_frame(frame, screen, &view, &mut hotspots);
    let remark_lines = remarks::lines(screen, &view, remarks_width(free.panel));
    let panes = Panes::arrange(screen, &free, remarks::height(&remark_lines));

    let out = frame.buffer_mut();
    chart::draw(screen, panes.graph, out, &mut hotspots);
    if let Some(area) = panes.tags {
        draw_tags(&screen.heading.tags, area, out);
    }
    move_list::draw(screen, panes.moves, out, &mut hotspots);
    remarks::draw(screen, remark_lines, panes.remarks, out, &mut hotspots);
    hotspots
}

/// The room that the board, the heading and the footer leave.
pub struct FreeRoom {
    /// The room beside the board, under the heading.
    pub panel: Rect,
    under_board: Rect,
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
    let panel = draw_heading(screen, view, right, out);
    FreeRoom { panel, under_board }
}

/// Draws the record's heading and the state of the game, and returns the rest of `area`.
fn draw_heading(screen: &Screen, view: &BoardView, area: Rect, out: &mut Buffer) -> Rect {
    let mut lines = heading_lines(screen, area.width);
    lines.truncate(usize::from(area.height / 4));
    let heights = [Constraint::Length(lines.len() as u16), Constraint::Length(2), Constraint::Fill(1)];
    let [top, status, rest] = Layout::vertical(heights).areas(area);
    for (row, line) in lines.into_iter().enumerate() {
        put(line, top, row, out);
    }
    screen.rule(&place_in_game(screen), "", status, out);
    put(Line::from(vec![Span::raw(" "), safe(&view.state).bold()]), status, 1, out);
    rest
}

/// Returns the title, the opening, and a line of details. The title is the occasion, or else the game's name.
fn heading_lines(screen: &Screen, width: u16) -> Vec<Span<'static>> {
    let Screen { heading, text_style, .. } = screen;
    let game = screen.tree.game().title();
    let has_occasion = !heading.occasion.is_empty();
    let title = if has_occasion { &heading.occasion } else { game };
    let mut lines = vec![text_style.cut(title, width.into()).bold()];
    if let Some(opening) = heading.opening {
        let wrapped = textwrap::wrap(opening, usize::from(width.max(LEAST_OPENING_WIDTH)));
        for line in wrapped.iter().take(MOST_OPENING_LINES) {
            lines.push(safe(line));
        }
    }
    let details = text_style.joined(&[&heading.result, if has_occasion { game } else { "" }, screen.place]);
    lines.push(text_style.cut(&details, width.into()).dim());
    lines
}

/// Says where the current move is, as in "move 7 of 60" or "Black's move 4 (ply 8 of 40)".
fn place_in_game(screen: &Screen) -> String {
    let tree = screen.tree;
    let worded = WordedMove::of(tree, screen.node);
    let ply = worded.ply;
    let plies = tree.ply(tree.end());
    let name = worded.numbering.name(ply);
    if tree.replaces(screen.node).is_some() {
        format!("{name}, in a variation")
    } else if worded.numbered().is_some() {
        format!("{name} (ply {ply} of {plies})")
    } else {
        format!("move {ply} of {plies}")
    }
}

fn draw_tags(tags: &[ShownTag], area: Rect, out: &mut Buffer) {
    let longest_name = tags.iter().map(|tag| tag.name.len()).max().unwrap_or(0);
    let width = longest_name.min(MOST_TAG_NAME_WIDTH);
    for (row, ShownTag { name, value }) in tags.iter().enumerate() {
        let name = safe(&format!(" {name:width$}  ")).dim();
        put(Line::from(vec![name, safe(value)]), area, row, out);
    }
}

fn is_wide(panel: Rect) -> bool {
    panel.width >= WIDE_PANEL_WIDTH
}

/// Counts the columns of the remarks. In a wide panel, the moves take three fifths and the remarks the rest.
fn remarks_width(panel: Rect) -> u16 {
    if is_wide(panel) { panel.width - panel.width * 3 / 5 } else { panel.width }
}

/// The areas of the panes that share the free room.
struct Panes {
    graph: Rect,
    moves: Rect,
    remarks: Rect,
    /// Only a wide panel shows the tags.
    tags: Option<Rect>,
}

impl Panes {
    /// `remarks_height` is the number of rows that the remarks would need to be shown whole.
    fn arrange(screen: &Screen, free: &FreeRoom, remarks_height: u16) -> Panes {
        let FreeRoom { panel, under_board } = *free;
        let is_wide = is_wide(panel);
        // In a small window, a long notice takes the graph's place.
        let has_long_notice = screen.notice.is_some() && remarks_height > panel.height / 3;
        let is_crowded = panel.height < LEAST_HEIGHT_WITH_GRAPH || (has_long_notice && !is_wide);
        let is_graph_under_board = under_board.height >= chart::LEAST_HEIGHT;

        let graph_rows_in_panel = if is_graph_under_board || is_crowded {
            0
        } else {
            let quarter = (panel.height / 4).max(chart::LEAST_HEIGHT);
            quarter - quarter % 2
        };
        let [upper, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(graph_rows_in_panel)]).areas(panel);
        let graph = if is_graph_under_board {
            Rect { height: under_board.height.min(MOST_GRAPH_HEIGHT), ..under_board }
        } else {
            foot
        };

        let most_remark_rows = if is_wide || is_crowded {
            upper.height.saturating_sub(LEAST_ROWS_ABOVE_REMARKS)
        } else {
            upper.height / 2
        };
        let remarks_at_foot =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(remarks_height.min(most_remark_rows))]);
        if is_wide {
            let [moves, side] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(remarks_width(panel))])
                    .areas(upper);
            let [tags, remarks] = remarks_at_foot.areas(side);
            Panes { graph, moves, remarks, tags: Some(tags) }
        } else {
            let [moves, remarks] = remarks_at_foot.areas(upper);
            Panes { graph, moves, remarks, tags: None }
        }
    }
}
