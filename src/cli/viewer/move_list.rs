//! The moves in pairs, with their variations and the opening words of their comments in place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::screen::{Screen, Target, Targets};
use super::theme::safe;
use crate::facts::prose;
use crate::games::players;
use crate::model::{Numbering, Side};
use crate::render::Node;
use crate::render::series::{clock_text, eval_text};

/// The most moves of one variation that are listed. The keys still reach the rest.
const VARIATION_MOVES: usize = 2000;

/// The widest that a move's column becomes.
const WIDEST: usize = 26;

/// Some text, and the step that it stands for.
type Part = (Span<'static>, Option<usize>);

struct Lister<'a> {
    screen: &'a Screen<'a>,
    width: usize,
    rows: Vec<Vec<Part>>,
    /// Whether the last row has a first move, and room for the second.
    is_open: bool,
}

impl Lister<'_> {
    fn style_of(&self, step: usize, own: Style) -> Style {
        if step == self.screen.step { self.screen.text_style.current() } else { own }
    }

    /// Chess has a number for each row, and the other games one for each move.
    fn widths(&self, numbering: Numbering) -> (usize, usize) {
        let number = numbering.number(self.screen.tree.main_line().len()).to_string().len().max(2) + 1;
        let numbers = if numbering == Numbering::Plies { 2 * number } else { number };
        (number, (self.width.saturating_sub(numbers) / 2).min(WIDEST))
    }

    /// Puts `parts` in the first or the second column.
    fn place(&mut self, node: &Node, is_first: bool, number: Option<u64>, parts: Vec<Part>) {
        let (number_width, width) = self.widths(node.numbering);
        let label = |number: Option<u64>| {
            (
                format!("{:>number_width$}", number.map(|number| number.to_string()).unwrap_or_default())
                    .dim(),
                None,
            )
        };
        let is_paired = node.numbering != Numbering::Plies;
        if is_first || !self.is_open {
            self.rows.push(vec![label(number.filter(|_| is_first || is_paired))]);
        }
        let Some(row) = self.rows.last_mut() else { return };
        if !is_first && !self.is_open {
            row.push((format!("{:width$}", " ...").dim(), None));
        }
        row.extend((!is_first && !is_paired).then(|| label(number)));
        row.extend(parts);
        self.is_open = is_first;
    }

    fn add_move(&mut self, step: usize) {
        let (screen, node) = (self.screen, self.screen.tree.node(step));
        let is_first = players(screen.tree.game())
            .sides()
            .map_or(node.ply % 2 == 1, |[first, _]| node.side == Some(first));
        let (width, finding) = (self.widths(node.numbering).1, screen.finding(&node));
        if node.follows_pass {
            self.place(&node, !is_first, None, vec![(format!("{:width$}", " pass").dim().italic(), None)]);
        }
        let judgement = finding.and_then(|finding| finding.judgement);
        let mark =
            judgement.filter(|_| !node.text.ends_with(['!', '?'])).map_or("", |judgement| judgement.mark());
        let pointer = if step == screen.step && !screen.text_style.is_pictorial() { '>' } else { ' ' };
        let text = String::from_iter(format!("{pointer}{}{mark}", node.text).chars().take(width));
        let eval = finding.map(|finding| finding.value.clone()).or(node.readings.eval.map(eval_text));
        let figures = match (eval, node.readings.clock.map(clock_text)) {
            (Some(eval), Some(clock)) if width >= 22 => format!("{eval} {clock:>5} "),
            (eval, clock) => eval.or(clock).unwrap_or_default() + " ",
        };
        let room = width - text.len();
        let figures = format!("{:>room$}", if figures.len() < room { &figures } else { "" });
        let own =
            judgement.map(|judgement| screen.text_style.of_judgement(judgement).bold()).unwrap_or_default();
        let parts = [(text, own), (figures, Style::new().dim())]
            .map(|(text, own)| (Span::styled(text, self.style_of(step, own)), Some(step)));
        self.place(&node, is_first, Some(node.numbering.number(node.ply)), parts.into());
        self.add_comment(step, &node);
        for &first in &node.variations {
            let mut words = Vec::new();
            self.spell_variation(first, &mut words);
            self.add_paragraph(words);
        }
    }

    /// One line of it. The remarks show the current move's whole.
    fn add_comment(&mut self, step: usize, node: &Node) {
        let (comment, room) = (prose(&node.comment), self.width.saturating_sub(7));
        let opening = String::from_iter(comment.chars().take(room + 1));
        if let [first, rest @ ..] = &textwrap::wrap(&safe(&opening).content, room.max(1))[..]
            && !first.is_empty()
        {
            let more = if rest.is_empty() { "" } else { self.screen.text_style.sign("…", "...") };
            self.add_paragraph(vec![(format!("{first}{more}").dim().italic(), Some(step))]);
        }
    }

    fn spell_variation(&self, first: usize, words: &mut Vec<Part>) {
        let (mut next, mut needs_number) = (Some(first), true);
        while let Some(step) = next {
            if words.len() >= VARIATION_MOVES {
                return words.push(("...".dim(), None));
            }
            let node = self.screen.tree.node(step);
            let text = match node.numbered() {
                Some(numbered) if needs_number || node.side == Some(Side::White) => numbered,
                None if needs_number => format!("{}. {}", node.ply, node.text),
                _ => node.text.clone(),
            };
            words.push((Span::styled(text, self.style_of(step, Style::new())), Some(step)));
            for &inner in &node.variations {
                words.push(("(".dim(), None));
                self.spell_variation(inner, words);
                words.push((")".dim(), None));
            }
            (next, needs_number) = (node.next, !node.variations.is_empty());
        }
    }

    fn add_paragraph(&mut self, words: Vec<Part>) {
        let (bar, mut used) = (self.screen.text_style.sign("  │", "  |"), self.width);
        for word in words {
            if used + 1 + word.0.width() > self.width {
                self.rows.push(vec![(bar.dim(), None)]);
                used = 3;
            }
            used += 1 + word.0.width();
            self.rows
                .last_mut()
                .into_iter()
                .for_each(|row| row.extend([(Span::raw(" "), None), word.clone()]));
        }
        self.is_open = false;
    }
}

/// Only the moves near the current one are spelt, so a long game costs no more than a short one.
pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, targets: &mut Targets) {
    let (line, height, ply) = (screen.tree.main_line(), usize::from(area.height), screen.main_ply());
    let mut lister = Lister { screen, width: area.width.into(), rows: Vec::new(), is_open: false };
    let near = ply.saturating_sub(2 * height + 2)..line.len().min(ply + 2 * height + 2);
    if near.start == 0 {
        lister.add_comment(0, &screen.tree.node(0));
    }
    line[near].iter().filter(|&&step| step > 0).for_each(|&step| lister.add_move(step));
    let row_of = |step: usize| lister.rows.iter().position(|row| row.iter().any(|part| part.1 == Some(step)));
    let here = row_of(screen.step).or(row_of(line[ply])).unwrap_or(0);
    let first = here.saturating_sub(height / 2).min(lister.rows.len().saturating_sub(height));
    for (row, place) in lister.rows[first..].iter().zip(area.rows()) {
        let mut x = place.x;
        for (span, step) in row {
            let end = out.set_span(x, place.y, span, place.right() - x).0;
            targets.0.extend(step.map(|step| (Rect { x, width: end - x, ..place }, Target::Step(step))));
            x = end;
        }
    }
}
