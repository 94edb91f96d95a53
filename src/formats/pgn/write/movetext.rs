//! The movetext of a game: its numbered moves, annotations and variations, and its terminator.

use super::filler::{LineFiller, ShortWord};
use crate::formats::{Canonical, Losses, SpeltMove};
use crate::model::Span;
use crate::replay::Item;
use crate::text::{find_any, is_single_spaced, single_spaced};

/// The count of turns in one line. Each move or pass is a turn, and a move number covers two.
#[derive(Clone, Copy)]
struct Turns {
    next: u32,
    /// The turn at which a variation would begin: that of the last move, or of the pass before it.
    last_move: u32,
}

impl Turns {
    #[inline(always)]
    fn advance(&mut self, follows_pass: bool) {
        if !follows_pass {
            self.last_move = self.next;
        }
        self.next = self.next.saturating_add(1);
    }
}

pub fn write(record: &Canonical, terminator: &str, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut filler = LineFiller::new(out);
    let mut turns = Turns { next: record.first_turn, last_move: record.first_turn };
    let mut outer_turns = Vec::new();
    let mut follows_turn = false;
    let mut follows_pass = false;
    for &item in record.items {
        match item {
            Item::Move(..) | Item::Pass(_) => {
                // The second turn of a pair has a number only if something parts it from the first.
                if turns.next.is_multiple_of(2) || !follows_turn {
                    write_number(turns.next, &mut filler);
                }
                match item {
                    Item::Move(SpeltMove(_, span)) => write_move(record, span, &mut filler),
                    _ => filler.word(&[b"--"]),
                }
                turns.advance(follows_pass);
                follows_pass = matches!(item, Item::Pass(_));
            }
            Item::Comment(span) => write_comment(record, span, losses, &mut filler),
            Item::Glyph(glyph) => filler.word(&[b"$", itoa::Buffer::new().format(glyph).as_bytes()]),
            Item::Open => {
                outer_turns.push(turns);
                turns.next = turns.last_move;
                filler.word(&[b"("]);
                filler.glue_next_word();
            }
            Item::Close => {
                turns = outer_turns.pop().unwrap_or(turns);
                filler.glue_next_word();
                filler.word(&[b")"]);
            }
        }
        follows_turn = matches!(item, Item::Move(..) | Item::Pass(_));
    }
    filler.word(&[terminator.as_bytes()]);
}

/// Writes the move number of a turn: `12.` for the first of a pair, and `12...` for the second.
#[inline(always)]
fn write_number(turn: u32, filler: &mut LineFiller) {
    const ZERO: u32 = b'0' as u32;
    const ALL_DOTS: u64 = u64::from_le_bytes([b'.'; 8]);
    let number = turn / 2 + 1;
    let dot_count = if turn.is_multiple_of(2) { 1 } else { 3 };
    // Nearly every number has one digit or two, and is put together in an integer, first byte lowest.
    let (digits, digit_count) = match number {
        0..10 => (ZERO | number, 1),
        10..100 => {
            let tens = ZERO | (number / 10);
            let units = ZERO | (number % 10);
            (tens | (units << 8), 2)
        }
        _ => {
            filler.word(&[itoa::Buffer::new().format(number).as_bytes(), &b"..."[..dot_count]]);
            return;
        }
    };
    let bytes = u64::from(digits) | (ALL_DOTS << (8 * digit_count));
    filler.short_word(ShortWord { bytes, len: digit_count + dot_count });
}

#[inline(always)]
fn write_move(record: &Canonical, span: Span, filler: &mut LineFiller) {
    match ShortWord::first_of(&record.text[span.start()..], span.range().len()) {
        Some(word) => filler.short_word(word),
        None => filler.word(&[record.bytes(span)]),
    }
}

/// Writes a comment with one space between its words. One that holds a `}` cannot stand in braces, so it
/// gets a `;` and the rest of its line.
#[inline]
fn write_comment(record: &Canonical, span: Span, losses: &mut Losses, filler: &mut LineFiller) {
    let comment = record.bytes(span);
    let is_tidy = is_single_spaced(&record.text[span.start()..], comment.len(), [b'}'])
        && comment.trim_ascii().len() == comment.len();
    if is_tidy {
        filler.braced_comment(comment);
        return;
    }
    if find_any(comment, *b"\n\r\t\x0C").is_some() {
        record.respell_comment(losses);
    }
    let tidied = single_spaced(comment);
    if tidied.contains(&b'}') {
        filler.word(&[b"; ", &tidied]);
        filler.end_line();
    } else {
        filler.braced_comment(&tidied);
    }
}
