//! One PGN game into a record.

mod result;
mod tags;

use self::result::{add_termination, closing_forfeit, settle, tagged_forfeit, use_winner_tag};
use self::tags::read_tags;
use crate::formats::syntax::movetext::{self, Style};
use crate::model::{ParseOptions, ParsedRecord};

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let Some(tags) = read_tags(source, options, record) else { return };

    // The lexer would take a forfeit for castling or an evaluation, so it is cut off first.
    let tagged_forfeit = tagged_forfeit(source, tags.result);
    let forfeit = closing_forfeit(source, tags.end, tagged_forfeit);
    let moves_end = forfeit.map_or(source.len(), |forfeit| forfeit.span.start());
    let after_moves = movetext::parse(source, tags.end..moves_end, Style::Pgn, options, record);
    let terminator = forfeit.or(after_moves);

    if let Some(forfeit) = forfeit {
        // Only comments can follow a forfeit.
        movetext::parse(source, forfeit.span.end()..source.len(), Style::Pgn, options, record);
    }
    if let Some(forfeit) = forfeit.or(tagged_forfeit) {
        add_termination(source, forfeit, record);
    }
    if record.faults.error.is_none() {
        settle(source, tags.result, terminator, record);
    }
    if let Some(winner) = tags.winner {
        use_winner_tag(winner, record);
    }
}
