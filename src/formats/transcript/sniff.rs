//! The detection of transcripts, and of how their moves are spread over lines.

use super::move_numbers::{opening_number, opens_numbered_game};
use crate::formats::syntax::shape::Shape;
use crate::formats::{Confidence, Sample};

/// A line of moves weighs this much more than its length, so that short lines count too.
const MOVE_LINE_BONUS: usize = 8;

/// The titles above a game are at most this many lines.
const MOST_TITLES: usize = 6;

/// The titles above a game are together shorter than this, in bytes.
const TITLES_LIMIT: usize = 400;

/// Recognises any transcript but a numbered score sheet, whose lines are no games however legal they would be.
pub fn compact(sample: &Sample) -> Confidence {
    let is_numbered_sheet = has_short_second_move(sample) && has_short_lines(sample);
    Confidence::Maybe.when(!is_numbered_sheet && is_transcript(sample))
}

/// Recognises a transcript with a move or two on each line.
pub fn single_spaced(sample: &Sample) -> Confidence {
    let is_list = sample.shapes().windows(2).any(|pair| counts_afresh(pair[0], pair[1].0));
    Confidence::Maybe.when(!is_list && has_short_lines(sample) && is_transcript(sample))
}

/// Says whether a first pair of moves is followed by a line that is numbered 1 again, and so opens another game.
fn counts_afresh((line, shape): (&[u8], Shape), next_line: &[u8]) -> bool {
    shape.moves() > Some(1) && opens_numbered_game(line) && opens_numbered_game(next_line)
}

/// Says whether under a quarter of the lines of moves have more than two of them.
fn has_short_lines(sample: &Sample) -> bool {
    let mut move_lines = 0;
    let mut long_lines = 0;
    for moves in sample.shapes().iter().filter_map(|(_, shape)| shape.moves()) {
        move_lines += 1;
        long_lines += usize::from(moves > 2);
    }
    long_lines * 4 < move_lines
}

/// Says whether a line has the number 2, and then a move or a pair of them.
fn has_short_second_move(sample: &Sample) -> bool {
    sample
        .shapes()
        .iter()
        .any(|&(line, shape)| opening_number(line) == Some(2) && matches!(shape, Shape::Moves(1 | 2)))
}

/// Recognises a transcript with several short lines of moves, of which no two are neighbours.
pub fn double_spaced(sample: &Sample) -> Confidence {
    let holds_moves = |(_, shape): &(&[u8], Shape)| shape.moves().is_some();
    let lines = sample.shapes();
    let has_neighbours = lines.windows(2).any(|pair| pair.iter().all(holds_moves));
    if has_neighbours {
        return Confidence::No;
    }
    let move_lines = Vec::from_iter(lines.iter().copied().filter(holds_moves));
    let is_list = move_lines.windows(2).any(|pair| counts_afresh(pair[0], pair[1].0));
    single_spaced(sample).when(move_lines.len() > 1 && !is_list)
}

/// Says whether at least a third of a sample is moves, or it is moves under a few titles.
fn is_transcript(sample: &Sample) -> bool {
    let mut move_weight = 0;
    let mut other_weight = 0;
    let mut titles = 0;
    let mut has_text_after_moves = false;
    for &(line, shape) in sample.shapes() {
        match shape {
            Shape::Moves(1..) | Shape::Position(_) => move_weight += line.len() + MOVE_LINE_BONUS,
            Shape::Prose | Shape::Other | Shape::Moves(0) => {
                other_weight += line.len();
                titles += usize::from(shape == Shape::Prose);
                has_text_after_moves |= move_weight > 0;
            }
            Shape::Blank | Shape::Comment | Shape::Rule => {}
        }
    }
    let has_only_titles = !has_text_after_moves && titles <= MOST_TITLES && other_weight < TITLES_LIMIT;
    let is_titled_game = has_only_titles && !sample.is_markdown();
    move_weight > 0 && (move_weight * 2 >= other_weight || is_titled_game)
}
