//! The job of `repair`: every frame is copied, and an invalid record is mended if that is certain.

use std::sync::Arc;

use super::emit::Emitted;
use super::job::Job;
use super::tally::Report;
use crate::diagnostic::Span;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::input::Source;
use crate::judge::{Judged, Place};
use crate::record::Detail;
use crate::repair::{Finding, Patch, examine};
use crate::text::printable;

pub struct Mend;

impl Job for Mend {
    type Harvest = Emitted;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    /// A record that has to be searched takes a thousand times as long as one that does not.
    fn batch_bytes(&self) -> usize {
        32 << 10
    }

    fn enter(&self, source: &Arc<Source>, harvest: &mut Emitted) {
        harvest.enter(source);
    }

    fn take<G: Game>(&self, judged: &Judged<G>, harvest: &mut Emitted) -> Result<(), String> {
        harvest.copy(FrameKind::Record, judged.place);
        Ok(())
    }

    fn mend<G: Game>(&self, judged: &Judged<G>, harvest: &mut Emitted, reports: &mut Vec<Report>) -> bool {
        let place = judged.place;
        let mut say = |label: &str, span: Span, what: &str| {
            let (file, location, what) =
                (printable(&place.source.name), place.location(span), printable(what));
            reports
                .push(Report::Line(format!("{file}:{location}: {label}: {what} (record {})", place.number)));
        };
        match examine(judged) {
            Some(Finding::Certain(cure, patch)) => {
                say("repaired", cure.span, &cure.done);
                let (text, joint) = match &patch {
                    Patch::Text(text) => (&text[..], None),
                    Patch::Join(joint) => (place.text.trim_ascii_start(), Some(*joint)),
                };
                harvest.bytes.extend_from_slice(text);
                harvest.close(FrameKind::Record, place.number).joint = joint;
                return true;
            }
            Some(finding) => {
                let span = judged.played.faults.error.as_ref().map_or(Span::default(), |error| error.span);
                say("not repaired", span, &finding.to_string());
            }
            None => {}
        }
        harvest.copy(FrameKind::Record, place);
        false
    }

    fn other(&self, kind: FrameKind, place: Place, harvest: &mut Emitted) {
        harvest.copy(kind, place);
    }
}
