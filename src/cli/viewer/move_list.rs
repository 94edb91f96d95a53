//! The moves in pairs, with their variations and the opening words of their comments in place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::hotspots::{Hotspot, Hotspots};
use super::judged_moves::judgement_on;
use super::screen::Screen;
use super::theme::{BLUE, safe};
use super::variation_moves::{Joint, VariationMove, VariationMoves};
use crate::facts::prose;
use crate::games::{Spelling, players, with_game};
use crate::model::{Numbering, Side};
use crate::render::WordedMove;
use crate::render::series::{clock_text, eval_text};
use crate::text::counted;
use crate::tree::{NodeId, Note};

/// The widest that a move's column becomes.
const MOST_MOVE_WIDTH: usize = 26;

/// A move's column needs this width to show both an evaluation and a clock.
const WIDTH_FOR_BOTH_FIGURES: usize = 22;

/// The columns of the bar that stands to the left of a comment or a variation.
const BAR_WIDTH: usize = 3;

/// The columns that a comment's line leaves for its bar, a blank, and the dots that say that there is more.
const COMMENT_MARGIN: usize = BAR_WIDTH + 4;

/// The most columns of a comment inside a variation.
const MOST_INNER_COMMENT_WIDTH: usize = 40;

/// A mistake is shown with so many rows after it, if there is room. They hold its comment and the better line.
const ROWS_AFTER_MISTAKE: usize = 2;

/// Draws the list. It is scrolled as if it had `usual_rows`, so that it stays put while the area's foot comes and goes.
pub fn draw(screen: &Screen, area: Rect, usual_rows: u16, out: &mut Buffer, hotspots: &mut Hotspots) {
    if area.is_empty() {
        return;
    }
    let height = usize::from(area.height);
    let usual_rows = usize::from(usual_rows);
    let sheet = ScoreSheet::around_current_move(screen, area.width.into(), height.max(usual_rows));
    let first_row = sheet.first_row_in_sight(height, usual_rows);
    for (parts, row) in sheet.rows[first_row..].iter().zip(area.rows()) {
        draw_row(parts, row, out, hotspots);
    }
}

/// Returns the ply with which the main line left the book, if there is a book of its game and it did.
fn ply_out_of_book(screen: &Screen) -> Option<usize> {
    let game = screen.tree.game();
    let book = screen.book.filter(|book| book.games.has(game))?;
    let departure = with_game!(game, G => book.departure(&screen.tree.line::<G>()))?;
    departure.ply()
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
    ply_out_of_book: Option<usize>,
    /// The row of the current move, once that is listed.
    current_row: Option<usize>,
    /// The row of the mistake that is pointed out, once that is listed.
    mistake_row: Option<usize>,
}

impl<'a> ScoreSheet<'a> {
    /// Lists only the moves that could come into sight, so that a long game costs no more than a short one.
    fn around_current_move(screen: &'a Screen, width: usize, height: usize) -> ScoreSheet<'a> {
        let ply_out_of_book = ply_out_of_book(screen);
        // A few moves may fill the rows above the current one, if they have long variations.
        let mut plies_before = 2;
        loop {
            let first_ply = screen.main_ply().saturating_sub(plies_before);
            let mut sheet = ScoreSheet::empty(screen, width, ply_out_of_book);
            sheet.add_main_line(first_ply, height);
            if first_ply == 0 || sheet.current_row.is_none_or(|row| row >= height) {
                return sheet;
            }
            plies_before *= 4;
        }
    }

    fn empty(screen: &'a Screen, width: usize, ply_out_of_book: Option<usize>) -> ScoreSheet<'a> {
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
            ply_out_of_book,
            current_row: None,
            mistake_row: None,
        }
    }

    /// Returns the row that a list of this height begins with.
    fn first_row_in_sight(&self, height: usize, usual_rows: usize) -> usize {
        let current_row = self.current_row.unwrap_or(0);
        let end = self.rows.len();
        // The current move is kept in the middle, until the last row comes into sight.
        let centred = current_row.saturating_sub(usual_rows / 2).min(end.saturating_sub(usual_rows));
        let wanted_end = match self.mistake_row {
            Some(row) => end.min(row + 1 + ROWS_AFTER_MISTAKE),
            None => current_row + 1,
        };
        centred.max(wanted_end.saturating_sub(height)).min(current_row)
    }

    /// Adds the main line from a ply on, until so many rows follow the current move.
    fn add_main_line(&mut self, first_ply: usize, rows_after: usize) {
        for &node in &self.screen.tree.main_line()[first_ply..] {
            if node == NodeId::START {
                self.add_start();
            } else {
                self.add_move(node);
            }
            if self.current_row.is_some_and(|row| self.rows.len() > row + rows_after) {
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

    /// Notes that a node's move has just been put in the last row.
    fn note_row_of(&mut self, node: NodeId) {
        let row = self.rows.len().checked_sub(1);
        if node == self.screen.node {
            self.current_row = row;
        } else if self.is_pointed_out(node) {
            self.mistake_row = row;
        }
    }

    fn is_pointed_out(&self, node: NodeId) -> bool {
        self.screen.mistake.is_some_and(|mistake| mistake.node == node)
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
            self.add_book_note(node, &format!("{} leaves the book", with_number(&worded, &name)));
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

    /// Returns the sign before a move, which points at the current one if colour does not.
    fn pointer(&self, node: NodeId) -> &'static str {
        if node == self.screen.node && !self.screen.text_style.is_pictorial() { ">" } else { " " }
    }

    /// Returns a move with its marks, in the colour of its judgement. An arrow points out a mistake.
    fn marked_move(&self, node: NodeId, worded: &WordedMove) -> Span<'static> {
        let text_style = self.screen.text_style;
        let mut text = match self.screen.finding(node).and_then(|finding| finding.judgement) {
            Some(judgement) => worded.text_with_mark(judgement.mark()),
            None => worded.text.clone(),
        };
        let mut style = match judgement_on(self.screen, node) {
            Some(judgement) => text_style.of_judgement(judgement).bold(),
            None => Style::new(),
        };
        if self.is_pointed_out(node) {
            text += text_style.sign(" ◀", " <");
            style = style.bold().underlined();
        }
        Span::styled(text, style)
    }

    /// Returns a move with its judgement, and its figures if they fit. Together they fill the move's column.
    fn move_parts(&self, node: NodeId, worded: &WordedMove) -> Vec<RowPart> {
        let marked = self.marked_move(node, worded);
        let text = self.screen.text_style.cut(&marked.content, self.move_width.saturating_sub(1));
        let room = self.move_width.saturating_sub(1 + text.width());
        let mut figures = safe(&self.figures(node));
        if figures.width() >= room {
            figures = Span::default();
        }
        let padding = " ".repeat(room - figures.width());
        vec![
            self.link(node, self.pointer(node).to_owned(), Style::new()),
            self.link(node, text.to_string(), marked.style),
            self.link(node, format!("{padding}{figures}"), Style::new().dim()),
        ]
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

    /// Returns as much of the comments among these notes as fits in `room`, and then dots if there is more.
    fn opening_words(&self, notes: &[Note], room: usize) -> String {
        /// No line is taken to have more characters than this to a column, since some have no width.
        const MOST_CHARACTERS_PER_COLUMN: usize = 4;
        let comment = prose(&Vec::from_iter(notes.iter().filter_map(Note::text)).join(" "));
        let opening: String = comment.trim().chars().take(MOST_CHARACTERS_PER_COLUMN * (room + 1)).collect();
        let opening = safe(&opening);
        let lines = textwrap::wrap(&opening.content, room.max(1));
        match lines.as_slice() {
            [] => String::new(),
            [whole] => whole.to_string(),
            [first, ..] => first.trim_end_matches('.').to_owned() + self.screen.text_style.sign("…", "..."),
        }
    }
}

/// A variation runs on like text, behind a bar. One inside it has rows of its own, behind one bar more.
impl ScoreSheet<'_> {
    fn add_variation(&mut self, first: NodeId) {
        let moves = VariationMoves::of(self.screen.tree, first, self.screen.node);
        self.add_left_out(moves.left_out_before);
        for listed in moves.listed {
            self.add_variation_move(listed);
        }
        self.add_left_out(moves.left_out_after);
    }

    fn add_left_out(&mut self, moves: usize) {
        if moves > 0 {
            self.start_row(self.bar(0, Joint::Follows));
            self.append(RowPart::unlinked(format!(" ({} not listed)", counted(moves as u64, "move")).dim()));
        }
    }

    fn add_variation_move(&mut self, listed: VariationMove) {
        let VariationMove { node, depth, joint } = listed;
        let tree = self.screen.tree;
        if joint != Joint::Follows {
            self.start_row(self.bar(depth, joint));
        }
        self.add_inner_comment(node, tree.introduction(node), depth);

        let worded = WordedMove::of(tree, node);
        let marked = self.marked_move(node, &worded);
        let opens_pair = self.has_shared_numbers && worded.side == Some(Side::White);
        let needs_number = joint != Joint::Follows || opens_pair;
        let text = if needs_number { with_number(&worded, &marked.content) } else { marked.to_string() };
        if worded.follows_pass {
            self.add_word(" ", RowPart::unlinked("pass".dim().italic()), depth);
        }
        self.add_word(self.pointer(node), self.link(node, text, marked.style), depth);
        self.note_row_of(node);

        let figures = self.figures(node);
        if !figures.trim().is_empty() {
            self.add_word(" ", RowPart { span: safe(figures.trim()).dim(), node: Some(node) }, depth);
        }
        self.add_inner_comment(node, tree.notes(node), depth);
    }

    fn add_inner_comment(&mut self, node: NodeId, notes: &[Note], depth: usize) {
        if notes.is_empty() {
            return;
        }
        let room = self.width.saturating_sub(COMMENT_MARGIN + self.indent(depth));
        for word in self.opening_words(notes, room.min(MOST_INNER_COMMENT_WIDTH)).split_whitespace() {
            self.add_word(" ", RowPart { span: word.to_owned().dim().italic(), node: Some(node) }, depth);
        }
    }

    /// Adds a word after a blank or a pointer. It goes on a new row if the last one has words and no room for it.
    fn add_word(&mut self, before: &'static str, word: RowPart, depth: usize) {
        let row = self.rows.last().map_or(&[][..], Vec::as_slice);
        let used: usize = row.iter().map(|part| part.span.width()).sum();
        let has_words = row.len() > 1;
        if has_words && used + before.len() + word.span.width() > self.width {
            self.start_row(self.bar(depth, Joint::Follows));
        }
        self.append(RowPart::unlinked(before.into()));
        self.append(word);
    }

    /// Counts the bars of the variations around one. They never take more than a third of a row.
    fn indent(&self, depth: usize) -> usize {
        depth.min(self.width / 3)
    }

    /// Returns the bars that open a row. The last has a branch where a variation begins.
    fn bar(&self, depth: usize, joint: Joint) -> RowPart {
        let text_style = self.screen.text_style;
        let line = text_style.sign("│", "|");
        let last = if joint == Joint::Opens { text_style.sign("├", "+") } else { line };
        RowPart::unlinked(format!("  {}{last}", line.repeat(self.indent(depth))).dim())
    }

    /// Begins a row that is not one of the main line's pairs.
    fn start_row(&mut self, first: RowPart) {
        self.rows.push(vec![first]);
        self.awaits_second_half = false;
    }
}

/// Puts a move's number before its text.
fn with_number(worded: &WordedMove, text: &str) -> String {
    worded.numbering.before(worded.ply, text).unwrap_or_else(|| format!("{}. {text}", worded.ply))
}
