//! The sentences that say where a game left the book.

use crate::games::{AnyMove, Spelling};
use crate::model::Side;
use crate::ops::book::{Departure, Deviation};
use crate::text::thousands;

/// Returns the lines of a report that tell of a game's departure from the book.
pub fn departure_of_game(departure: &Departure) -> String {
    match departure {
        Departure::AtStart => "The game was never in the book, which lacks its start.\n".to_owned(),
        Departure::ByMove(deviation) => deviation_text(deviation),
        Departure::Never { records } => {
            format!("The game never left the book, which has its last position in {}.\n", counted(*records))
        }
    }
}

/// Returns the line of a report that says whether a record with no moves is in the book.
pub fn departure_of_position(departure: &Departure) -> String {
    match departure {
        Departure::Never { records } => format!("The book has this position in {}.\n", counted(*records)),
        Departure::AtStart | Departure::ByMove(_) => "The book lacks this position.\n".to_owned(),
    }
}

fn deviation_text(deviation: &Deviation) -> String {
    let mover = deviation.before.mover().map_or("The player", Side::title);
    let played = numbered(deviation, deviation.played);
    let all_records = counted(deviation.entry.records);
    let continuation = match deviation.entry.moves.first() {
        Some(commonest) => {
            let book_move = numbered(deviation, commonest.played);
            format!("The book plays {book_move} there, in {} of {all_records}.", thousands(commonest.records))
        }
        None => format!("The book gets so far in {all_records}, and no further."),
    };
    format!("{mover} left the book with {played}. {continuation}\n")
}

/// Spells a move from the position before a deviation, with its number.
fn numbered(deviation: &Deviation, played: AnyMove) -> String {
    let text = deviation.before.move_string(played, Spelling::HUMAN);
    // The position's numbering counts this move as its first.
    let paired = deviation.before.numbering().before(1, &text);
    paired.unwrap_or_else(|| format!("{}. {text}", deviation.ply))
}

fn counted(records: u64) -> String {
    let noun = if records == 1 { "record" } else { "records" };
    format!("{} {noun}", thousands(records))
}
