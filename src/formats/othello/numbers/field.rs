//! Squares as numbers in a cell of a table or a field of JSON.

use super::{GAP, NUMBERINGS, count_legal_moves, number_list};
use crate::formats::othello::square_numbering::WrittenNumber;
use crate::games::othello::Othello;
use crate::games::{GameKind, Notate, Rules, named_game};
use crate::model::{Code, ParsedRecord};
use crate::text::trim;

/// Adds the moves of a cell or a field of `source` if they are squares as numbers, and says whether they are.
///
/// The numbering is chosen anew for each record. Two moves are enough to tell it.
#[inline]
pub fn read_field(field: &[u8], source: &[u8], record: &mut ParsedRecord) -> bool {
    let Some(numbers) = numbers_in_field(field, source) else { return false };
    let view = record.view(source);
    if named_game(view).is_some_and(|game| game != GameKind::Othello) {
        return false;
    }
    let start = record.start.map(|(text, _)| view.string(text));
    let Ok(setup) = Othello::setup(GameKind::Othello, start.as_deref(), None) else { return false };
    let counts = NUMBERINGS.map(|numbering| count_legal_moves(numbering, setup.position, &numbers));
    let Some((numbering, most)) = NUMBERINGS.into_iter().zip(counts).max_by_key(|&(_, count)| count) else {
        return false;
    };
    let first = numbers[0].span;
    if most == 0 {
        // Without brackets, the field may be a result such as `1-0`, or move numbers.
        if !trim(field).starts_with(b"[") {
            return false;
        }
        let message = "this is not a legal first move in any numbering of Othello's squares";
        record.faults.push(Code::UnreadableMove.because(message).at(first).on_ply(1));
    } else {
        let fitting_numberings = counts.iter().filter(|&&count| count == most).count();
        if fitting_numberings > 1 {
            record.fault(Code::GuessedMove, "these moves fit more than one numbering of the squares", first);
        }
        numbering.add_moves(numbers.into_iter(), record);
    }
    record.game = Some((record.store(GameKind::Othello.name()), first));
    true
}

/// Counts the legal moves of a cell from the usual start, if it is squares as numbers.
pub fn count_moves_in_field(field: &[u8]) -> Option<usize> {
    let numbers = numbers_in_field(field, field)?;
    let start = Othello::initial(GameKind::Othello);
    NUMBERINGS.into_iter().map(|numbering| count_legal_moves(numbering, start, &numbers)).max()
}

/// Returns the numbers of a field that has nothing else. A number of four digits is a move of chess.
#[inline]
fn numbers_in_field(field: &[u8], source: &[u8]) -> Option<Vec<WrittenNumber>> {
    const DIGITS_OF_CHESS_MOVE: usize = 4;
    // Nearly every field fails this within its first bytes.
    if !field.iter().all(|byte| byte.is_ascii_digit() || GAP.contains(byte) || b"-.".contains(byte)) {
        return None;
    }
    let (_, numbers) = number_list(field, source).ok()?;
    (numbers[0].span.range().len() < DIGITS_OF_CHESS_MOVE).then_some(numbers)
}
