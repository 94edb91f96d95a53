//! The lead or the score over the main line, as bars.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::games::players;
use crate::render::GameTree;
use crate::render::text::Charset;

pub const HEIGHT: u16 = 5;
const ROWS: i64 = HEIGHT as i64 - 1;

/// A lead grows up from the middle for the first player and down for the second. A score grows from the foot.
pub fn lines(tree: &dyn GameTree, ply: usize, width: usize, charset: Charset) -> Vec<Line<'static>> {
    let (line, sides) = (tree.main_line(), players(tree.game()).sides());
    let columns = width.saturating_sub(2).clamp(1, line.len());
    // The last ply of each column.
    let ply_of = |column: usize| (column + 1) * line.len() / columns - 1;
    let values: Vec<i64> = (0..columns).map(|column| tree.node(line[ply_of(column)]).measure).collect();
    let above = if sides.is_some() { ROWS / 2 } else { ROWS };
    let peak = values.iter().map(|value| value.abs()).max().unwrap_or(0).max(4);
    let [full, lower, upper, axis, marker] = if charset == Charset::Unicode {
        ["█", "▄", "▀", "─", "▲"]
    } else {
        ["#", ".", "'", "-", "^"]
    };

    let mut lines: Vec<Line> = Vec::new();
    for row in 0..ROWS {
        let (sign, nearer, half) =
            if row < above { (1, above - 1 - row, lower) } else { (-1, row - above, upper) };
        let bar = |&value: &i64| match ((sign * value) as f64 / peak as f64 * (2 * above) as f64).ceil()
            as i64
            - 2 * nearer
        {
            2.. => full,
            1 => half,
            _ => " ",
        };
        let side = sides
            .and_then(|[first, second]| (row == 0).then_some(first).or((row == ROWS - 1).then_some(second)));
        let label = format!("{} ", side.map_or(" ", |side| &side.title()[..1]));
        lines.push(Line::from(vec![label.dim(), Span::raw(values.iter().map(bar).collect::<String>())]));
    }
    let here = (0..columns).find(|&column| ply_of(column) >= ply).unwrap_or(columns - 1);
    lines.push(Line::from(vec![
        format!("  {}", axis.repeat(here)).dim(),
        marker.bold(),
        axis.repeat(columns - here - 1).dim(),
    ]));
    lines
}
