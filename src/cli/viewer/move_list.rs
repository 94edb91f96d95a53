//! The moves in pairs, with their variations and the opening words of their comments in place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::hotspots::{Hotspot, Hotspots};
use super::screen::Screen;
use super::theme::safe;
use crate::facts::prose;
use crate::games::players;
use crate::model::{Numbering, Side};
use crate::render::series::{clock_text, eval_text};
use crate::render::{WordedMove, joined_comments};
use crate::tree::NodeId;

/// The most words of one variation that are listed. The keys still reach the rest.
const MOST_VARIATION_WORDS: usize = 2000;

/// The widest that a move's column becomes.
const MOST_MOVE_WIDTH: usize = 26;

/// A move's column needs this width to show both an evaluation and a clock.
const WIDTH_FOR_BOTH_FIGURES: usize = 22;

/// The columns of the bar that stands to the left of a comment or a variation.
const BAR_WIDTH: usize = 3;

/// The columns that a comment's line leaves for its bar, a blank, and the dots that say that there is more.
const COMMENT_MARGIN: usize = BAR_WIDTH + 4;

pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    let height = usize::from(area.height);
    let sheet = ScoreSheet::around_current_move(screen, area.width.into(), height);
    let on_main_line = screen.tree.main_line()[screen.main_ply()];
    let current_row = sheet.row_of(screen.node).or(sheet.row_of(on_main_line)).unwrap_or(0);
    // The current move is kept in the middle, until the last row comes into sight.
    let first_row = current_row.saturating_sub(height / 2).min(sheet.rows.len().saturating_sub(height));
    for (parts, row) in sheet.rows[first_row..].iter().zip(area.rows()) {
        draw_row(parts, row, out, hotspots);
    }
}

fn draw_row(parts: &[RowPart], row: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    let mut x = row.x;
    for part in parts {
        let (end, _) = out.set_span(x, row.y, &part.span, row.right() - x);
        if let Some(node) = part.node {
            hotspots.add(Rect { x, width: end - x, ..row }, Hotspot::Node(node));
        }
        x = end;
    }
}

/// Some text in a row, and the node that a click on it leads to.
struct RowPart {
    span: Span<'static>,
    node: Option<NodeId>,
}

impl RowPart {
    fn unlinked(span: Span<'static>) -> RowPart {
        RowPart { span, node: None }
    }
}

/// One of the two moves of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    First,
    Second,
}

/// The rows of the list.
struct ScoreSheet<'a> {
    screen: &'a Screen<'a>,
    width: usize,
    /// Whether the two moves of a row share a number, as in chess. Otherwise each has its own.
    has_shared_numbers: bool,
    number_width: usize,
    move_width: usize,
    rows: Vec<Vec<RowPart>>,
    /// Whether the last row has a first move, and room for the second.
    awaits_second_half: bool,
}

impl<'a> ScoreSheet<'a> {
    /// Lists only the moves that could come into sight, so that a long game costs no more than a short one.
    fn around_current_move(screen: &'a Screen, width: usize, height: usize) -> ScoreSheet<'a> {
        let main_line = screen.tree.main_line();
        let reach = 2 * height + 2;
        let first_ply = screen.main_ply().saturating_sub(reach);
        let end_ply = main_line.len().min(screen.main_ply() + reach);
        let mut sheet = ScoreSheet::empty(screen, width);
        for &node in &main_line[first_ply..end_ply] {
            if node == NodeId::START {
                sheet.add_comment(node);
            } else {
                sheet.add_move(node);
            }
        }
        sheet
    }

    fn empty(screen: &'a Screen, width: usize) -> ScoreSheet<'a> {
        let numbering = screen.tree.start().numbering();
        let has_shared_numbers = numbering != Numbering::Plies;
        let next_number = numbering.number(screen.tree.main_line().len());
        let number_width = next_number.to_string().len().max(2) + 1;
        let width_of_numbers = if has_shared_numbers { number_width } else { 2 * number_width };
        let move_width = (width.saturating_sub(width_of_numbers) / 2).min(MOST_MOVE_WIDTH);
        ScoreSheet {
            screen,
            width,
            has_shared_numbers,
            number_width,
            move_width,
            rows: Vec::new(),
            awaits_second_half: false,
        }
    }

    fn row_of(&self, node: NodeId) -> Option<usize> {
        self.rows.iter().position(|row| row.iter().any(|part| part.node == Some(node)))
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
        self.add_comment(node);
        for variation in tree.variations(node) {
            let mut words = Vec::new();
            self.spell_variation(variation.first, &mut words);
            self.add_paragraph(words);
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

    fn append(&mut self, part: RowPart) {
        if let Some(row) = self.rows.last_mut() {
            row.push(part);
        }
    }

    fn number_part(&self, number: Option<u64>) -> RowPart {
        let text = number.map(|number| number.to_string()).unwrap_or_default();
        RowPart::unlinked(format!("{text:>width$}", width = self.number_width).dim())
    }

    /// Pads text to the width of a move's column.
    fn padded(&self, text: &str) -> String {
        format!("{text:width$}", width = self.move_width)
    }

    /// Returns text that leads to a node. It has `style`, unless the node is the current one.
    fn link(&self, node: NodeId, text: String, style: Style) -> RowPart {
        let style = if node == self.screen.node { self.screen.text_style.selected() } else { style };
        RowPart { span: Span::styled(text, style), node: Some(node) }
    }

    /// Returns a move with its judgement, and its figures if they fit. Together they fill the move's column.
    fn move_parts(&self, node: NodeId, worded: &WordedMove) -> Vec<RowPart> {
        let text_style = self.screen.text_style;
        let needs_pointer = node == self.screen.node && !text_style.is_pictorial();
        let mut text = worded.text.clone();
        let mut style = Style::new();
        if let Some(judgement) = self.screen.finding(node).and_then(|finding| finding.judgement) {
            style = text_style.of_judgement(judgement).bold();
            text = worded.text_with_mark(judgement.mark());
        }
        text.insert(0, if needs_pointer { '>' } else { ' ' });
        let text: String = text.chars().take(self.move_width).collect();

        let room = self.move_width - text.len();
        let figures = self.figures(node);
        let fitting = if figures.len() < room { figures.as_str() } else { "" };
        vec![self.link(node, text, style), self.link(node, format!("{fitting:>room$}"), Style::new().dim())]
    }

    /// Returns a move's evaluation and clock. A narrow column gets only the first of them that is known.
    fn figures(&self, node: NodeId) -> String {
        let facts = self.screen.facts.get(node);
        let eval = match self.screen.finding(node) {
            Some(finding) => Some(finding.value.clone()),
            None => facts.eval.map(eval_text),
        };
        match (eval, facts.clock.map(clock_text)) {
            (Some(eval), Some(clock)) if self.move_width >= WIDTH_FOR_BOTH_FIGURES => {
                format!("{eval} {clock:>5} ")
            }
            (eval, clock) => eval.or(clock).unwrap_or_default() + " ",
        }
    }

    /// Adds the first line of a node's comment. The remarks show the whole of the current move's.
    fn add_comment(&mut self, node: NodeId) {
        let comment = prose(&joined_comments(self.screen.tree, node));
        let room = self.width.saturating_sub(COMMENT_MARGIN);
        // One character more than fits is enough to tell whether there is a second line.
        let opening: String = comment.chars().take(room + 1).collect();
        let opening = safe(&opening);
        let lines = textwrap::wrap(&opening.content, room.max(1));
        if let Some(first_line) = lines.first()
            && !first_line.is_empty()
        {
            let more = if lines.len() > 1 { self.screen.text_style.sign("…", "...") } else { "" };
            let span = format!("{first_line}{more}").dim().italic();
            self.add_paragraph(vec![RowPart { span, node: Some(node) }]);
        }
    }

    /// Appends the moves of a variation to `words`, with the variations inside it in brackets.
    fn spell_variation(&self, first: NodeId, words: &mut Vec<RowPart>) {
        let tree = self.screen.tree;
        let mut next = Some(first);
        // A move has its number at the start of a variation, and after one inside it.
        let mut needs_number = true;
        while let Some(node) = next {
            if words.len() >= MOST_VARIATION_WORDS {
                words.push(RowPart::unlinked("...".dim()));
                return;
            }
            let worded = WordedMove::of(tree, node);
            let text = match worded.numbered() {
                Some(numbered) if needs_number || worded.side == Some(Side::White) => numbered,
                None if needs_number => format!("{}. {}", worded.ply, worded.text),
                _ => worded.text,
            };
            words.push(self.link(node, text, Style::new()));
            needs_number = false;
            for inner in tree.variations(node) {
                words.push(RowPart::unlinked("(".dim()));
                self.spell_variation(inner.first, words);
                words.push(RowPart::unlinked(")".dim()));
                needs_number = true;
            }
            next = tree.next(node);
        }
    }

    /// Adds words on rows of their own, behind a bar.
    fn add_paragraph(&mut self, words: Vec<RowPart>) {
        let bar = self.screen.text_style.sign("  │", "  |");
        // The last row counts as full, so the first word opens a new one.
        let mut used = self.width;
        for word in words {
            let width_with_blank = 1 + word.span.width();
            if used + width_with_blank > self.width {
                self.rows.push(vec![RowPart::unlinked(bar.dim())]);
                used = BAR_WIDTH;
            }
            used += width_with_blank;
            self.append(RowPart::unlinked(Span::raw(" ")));
            self.append(word);
        }
        self.awaits_second_half = false;
    }
}
