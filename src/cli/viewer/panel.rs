//! The sharing of the room beside the board between its panes.
//!
//! The values stand at the top, then the moves with the remarks at their foot, the book and the graph. Only a notice
//! moves the panes. The remarks come and go with each step, and so take their rows from the foot of the moves alone.

use ratatui::layout::Rect;

use super::screen::{Notice, Screen};
use super::{book_pane, chart, values_pane};
use crate::text::printable;

/// From this width of the panel, the book, the tags and the remarks stand beside the moves.
const WIDE_PANEL_WIDTH: u16 = 88;

/// The most rows of a graph that stands under the board.
const MOST_GRAPH_HEIGHT: u16 = 14;

/// The other panes leave a third of the panel, and at least so many rows, for the moves and the remarks together.
const LEAST_ROWS_FOR_MOVES_AND_REMARKS: u16 = 8;

/// The other panes leave so many rows for the moves above a notice. The notice itself may take all but one of them.
const LEAST_ROWS_ABOVE_NOTICE: u16 = 3;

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
    ///
    /// `remarks_height` is the number of rows that the remarks would need to be shown whole.
    pub fn arrange(screen: &Screen, free: FreeRoom, remarks_height: u16) -> Panes {
        let mut rest = free.panel;
        let notice_height = notice_height(screen, free.remarks_width(), remarks_height);
        let usually_kept = LEAST_ROWS_FOR_MOVES_AND_REMARKS.max(rest.height / 3);
        let kept = usually_kept.max(notice_height.saturating_add(LEAST_ROWS_ABOVE_NOTICE));
        let mut spare = SpareRows(rest.height.saturating_sub(kept));
        let wanted_by_book = book_pane::height(screen, free.panel.height);
        // The values leave the book up to half of the spare rows.
        let left_for_book = wanted_by_book.min(spare.0 / 2);
        let wanted_by_values = values_pane::height_in(screen, free.panel.height);
        let values = take_top(&mut rest, spare.take_up_to(wanted_by_values.min(spare.0 - left_for_book)));
        let book_height = spare.take_up_to(wanted_by_book);
        let rule_height = u16::from(!values.is_empty());
        let graph = if free.under_board.height >= chart::LEAST_HEIGHT {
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
        let most_remark_rows = (rest.height / 2).max(notice_height).min(rest.height.saturating_sub(1));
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

/// Counts the rows of the remarks that must be in sight, with their rule.
fn notice_height(screen: &Screen, width: u16, remarks_height: u16) -> u16 {
    match &screen.notice {
        None => 0,
        Some(Notice::Plain(text)) => {
            let text_width = usize::from(width.max(2)) - 1;
            let lines: usize =
                text.lines().map(|line| textwrap::wrap(&printable(line), text_width).len()).sum();
            u16::try_from(lines + 1).unwrap_or(u16::MAX).min(remarks_height)
        }
        // The legal moves belong to a fault, and they close the remarks.
        Some(Notice::Fault { .. }) => remarks_height,
    }
}

/// Returns the rows of a graph in the panel: an even number near a quarter of it, or none if too few are spare.
fn graph_height(panel_height: u16, SpareRows(spare): SpareRows) -> u16 {
    if spare < chart::LEAST_HEIGHT {
        return 0;
    }
    let rows = (panel_height / 4).clamp(chart::LEAST_HEIGHT, spare);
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
