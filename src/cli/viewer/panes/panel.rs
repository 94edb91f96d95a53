//! The sharing of the room beside the board between its panes.
//!
//! The values stand at the top, then the moves with the remarks at their foot, the book and the graph. The graph stands
//! under the board if there is room. The remarks come and go with each step, and so take their rows from the foot of
//! the moves alone, unless they hold a notice or a mistake.

use ratatui::layout::Rect;

use super::remarks::Remarks;
use super::{book_pane, chart, values_pane};
use crate::cli::viewer::screen::Screen;

/// From this width of the panel, the book, the tags and the remarks stand beside the moves.
const WIDE_PANEL_WIDTH: u16 = 88;

/// The most rows of a graph that stands under the board.
const MOST_GRAPH_HEIGHT: u16 = 14;

/// The fewest rows of a graph in the panel.
const LEAST_GRAPH_HEIGHT_IN_PANEL: u16 = 6;

/// The other panes leave a third of the panel, and at least so many rows, for the moves and the remarks together.
const LEAST_ROWS_FOR_MOVES_AND_REMARKS: u16 = 8;

/// The other panes leave so many rows for the moves above pressing remarks, which may take all but one of them.
const LEAST_ROWS_ABOVE_PRESSING_REMARKS: u16 = 4;

/// Remarks of up to so many rows, with their rule, never make the moves scroll.
const USUAL_REMARKS_HEIGHT: u16 = 3;

/// A pane that cannot have its rule and one line is left out.
const LEAST_PANE_HEIGHT: u16 = 2;

/// The room that the board, the heading and the footer leave.
#[derive(Clone, Copy)]
pub struct FreeRoom {
    /// The room beside the board, under the heading.
    pub panel: Rect,
    pub under_board: Rect,
}

impl FreeRoom {
    fn is_wide(self) -> bool {
        self.panel.width >= WIDE_PANEL_WIDTH
    }

    /// Counts the columns of the remarks. In a wide panel, the moves take three fifths and the remarks the rest.
    pub fn remarks_width(self) -> u16 {
        let width = self.panel.width;
        if self.is_wide() { width / 5 * 2 } else { width }
    }
}

/// The areas of the panes. That of a pane which is not shown is empty.
pub struct Panes {
    pub values: Rect,
    /// The row of the line that parts the moves from the values.
    pub moves_rule: Rect,
    pub moves: Rect,
    /// The rows that the moves have on most steps, whatever the remarks take on this one.
    pub usual_move_rows: u16,
    pub remarks: Rect,
    pub book: Rect,
    pub graph: Rect,
    /// Only a wide panel shows the tags.
    pub tags: Rect,
}

impl Panes {
    /// Shares out the room. If it is short, the graph gives way first, and then the book and the values shrink alike.
    pub fn arrange(screen: &Screen, free: FreeRoom, remarks: &Remarks) -> Panes {
        let mut rest = free.panel;
        let remarks_height = remarks.height();
        let pressing_height = remarks.pressing_height();
        let usually_kept = LEAST_ROWS_FOR_MOVES_AND_REMARKS.max(rest.height / 3);
        let kept = usually_kept.max(pressing_height.saturating_add(LEAST_ROWS_ABOVE_PRESSING_REMARKS));
        let mut spare = SpareRows(rest.height.saturating_sub(kept));
        let wanted_by_book = book_pane::height(screen, free.panel.height);
        // The values leave the book up to half of the spare rows.
        let left_for_book = wanted_by_book.min(spare.0 / 2);
        let wanted_by_values = values_pane::height(screen, free.panel.as_size());
        let values = take_top(&mut rest, spare.take_up_to(wanted_by_values.min(spare.0 - left_for_book)));
        let book_height = spare.take_up_to(wanted_by_book);
        let rule_height = u16::from(!values.is_empty());
        let has_room_in_panel = spare.0 >= LEAST_GRAPH_HEIGHT_IN_PANEL;
        let graph = if free.under_board.height >= chart::LEAST_HEIGHT_WITH_AXIS || !has_room_in_panel {
            Rect { height: free.under_board.height.min(MOST_GRAPH_HEIGHT), ..free.under_board }
        } else {
            take_foot(&mut rest, graph_height(free.panel.height, spare))
        };

        if free.is_wide() {
            let width = free.remarks_width();
            let mut side = Rect { x: rest.right() - width, width, ..rest };
            let mut moves = Rect { width: rest.width - width - 1, ..rest };
            let moves_rule = take_top(&mut moves, rule_height);
            let book = take_top(&mut side, book_height);
            let remarks = take_foot(&mut side, remarks_height);
            return Panes {
                values,
                moves_rule,
                moves,
                usual_move_rows: moves.height,
                remarks,
                book,
                graph,
                tags: side,
            };
        }
        let book = take_foot(&mut rest, book_height);
        let moves_rule = take_top(&mut rest, rule_height);
        let usual_move_rows = rest.height - USUAL_REMARKS_HEIGHT.min(rest.height / 2);
        let most_remark_rows = (rest.height / 2).max(pressing_height).min(rest.height.saturating_sub(1));
        let remarks = take_foot(&mut rest, remarks_height.min(most_remark_rows));
        Panes {
            values,
            moves_rule,
            moves: rest,
            usual_move_rows,
            remarks,
            book,
            graph,
            tags: Rect::default(),
        }
    }
}

/// The rows of the panel that are not given out yet.
struct SpareRows(u16);

impl SpareRows {
    fn take_up_to(&mut self, wanted: u16) -> u16 {
        let taken = wanted.min(self.0);
        if taken < LEAST_PANE_HEIGHT {
            return 0;
        }
        self.0 -= taken;
        taken
    }
}

/// Returns the rows of a graph in the panel: an even number near a quarter of it.
fn graph_height(panel_height: u16, SpareRows(spare): SpareRows) -> u16 {
    let rows = (panel_height / 4).max(LEAST_GRAPH_HEIGHT_IN_PANEL).min(spare);
    rows - rows % 2
}

/// Takes up to so many rows off the top of an area, and returns them.
fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    area.y += top.height;
    area.height -= top.height;
    top
}

/// Takes up to so many rows off the foot of an area, and returns them.
fn take_foot(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
