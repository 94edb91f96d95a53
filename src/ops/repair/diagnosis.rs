//! What the search for a repair found in one record.

use std::fmt;

use super::edit::Edit;
use super::search::{Candidate, GaveUp, Search};
use super::{boundaries, patch};
use crate::formats::Rewrite;
use crate::games::Game;
use crate::model::limits::REPAIR_STEPS;
use crate::model::{Code, Span};
use crate::read::RecordRef;
use crate::replay::{MoveText, move_texts};

/// One way to repair a record, in words.
pub struct Suggestion {
    pub span: Span,
    pub advice: String,
    /// The old text and the new.
    pub done: String,
}

pub enum Patch {
    /// The record's new text.
    Text(Vec<u8>),
    /// What to put in place of the break before it.
    Join(&'static str),
}

pub enum Diagnosis {
    /// Exactly one change fits.
    Certain(Suggestion, Patch),
    /// Exactly one change fits, but it cannot be made in this format's text.
    Unwritable(Suggestion),
    /// The likeliest first.
    Several(Vec<Suggestion>),
    Nothing,
    GaveUp,
    /// The error is not of a kind that changing a move could repair.
    NotInMoves,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 8;
        match self {
            Diagnosis::Certain(suggestion, _) => f.write_str(&suggestion.advice),
            Diagnosis::Unwritable(suggestion) => {
                write!(f, "{}, but that has to be changed by hand here", suggestion.advice)
            }
            Diagnosis::Several(suggestions) => {
                let listed: Vec<&str> =
                    suggestions.iter().take(LISTED).map(|suggestion| suggestion.done.as_str()).collect();
                let more = if suggestions.len() > LISTED { "; and more" } else { "" };
                write!(
                    f,
                    "several changes would each make the record legal, likeliest first: {}{more}",
                    listed.join("; ")
                )
            }
            Diagnosis::Nothing => {
                f.write_str("no single change makes the record legal and fits what it says")
            }
            Diagnosis::NotInMoves => f.write_str("repair changes only moves, and the error is not in one"),
            Diagnosis::GaveUp => write!(f, "the search gave up at its limit of {REPAIR_STEPS} steps"),
        }
    }
}

/// `None` if the record has no error.
pub fn diagnose<G: Game>(record: &RecordRef<G>) -> Option<Diagnosis> {
    let error = record.replay.faults.error.as_ref()?;
    let boundary = |advice: &str, done: &str, patch: Option<Patch>| {
        let suggestion = Suggestion { span: error.span, advice: advice.to_owned(), done: done.to_owned() };
        Some(match patch {
            Some(patch) => Diagnosis::Certain(suggestion, patch),
            None => Diagnosis::Unwritable(suggestion),
        })
    };
    match error.code {
        Code::SplitRecord => {
            let patch = boundaries::joint(record).map(Patch::Join);
            boundary(
                "without the break before it, the two are one legal game",
                "joined to the record before",
                patch,
            )
        }
        Code::JoinedRecords => boundary(
            "a break belongs here, between two games",
            "parted where a new game begins",
            boundaries::parted(record).map(Patch::Text),
        ),
        Code::Unsupported => Some(Diagnosis::NotInMoves),
        _ if error.ply.is_none() || record.view.parsed.faults.error.is_some() => Some(rewrite(record)),
        _ => Some(search(record)),
    }
}

/// Tries the changes that the record's format suggests for a text that it could not parse.
fn rewrite<G: Game>(record: &RecordRef<G>) -> Diagnosis {
    let source = record.place.source;
    let rewrites = (source.format.rewrites)(record.place.text);
    if rewrites.is_empty() {
        return Diagnosis::NotInMoves;
    }
    let mut fitting = Vec::new();
    for Rewrite { span, new, change } in rewrites {
        let text =
            [&record.place.text[..span.start()], new.as_bytes(), &record.place.text[span.end()..]].concat();
        if boundaries::reread::<G>(record.game(), source, &text).is_valid() {
            fitting.push((
                Suggestion { span, advice: format!("with {change}, the record is legal"), done: change },
                text,
            ));
        }
    }
    match fitting.pop() {
        None => Diagnosis::Nothing,
        Some((only, text)) if fitting.is_empty() => Diagnosis::Certain(only, Patch::Text(text)),
        last => {
            Diagnosis::Several(fitting.into_iter().chain(last).map(|(suggestion, _)| suggestion).collect())
        }
    }
}

fn search<G: Game>(record: &RecordRef<G>) -> Diagnosis {
    let view = record.view;
    let written: Vec<MoveText> = move_texts::<G>(view).collect();
    // Start tiles are among the things written, so the search starts before them.
    let given = |part: Option<(_, Span)>| part.map(|(text, _)| view.string(text));
    let Ok(setup) =
        G::setup(record.game(), given(view.parsed.start).as_deref(), given(view.parsed.variant).as_deref())
    else {
        return Diagnosis::Nothing;
    };
    let suggestion = |candidate: &Candidate<G>| {
        let [advice, done] = candidate.edit.describe(&written, candidate.ply, G::numbering(&setup.position));
        Suggestion { span: written[candidate.edit.index()].span(view), advice, done }
    };
    // Where the text itself shows which move is in doubt, the edits that settle that move come before all others.
    let error = record.replay.faults.error.as_ref();
    let settles_doubt = |candidate: &Candidate<G>| match candidate.edit {
        Edit::Insert(index, _) => patch::illegible_before(view, &written, index).is_some(),
        Edit::Replace(index, ref new) => {
            let (old, span) = (written[index].text, written[index].span(view));
            let is_ambiguous =
                error.is_some_and(|error| error.code == Code::AmbiguousMove && error.span == span);
            let adds_origin = new.len() > old.len() && new[0] == old[0] && new.ends_with(&old[1..]);
            old.starts_with(b"?") || (is_ambiguous && adds_origin)
        }
        _ => false,
    };
    let mut found = Search::<G>::run(view, &written, setup.position);
    if let Some(found) = found.as_mut().ok().filter(|found| found.iter().any(settles_doubt)) {
        found.retain(settles_doubt);
    }
    match found.as_deref() {
        Err(GaveUp) => Diagnosis::GaveUp,
        Ok([]) => Diagnosis::Nothing,
        Ok([only]) => {
            let text = patch::apply(&only.edit, view, &written, G::SEPARATOR);
            let repaired = boundaries::reread::<G>(record.game(), record.place.source, &text);
            match repaired.is_valid() && repaired.line.moves == only.moves {
                true => Diagnosis::Certain(suggestion(only), Patch::Text(text)),
                false => Diagnosis::Unwritable(suggestion(only)),
            }
        }
        Ok(several) => Diagnosis::Several(several.iter().map(suggestion).collect()),
    }
}
