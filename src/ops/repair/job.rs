//! The job of `repair`: every frame is copied, and an invalid record is repaired if that is certain.

use std::sync::Arc;

use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{Detail, Span};
use crate::ops::repair::{Diagnosis, Patch, diagnose};
use crate::read::{Place, RecordRef, Source};
use crate::run::{Job, Report};
use crate::text::printable;
use crate::write::Encoded;

pub struct RepairJob;

impl Job for RepairJob {
    type State = ();
    type Output = Encoded;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    /// A record that has to be searched takes a thousand times as long as one that does not.
    fn batch_bytes(&self) -> usize {
        32 << 10
    }

    fn begin_chunk(&self, source: &Arc<Source>, _: usize, data: &mut Encoded) {
        data.enter(source);
    }

    fn process<G: Game>(&self, (): &mut (), record: &RecordRef<G>, data: &mut Encoded) -> Result<(), String> {
        data.copy(FrameKind::Record, record.place);
        Ok(())
    }

    fn on_invalid<G: Game>(
        &self,
        record: &RecordRef<G>,
        data: &mut Encoded,
        reports: &mut Vec<Report>,
    ) -> bool {
        let place = record.place;
        let mut say = |label: &str, span: Span, what: &str| {
            let (file, location, what) =
                (printable(&place.source.name), place.location(span), printable(what));
            reports
                .push(Report::Line(format!("{file}:{location}: {label}: {what} (record {})", place.number)));
        };
        match diagnose(record) {
            Some(Diagnosis::Certain(suggestion, patch)) => {
                say("repaired", suggestion.span, &suggestion.done);
                let (text, joint) = match &patch {
                    Patch::Text(text) => (&text[..], None),
                    Patch::Join(joint) => (place.text.trim_ascii_start(), Some(*joint)),
                };
                data.bytes.extend_from_slice(text);
                data.close(FrameKind::Record, place.number).joint = joint;
                return true;
            }
            Some(diagnosis) => {
                let span = record.replay.faults.error.as_ref().map_or(Span::default(), |error| error.span);
                say("not repaired", span, &diagnosis.to_string());
            }
            None => {}
        }
        data.copy(FrameKind::Record, place);
        false
    }

    fn other(&self, kind: FrameKind, place: Place, data: &mut Encoded) {
        data.copy(kind, place);
    }
}
