//! What can be said about mending one record.

use std::fmt;

use super::search::{Candidate, GaveUp, Search};
use super::{patch, seams};
use crate::diagnostic::{Code, Span};
use crate::games::Game;
use crate::judge::Judged;
use crate::limits::REPAIR_STEPS;
use crate::replay::{Written, written_moves};

/// One way to mend a record, in words.
pub struct Cure {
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

pub enum Finding {
    /// The evidence leaves exactly this.
    Certain(Cure, Patch),
    /// It leaves exactly this, but the change cannot be made in this format's text.
    Unwritable(Cure),
    /// The likeliest first.
    Several(Vec<Cure>),
    Nothing,
    GaveUp,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LISTED: usize = 8;
        match self {
            Finding::Certain(cure, _) => f.write_str(&cure.advice),
            Finding::Unwritable(cure) => {
                write!(f, "{}, but that has to be changed by hand here", cure.advice)
            }
            Finding::Several(cures) => {
                let listed: Vec<&str> = cures.iter().take(LISTED).map(|cure| cure.done.as_str()).collect();
                let more = if cures.len() > LISTED { "; and more" } else { "" };
                write!(
                    f,
                    "several changes would each make the record legal, likeliest first: {}{more}",
                    listed.join("; ")
                )
            }
            Finding::Nothing => f.write_str("no single change makes the record legal and fits what it says"),
            Finding::GaveUp => write!(f, "the search gave up at its limit of {REPAIR_STEPS} steps"),
        }
    }
}

/// `None` if the record's error is not of a kind that moves could mend.
pub fn examine<G: Game>(judged: &Judged<G>) -> Option<Finding> {
    let error = judged.played.faults.error.as_ref()?;
    let seam = |advice: &str, done: &str, patch: Option<Patch>| {
        let cure = Cure { span: error.span, advice: advice.to_owned(), done: done.to_owned() };
        Some(match patch {
            Some(patch) => Finding::Certain(cure, patch),
            None => Finding::Unwritable(cure),
        })
    };
    match error.code {
        Code::SplitRecord => {
            let patch = seams::joint(judged).map(Patch::Join);
            seam(
                "without the break before it, the two are one legal game",
                "joined to the record before",
                patch,
            )
        }
        Code::JoinedRecords => seam(
            "a break belongs here, between two games",
            "parted where a new game begins",
            seams::parted(judged).map(Patch::Text),
        ),
        Code::Unsupported => None,
        _ if error.ply.is_none() || judged.view.record.faults.error.is_some() => None,
        _ => Some(search(judged)),
    }
}

fn search<G: Game>(judged: &Judged<G>) -> Finding {
    let view = judged.view;
    let written: Vec<Written> = written_moves::<G>(view).collect();
    // Opening tiles are among the things written, so the search starts before them.
    let given = |part: Option<(_, Span)>| part.map(|(text, _)| view.string(text));
    let Ok(setup) = G::setup(given(view.record.start).as_deref(), given(view.record.variant).as_deref())
    else {
        return Finding::Nothing;
    };
    let cure = |candidate: &Candidate<G>| {
        let [advice, done] = candidate.edit.describe(&written, candidate.ply);
        Cure { span: written[candidate.edit.index()].span(view), advice, done }
    };
    match Search::<G>::run(view, &written, setup.position).as_deref() {
        Err(GaveUp) => Finding::GaveUp,
        Ok([]) => Finding::Nothing,
        Ok([only]) => {
            let text = patch::apply(&only.edit, view, &written, G::SEPARATOR);
            let mended = seams::reread::<G>(judged.place.source, &text);
            match mended.is_valid() && mended.line.moves == only.moves {
                true => Finding::Certain(cure(only), Patch::Text(text)),
                false => Finding::Unwritable(cure(only)),
            }
        }
        Ok(several) => Finding::Several(several.iter().map(cure).collect()),
    }
}
