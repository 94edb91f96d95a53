//! What a player types: a command, or moves with their numbers and perhaps a result.

use crate::formats::read_result;
use crate::games::Notate;
use crate::model::RecordedResult;
use crate::text::fold;

pub const HELP: &str = "Type a move, or several, with or without their numbers. A result such as 1-0, 1/2-1/2 or 34-30 \
    ends the game. hint shows the best move, undo takes one back, and resign and quit stop.";

#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    Move(String),
    Result(RecordedResult),
}

/// The moves and results of a line, in order.
pub fn entries<G: Notate>(line: &str) -> Vec<Entry> {
    let folded: Vec<u8> = line.chars().map(fold).collect();
    let mut found = Vec::new();
    for word in folded.split(|byte| byte.is_ascii_whitespace() || *byte == b',') {
        let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let dots = word[digits..].iter().take_while(|&&byte| byte == b'.').count();
        // Four digits are a move in correspondence chess.
        let is_numbered = dots > 0 || (digits == word.len() && digits < 4);
        let moves = if is_numbered { &word[digits + dots..] } else { word };
        let text = |bytes: &[u8]| Entry::Move(String::from_utf8_lossy(bytes).into_owned());
        match read_result(word) {
            Some(result) => found.push(Entry::Result(result)),
            None if G::likeness(moves) > 0 => found.extend(G::moves_in(moves).map(text)),
            None => found.extend((!moves.is_empty()).then(|| text(moves))),
        }
    }
    found
}

/// A move as it was typed, and then in the cases that may have been meant: `nf3` and `NF3` for `Nf3`, `E4` for `e4`.
pub fn spellings(typed: &str) -> [Vec<u8>; 3] {
    let lower = typed.to_ascii_lowercase().into_bytes();
    let mut capitalised = lower.clone();
    capitalised.iter_mut().take(1).for_each(u8::make_ascii_uppercase);
    [typed.into(), capitalised, lower]
}
