//! The ways in which a saved record differs from its text, although the player did not edit that.
//!
//! These are no losses of a format: most come about as the record is read.

use crate::formats::Format;
use crate::formats::by_name::PGN;
use crate::model::{Token, TokenKind, View};
use crate::ops::study::NOT_PLAYED;
use crate::read::{OwnedRecord, Status};
use crate::text::{counted, lines, list_first, single_spaced};
use crate::tree::{Note, Tree};

/// So many words are quoted of moves that become a comment.
const QUOTED_WORDS: usize = 4;

/// No quotation is longer than this, since a game of Othello may be one word.
const QUOTED_CHARACTERS: usize = 24;

/// So many runs of such moves are quoted, and the others are counted.
const QUOTED_RUNS: usize = 2;

/// Returns a clause for each way in which a record will differ from the text that it was read from.
pub fn alterations(record: &OwnedRecord) -> Vec<String> {
    let original = record.as_read();
    let tree = record.tree();
    let mut clauses = Vec::new();

    let rest = all_notes(&tree).find_map(|note| note.text()?.strip_prefix(NOT_PLAYED));
    if let Some(rest) = rest.filter(|_| original.status() != Status::Valid) {
        let words = counted(rest.split_whitespace().count() as u64, "word");
        clauses.push(format!(
            "the record is invalid, so all from {} on ({words}) becomes one comment",
            quoted(rest)
        ));
    }
    let faulty_variations = Vec::from_iter(all_notes(&tree).filter_map(|note| match note {
        Note::Unplayed(text) => Some(quoted(text)),
        _ => None,
    }));
    if !faulty_variations.is_empty() {
        let starts = list_first(faulty_variations.into_iter(), QUOTED_RUNS);
        clauses.push(format!("the rest of a faulty variation becomes a comment, from {starts}"));
    }

    let view = original.view();
    if view.parsed.tokens.iter().any(|token| has_lost_paragraphs(view, token)) {
        clauses.push("the paragraphs of a comment are run together".to_owned());
    }
    let untranslated = original.with_text(view.source.to_vec());
    if !untranslated.view().words().eq(view.words()) {
        clauses.push("the moves get English letters".to_owned());
    }
    clauses
}

/// Returns a warning if a format can write one of a record's comments only in a way that few programs read.
pub fn warning_on_comments(record: &OwnedRecord, format: &Format) -> Option<String> {
    let has_brace = all_notes(&record.tree()).filter_map(Note::text).any(|text| text.contains('}'));
    let warning =
        "a comment with '}' is written as a line comment, which programs such as python-chess pass over";
    (has_brace && format == &PGN).then(|| warning.to_owned())
}

fn all_notes(tree: &Tree) -> impl Iterator<Item = &Note> {
    tree.nodes().flat_map(|node| tree.notes_around(node))
}

/// Returns the first words of a text, in quotes.
fn quoted(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace().take(QUOTED_WORDS));
    let start: String = words.join(" ").chars().take(QUOTED_CHARACTERS).collect();
    format!("'{start}'")
}

/// Says whether a token is a comment whose source has a blank line that its text lacks.
fn has_lost_paragraphs(view: View, token: &Token) -> bool {
    if token.kind != TokenKind::Comment {
        return false;
    }
    let text = view.bytes(token.text);
    let source = view.source.get(token.at as usize..).unwrap_or_default();
    // The source of the comment ends once it has had as many visible bytes as the text has.
    let visible_len = text.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
    let visible_offsets = (0..source.len()).filter(|&offset| !source[offset].is_ascii_whitespace());
    let Some(last) = visible_offsets.take(visible_len).last() else { return false };
    let written = &source[..=last];
    single_spaced(written) == text && lines(written).any(|line| line.text.trim_ascii().is_empty())
}
