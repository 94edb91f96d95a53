//! The moves that a match runner played from its book of openings.

use crate::model::View;

/// Counts the comments that mark a move as the book's: `{book}`, or TCEC's `{book, mb=+0+0+0+0+0,}`.
///
/// They are looked for in the record's source, so that no comment has to be parsed for this.
pub fn book_plies(record: View) -> usize {
    let is_mark = |&brace: &usize| {
        let comment = record.source[brace + 1..].trim_ascii_start();
        let after_word = comment.strip_prefix(b"book").map(<[u8]>::trim_ascii_start);
        matches!(after_word, Some([b'}' | b',', ..]))
    };
    memchr::memchr_iter(b'{', record.source).filter(is_mark).count()
}
