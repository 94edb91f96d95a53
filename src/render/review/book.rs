//! The sentences that say where a game left the book.

use crate::games::{AnyMove, Spelling};
use crate::model::Side;
use crate::ops::book::{Departure, LeavingMove};
use crate::text::{counted, thousands};

/// Returns the lines of a report that tell of a game's departure from the book.
pub fn departure_of_game(departure: &Departure) -> String {
    match departure {
        Departure::AtStart => "The game was never in the book, which lacks its start.\n".to_owned(),
        Departure::ByMove(leaving) => leaving_text(leaving),
        Departure::Never { records } => {
            format!(
                "The game never left the book, which has its last position in {}.\n",
                counted(*records, "record")
            )
        }
    }
}

/// Returns the line of a report that says whether a record with no moves is in the book.
pub fn departure_of_position(departure: &Departure) -> String {
    match departure {
        Departure::Never { records } => {
            format!("The book has this position in {}.\n", counted(*records, "record"))
        }
        Departure::AtStart | Departure::ByMove(_) => "The book lacks this position.\n".to_owned(),
    }
}

fn leaving_text(leaving: &LeavingMove) -> String {
    let mover = leaving.before.mover().map_or("The player", Side::title);
    let played = numbered(leaving, leaving.played);
    let all_records = counted(leaving.entry.records, "record");
    let continuation = match leaving.entry.moves.first() {
        Some(commonest) => {
            let book_move = numbered(leaving, commonest.played);
            format!("The book plays {book_move} there, in {} of {all_records}.", thousands(commonest.records))
        }
        None => format!("The book gets so far in {all_records}, and no further."),
    };
    format!("{mover} left the book with {played}. {continuation}\n")
}

/// Spells a move from the position in which a game left the book, with its number.
fn numbered(leaving: &LeavingMove, played: AnyMove) -> String {
    let text = leaving.before.move_string(played, Spelling::HUMAN);
    // The position's numbering counts this move as its first.
    let paired = leaving.before.numbering().before(1, &text);
    paired.unwrap_or_else(|| format!("{}. {text}", leaving.ply))
}
