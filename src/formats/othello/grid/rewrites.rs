//! The changes that repair may try on a grid whose numbers are wrong.

use super::rows::{CELL_COUNT, GridCell, rows, words};
use crate::formats::Rewrite;
use crate::games::othello::Square;
use crate::model::Span;
use crate::text::quoted;

/// Proposes the first missing number for each cell that is empty, is unreadable or holds a number that cannot be right.
pub fn rewrites(source: &[u8]) -> Vec<Rewrite> {
    // One cell too many is enough to show that the grid has the wrong size.
    let cells: Vec<&[u8]> = rows(source).flat_map(|line| words(line.text)).take(CELL_COUNT + 1).collect();
    if cells.len() != CELL_COUNT {
        return Vec::new();
    }
    let Some(missing) = (1..=CELL_COUNT as u8).find(|&number| count_of(number, &cells) == 0) else {
        return Vec::new();
    };
    let mut rewrites = Vec::new();
    for (index, word) in cells.iter().enumerate() {
        if is_doubtful(word, missing, &cells) {
            rewrites.push(put_number(missing, Square::from_index(index as u8), word, source));
        }
    }
    rewrites
}

/// Counts the cells that hold this number.
fn count_of(number: u8, cells: &[&[u8]]) -> usize {
    cells.iter().filter(|word| GridCell::read(word) == Some(GridCell::Move(number))).count()
}

/// Says whether a cell could be the one in which the missing number belongs.
fn is_doubtful(word: &[u8], missing: u8, cells: &[&[u8]]) -> bool {
    match GridCell::read(word) {
        Some(GridCell::Move(number)) => {
            let is_doubled = count_of(number, cells) > 1;
            let follows_another_gap = number > missing + 1 && count_of(number - 1, cells) == 0;
            is_doubled || follows_another_gap
        }
        Some(GridCell::Disc(_)) => false,
        Some(GridCell::Empty) | None => true,
    }
}

/// Returns the change that puts a number in place of `word`, which is the cell of `square`.
fn put_number(number: u8, square: Square, word: &[u8], source: &[u8]) -> Rewrite {
    let new = format!("{number:>width$}", width = word.len());
    let mut span = Span::of(word, source);
    // A wider number takes the place of a spare blank before it, so that the columns stay aligned.
    let has_spare_blank = matches!(source[..span.start()], [.., b' ' | b'\n', b' '] | [b' ']);
    if new.len() > word.len() && has_spare_blank {
        span = Span::new(span.start() - 1, span.end());
    }
    let change = format!("move {number} on {square} in place of {}", quoted(word));
    Rewrite { span, new, change }
}
