//! The job that hands a site its records, those that it cannot show too.

use crate::games::Game;
use crate::model::Detail;
use crate::read::{Bulk, OwnedRecord, RecordRef};
use crate::render::page::check_record;
use crate::run::{Job, Report};

pub enum SiteRecord {
    Shown(OwnedRecord, Bulk),
    /// The record is not valid, or is too long for a page. Its event's page says that it lacks one.
    LeftOut(OwnedRecord),
}

pub struct SiteJob;

impl Job for SiteJob {
    type State = ();
    type Output = Vec<SiteRecord>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        out: &mut Vec<SiteRecord>,
    ) -> Result<(), String> {
        let record = OwnedRecord::of(record);
        let bulk = Bulk::of(&record);
        if let Err(too_large) = check_record(record.game(), bulk) {
            out.push(SiteRecord::LeftOut(record));
            return Err(too_large.to_string());
        }
        out.push(SiteRecord::Shown(record, bulk));
        Ok(())
    }

    fn on_invalid<G: Game>(
        &self,
        record: &RecordRef<G>,
        out: &mut Vec<SiteRecord>,
        _: &mut Vec<Report>,
    ) -> bool {
        out.push(SiteRecord::LeftOut(OwnedRecord::of(record)));
        false
    }
}
