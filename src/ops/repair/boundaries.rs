//! Repairing records that were split or joined by mistake.

use crate::formats::Medium;
use crate::games::{Game, GameKind};
use crate::model::Code;
use crate::read::{RecordRef, Source};
use crate::replay::{Replay, find_join};

/// Parses and replays a text as one record of `source`.
pub fn reread<G: Game>(game: GameKind, source: &Source, text: &[u8]) -> Replay<G> {
    let record = source.parse(text);
    let view = record.view(text);
    let mut replay = Replay::run(game, view);
    if let Some(join) = find_join(view, &replay) {
        replay.faults.error = Some(join);
    }
    replay
}

fn is_crlf(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == b"\r\n")
}

/// What belongs between a record and the rest of it, in place of the break that split them.
pub fn joint<G: Game>(record: &RecordRef<G>) -> Option<&'static str> {
    let Medium::Text { gap } = record.place.source.format.medium else { return None };
    let text = record.place.text;
    let joint = match gap.len() {
        1 if text.trim_ascii().contains(&b' ') => " ",
        1 => G::SEPARATOR,
        _ if is_crlf(text) => "\r\n",
        _ => "\n",
    };
    record.place.follows_record.then_some(joint)
}

/// The text with a break at each place where a new game begins, if every part is then valid.
pub fn parted<G: Game>(record: &RecordRef<G>) -> Option<Vec<u8>> {
    /// Each break means reading the rest again.
    const MOST_BYTES_REREAD: usize = 256 << 20;
    let (source, mut rest) = (record.place.source, record.place.text);
    let Medium::Text { gap } = source.format.medium else { return None };
    let gap = if is_crlf(rest) { gap.replace('\n', "\r\n") } else { gap.to_owned() };
    let (mut text, mut reread_bytes) = (Vec::new(), 0);
    while let Some(error) = reread::<G>(record.game(), source, rest).faults.error {
        reread_bytes += rest.len();
        let head = without_move_number(&rest[..error.span.start()]);
        let is_sound = error.code == Code::JoinedRecords
            && !head.trim_ascii().is_empty()
            && reread::<G>(record.game(), source, head).is_valid();
        if !is_sound || reread_bytes > MOST_BYTES_REREAD {
            return None;
        }
        text.extend_from_slice(head.trim_ascii_end());
        text.extend_from_slice(gap.as_bytes());
        rest = &rest[head.len()..];
    }
    text.extend_from_slice(rest);
    Some(text)
}

/// A `1.` at the end belongs to the game that follows.
fn without_move_number(head: &[u8]) -> &[u8] {
    let trimmed = head.trim_ascii_end();
    let before = trimmed.strip_suffix(b"1.").or(trimmed.strip_suffix(b"1"));
    before.filter(|before| before.last().is_some_and(u8::is_ascii_whitespace)).unwrap_or(head)
}
