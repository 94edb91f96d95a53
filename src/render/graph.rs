//! The evaluation through a game, as bars of text.

use crate::search::Value;

const ROWS: i32 = 8;
const WIDEST: usize = 70;

/// What is known after one move.
#[derive(Clone, Copy)]
pub struct Point {
    pub value: Option<Value>,
    /// Whether it is drawn solid, and not shaded.
    pub is_solid: bool,
    /// A mark to put under it.
    pub mark: Option<char>,
}

/// Bars that stand on zero, with a scale to their left and move numbers below. In a long game
/// a column stands for several moves, and shows the one that is furthest from `calm`.
pub fn lines(
    points: &[Point],
    (low, high): (Value, Value),
    calm: Value,
    label: impl Fn(Value) -> String,
) -> Vec<String> {
    let step = points.len().div_ceil(WIDEST).max(1);
    let columns = Vec::from_iter(points.chunks(step).map(|moves| {
        let furthest = moves.iter().max_by_key(|point| point.value.map(|value| (value - calm).abs()));
        Point { mark: moves.iter().filter_map(|point| point.mark).max(), ..*furthest.unwrap_or(&moves[0]) }
    }));
    // In half rows from zero.
    let height =
        |value: Value| (f64::from(value.clamp(low, high) * 2 * ROWS) / f64::from(high - low)).round() as i32;
    let mut lines = Vec::new();
    for row in (height(low) / 2..height(high) / 2).rev() {
        let cell = |point: &Point| {
            let halves = point.value.map_or(0, |value| {
                if row < 0 { -height(value) + 2 * (row + 1) } else { height(value) - 2 * row }
            });
            match (halves, point.is_solid) {
                (..=0, _) => ' ',
                (_, false) if halves == 1 => {
                    if row < 0 {
                        '˙'
                    } else {
                        '.'
                    }
                }
                (_, false) => '░',
                (1, true) => {
                    if row < 0 {
                        '▀'
                    } else {
                        '▄'
                    }
                }
                (_, true) => '█',
            }
        };
        let scale = match row {
            _ if lines.is_empty() => label(high),
            _ if row == height(low) / 2 && low < 0 => label(low),
            _ => String::new(),
        };
        lines.push(format!("{scale:>6} │{}", String::from_iter(columns.iter().map(cell))));
        if row == 0 {
            lines.push(format!(
                "{:>6} ┼{}",
                0,
                String::from_iter(columns.iter().map(|point| point.mark.unwrap_or('─')))
            ));
        }
    }
    let numbers = (10..=columns.len()).step_by(10).map(|column| format!("{:>10}", column * step));
    lines.push(format!("{:>6}  {}", "move", String::from_iter(numbers)));
    lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
}
