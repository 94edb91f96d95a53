//! The rows of the main line: its moves in pairs, and the notes under them.

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::variation_moves::Joint;
use super::{COMMENT_MARGIN, RowPart, ScoreSheet};
use crate::cli::viewer::theme::{BLUE, safe};
use crate::games::{Spelling, players};
use crate::render::WordedMove;
use crate::tree::NodeId;

/// The columns of the arrow that points out a mistake, if its figures leave room.
const ARROW_WIDTH: usize = 2;

/// One of the two moves of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    First,
    Second,
}

impl ScoreSheet<'_> {
    /// Adds the main line from a ply on, until so many rows follow the current move.
    pub(super) fn add_main_line(&mut self, first_ply: usize, rows_after: usize) {
        for &node in &self.screen.tree.main_line()[first_ply..] {
            if node == NodeId::START {
                self.add_start();
            } else {
                self.add_move(node);
            }
            // The move after the current one is always listed, since it may be a mistake that is looked at.
            let last_wanted = self.mistake_row.or(self.current_row).filter(|_| node != self.screen.node);
            if last_wanted.is_some_and(|row| self.rows.len() > row + rows_after) {
                return;
            }
        }
    }

    fn add_start(&mut self) {
        if self.screen.node == NodeId::START {
            self.current_row = Some(0);
        }
        if self.ply_out_of_book == Some(0) {
            self.add_book_note(NodeId::START, "the start is not in the book");
        }
        self.add_comment(NodeId::START);
    }

    /// Adds a move of the main line, with any pass before it, and its comment and variations after it.
    fn add_move(&mut self, node: NodeId) {
        let tree = self.screen.tree;
        let worded = WordedMove::of(tree, node);
        let half = self.half_of(&worded);
        if worded.follows_pass {
            let other_half = if half == Half::First { Half::Second } else { Half::First };
            let pass = RowPart::unlinked(self.padded(" pass").dim().italic());
            self.fill_half(other_half, None, vec![pass]);
        }
        let number = worded.numbering.number(worded.ply);
        self.fill_half(half, Some(number), self.move_parts(node, &worded));
        self.note_row_of(node);
        if self.ply_out_of_book == Some(worded.ply)
            && let Some(played) = tree.played(node)
        {
            let name = tree.position(tree.previous(node)).move_string(played, Spelling::HUMAN);
            self.add_book_note(node, &format!("{} leaves the book", worded.with_number(&name)));
        }
        self.add_comment(node);
        for variation in tree.variations(node) {
            self.add_variation(variation.first);
        }
    }

    /// Returns the half that a move stands in: its side's, or in a game for one each in turn.
    fn half_of(&self, worded: &WordedMove) -> Half {
        let is_first = match players(self.screen.tree.game()).sides() {
            Some([first_side, _]) => worded.side == Some(first_side),
            None => worded.ply % 2 == 1,
        };
        if is_first { Half::First } else { Half::Second }
    }

    /// Puts `parts` in one half of the last row, or of a new row if that one has no room.
    fn fill_half(&mut self, half: Half, number: Option<u64>, parts: Vec<RowPart>) {
        // A move that has a row to itself stands where a first move does, and a shared number stands once.
        let is_repeated = !self.has_pairs && self.has_shared_numbers && half == Half::Second;
        let number = number.filter(|_| !is_repeated);
        let half = if self.has_pairs { half } else { Half::First };
        if half == Half::First {
            self.rows.push(vec![self.number_part(number)]);
        } else if !self.awaits_second_half {
            let row_number = if self.has_shared_numbers { number } else { None };
            let no_first_move = RowPart::unlinked(self.padded(" ...").dim());
            self.rows.push(vec![self.number_part(row_number), no_first_move]);
        }
        if half == Half::Second && !self.has_shared_numbers {
            self.append(self.number_part(number));
        }
        for part in parts {
            self.append(part);
        }
        self.awaits_second_half = half == Half::First;
    }

    fn number_part(&self, number: Option<u64>) -> RowPart {
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        RowPart::unlinked(format!("{text:>width$}", width = self.number_width).dim())
    }

    /// Pads text to the width of a move's column.
    fn padded(&self, text: &str) -> String {
        format!("{text:width$}", width = self.move_width)
    }

    /// Returns a move with its judgement, and its figures if they fit. Together they fill the move's column.
    fn move_parts(&self, node: NodeId, worded: &WordedMove) -> Vec<RowPart> {
        let marked = self.marked_move(node, worded);
        let mut text = self.screen.text_style.cut(&marked.content, self.move_width.saturating_sub(1));
        let room = self.move_width.saturating_sub(1 + text.width());
        let mut figures = safe(&self.figures(node));
        if figures.width() >= room {
            figures = Span::default();
        }
        let mut gap = room - figures.width();
        if self.is_pointed_out(node) && gap > ARROW_WIDTH {
            text.content += self.screen.text_style.sign(" ◀", " <");
            gap -= ARROW_WIDTH;
        }
        let padding = " ".repeat(gap);
        vec![
            self.link(node, self.pointer(node).to_owned(), Style::new()),
            self.link(node, text.to_string(), marked.style),
            self.link(node, format!("{padding}{figures}"), Style::new().dim()),
        ]
    }

    fn add_book_note(&mut self, node: NodeId, words: &str) {
        let text_style = self.screen.text_style;
        let note = format!("  {} {words}", text_style.sign("◆", "*"));
        let span = text_style.cut(&note, self.width).style(text_style.ink(BLUE));
        self.start_row(RowPart { span, node: Some(node) });
    }

    /// Adds the first line of a node's comment. The remarks show the whole of the current move's.
    fn add_comment(&mut self, node: NodeId) {
        let room = self.width.saturating_sub(COMMENT_MARGIN);
        let opening = self.opening_words(self.screen.tree.notes(node), room);
        if !opening.is_empty() {
            self.start_row(self.bar(0, Joint::Follows));
            self.append(RowPart { span: format!(" {opening}").dim().italic(), node: Some(node) });
        }
    }
}
