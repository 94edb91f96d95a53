//! The graph of the main line. It shows the analysis, or else the record's evaluations, or else the lead or the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};

use super::hotspots::{Hotspot, Hotspots};
use super::screen::Screen;
use super::theme::{BLUE, ORANGE, put};
use crate::render::series::{Scale, Series};
use crate::render::text::Charset;
use crate::tree::NodeId;

/// The columns for the scale's labels, with the blank after them.
const MARGIN: u16 = 7;
const LABEL_WIDTH: usize = MARGIN as usize - 1;

/// The fewest rows of a graph, with its title and its axis.
pub const LEAST_HEIGHT: u16 = 6;

/// The numbers on the axis are about this many columns apart, or more.
const COLUMNS_FOR_NUMBER: usize = 10;

/// The characters for a bar that fills none to eight eighths of its row, from the foot.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn draw(screen: &Screen, area: Rect, out: &mut Buffer, hotspots: &mut Hotspots) {
    if area.height < LEAST_HEIGHT || area.width < 2 * MARGIN {
        return;
    }
    // The plot lies between the title and the axis. Its height is even, so that zero can be in the middle.
    let plot = Rect::new(area.x + MARGIN, area.y + 1, area.width - MARGIN, (area.height - 2) / 2 * 2);
    let nodes = node_of_each_column(screen.tree.main_line(), plot.width.into());
    let Series { scale, heights } = series(screen, &nodes);
    let rows_above_zero = if scale.bottom.is_some() { plot.height / 2 } else { plot.height };
    let chart = Chart { screen, area, plot, rows_above_zero };

    chart.draw_scale(&scale, out);
    for (index, column) in plot.columns().enumerate() {
        let column_and_axis = Rect { height: plot.height + 1, ..column };
        hotspots.add(column_and_axis, Hotspot::Node(nodes[index]));
        if let Some(height) = heights[index] {
            chart.draw_bar(column.x, height, out);
        }
    }
    chart.draw_axis(out);
    chart.draw_judgements(out);
    chart.draw_cursor(out);
}

/// Returns the last move that falls in each column. A short game has several columns for each move.
fn node_of_each_column(main_line: &[NodeId], columns: usize) -> Vec<NodeId> {
    (1..=columns).map(|column| main_line[(column * main_line.len() - 1) / columns]).collect()
}

fn series(screen: &Screen, nodes: &[NodeId]) -> Series {
    let tree = screen.tree;
    if let Some(analysis) = screen.analysis {
        let heights = nodes.iter().map(|&node| screen.finding(node)?.height).collect();
        return Series { scale: analysis.scale.clone(), heights };
    }
    Series::of_evaluations(tree.game(), screen.facts, nodes)
        .unwrap_or_else(|| Series::of_measures(tree, nodes))
}

struct Chart<'a> {
    screen: &'a Screen<'a>,
    area: Rect,
    /// The part of the area that the bars stand in.
    plot: Rect,
    rows_above_zero: u16,
}

impl Chart<'_> {
    /// Returns the column in the middle of those that show the position after `ply` moves.
    fn column_of(&self, ply: usize) -> u16 {
        let positions = self.screen.tree.main_line().len();
        let column = (2 * ply + 1) * usize::from(self.plot.width) / (2 * positions);
        self.plot.x + (column as u16).min(self.plot.width - 1)
    }

    fn cursor_column(&self) -> u16 {
        self.column_of(self.screen.main_ply())
    }

    fn axis_row(&self) -> u16 {
        self.plot.bottom()
    }

    fn draw_scale(&self, scale: &Scale, out: &mut Buffer) {
        self.screen.rule(&scale.title, "", self.area, out);
        let mut label = |text: &str, row: u16| {
            put(format!("{text:>LABEL_WIDTH$.LABEL_WIDTH$}").dim(), self.area, row.into(), out);
        };
        label("0", self.rows_above_zero);
        label(&scale.top, 1);
        if let Some(bottom) = &scale.bottom {
            label(bottom, self.plot.height);
        }
    }

    /// Draws a bar of a height from -1 to 1, from zero outwards.
    fn draw_bar(&self, x: u16, height: f32, out: &mut Buffer) {
        let text_style = self.screen.text_style;
        let direction = if height < 0.0 { BarDirection::Down } else { BarDirection::Up };
        let ink = text_style.ink(if direction == BarDirection::Down { ORANGE } else { BLUE });
        let zero = self.plot.y + self.rows_above_zero;
        let mut eighths_left = (height.abs() * f32::from(8 * self.rows_above_zero)).ceil() as usize;
        for row in 0..self.rows_above_zero {
            if eighths_left == 0 {
                break;
            }
            let eighths = eighths_left.min(8);
            let y = if direction == BarDirection::Down { zero + row } else { zero - 1 - row };
            let BarSign { character, style } = BarSign::new(eighths, direction, text_style.charset);
            out[(x, y)].set_char(character).set_style(style.patch(ink));
            eighths_left -= eighths;
        }
    }

    /// Draws the axis with round move numbers on it. A number that the cursor would cover is left out.
    fn draw_axis(&self, out: &mut Buffer) {
        let tree = self.screen.tree;
        let columns = usize::from(self.plot.width);
        let dashes = self.screen.text_style.sign("─", "-").repeat(columns);
        let axis = format!("{:>LABEL_WIDTH$} {dashes}", "move");
        out.set_string(self.area.x, self.axis_row(), axis, Style::new().dim());

        let numbering = tree.start().numbering();
        let first = numbering.number(1) as usize;
        let last = numbering.number(tree.ply(tree.end())) as usize;
        let interval = number_interval(last.saturating_sub(first), columns);
        for number in (first.next_multiple_of(interval)..=last).step_by(interval) {
            let text = number.to_string();
            let width = text.len() as u16;
            let x = self.column_of(numbering.ply_of(number)).min(self.plot.right().saturating_sub(width));
            if !(x..x + width).contains(&self.cursor_column()) {
                out.set_string(x, self.axis_row(), text, Style::new());
            }
        }
    }

    /// Puts a question mark for each move that analysis has judged. It stands above the axis, clear of the numbers.
    fn draw_judgements(&self, out: &mut Buffer) {
        for (ply, &node) in self.screen.tree.main_line().iter().enumerate() {
            if let Some(judgement) = self.screen.finding(node).and_then(|finding| finding.judgement) {
                let style = self.screen.text_style.of_judgement(judgement).bold().not_dim();
                let cell = &mut out[(self.column_of(ply), self.axis_row() - 1)];
                cell.reset();
                cell.set_char('?').set_style(style);
            }
        }
    }

    /// Marks the current move with a line behind the bars, and an arrow on the axis.
    fn draw_cursor(&self, out: &mut Buffer) {
        let text_style = self.screen.text_style;
        let x = self.cursor_column();
        for y in self.plot.y..self.axis_row() {
            let cell = &mut out[(x, y)];
            if cell.symbol() == " " {
                cell.set_symbol(text_style.sign("│", "|")).set_style(Style::new().dim());
            }
        }
        out[(x, self.axis_row())].set_symbol(text_style.sign("▲", "^")).set_style(Style::new().not_dim());
    }
}

/// Returns the least of 1, 2, 5, 10, 20 and so on that leaves room between the numbers of an axis.
fn number_interval(span: usize, columns: usize) -> usize {
    for power in 0..7 {
        for digit in [1, 2, 5] {
            let interval = digit * 10usize.pow(power);
            if span / interval * COLUMNS_FOR_NUMBER < columns {
                return interval;
            }
        }
    }
    usize::MAX
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BarDirection {
    Up,
    Down,
}

/// One character of a bar.
struct BarSign {
    character: char,
    style: Style,
}

impl BarSign {
    /// Returns the sign for so many eighths of a row, which stand on its foot or hang from its top.
    fn new(eighths: usize, direction: BarDirection, charset: Charset) -> BarSign {
        let plain = |character| BarSign { character, style: Style::new() };
        match (charset, direction) {
            (Charset::Ascii, _) if eighths > 4 => plain('#'),
            (Charset::Ascii, BarDirection::Up) => plain('.'),
            (Charset::Ascii, BarDirection::Down) => plain('\''),
            // No block hangs from the top, so the rest of the row is drawn with its colours exchanged.
            (Charset::Unicode, BarDirection::Down) if eighths < 8 => {
                BarSign { character: BLOCKS[8 - eighths], style: Style::new().reversed() }
            }
            (Charset::Unicode, _) => plain(BLOCKS[eighths]),
        }
    }
}
