//! The decision on each record, as the records are written, of whether it is a duplicate.

use super::plan::DropPlan;
use crate::games::Game;
use crate::ops::identity::{Digest, DigestSet, Identity, dates_differ};
use crate::read::RecordRef;
use crate::text::plural;
use crate::write::files::{Destination, OutputError, Uncommitted};
use crate::write::{Encoded, EncodedRecord};

/// The identities by which the workers must digest each record for a [`Deduplicator`].
pub struct Identities {
    own: Identity,
    against: Option<Identity>,
}

/// The digests of one record.
pub struct RecordDigests {
    /// This is compared with the other records of the input.
    own: Digest,
    /// This is compared with the other collection, if there is one.
    against: Option<Digest>,
}

impl Identities {
    #[inline]
    pub fn digests<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> RecordDigests {
        let own = self.own.digest(record, scratch);
        let against = self.against.as_ref().map(|identity| identity.digest(record, scratch));
        RecordDigests { own, against }
    }
}

/// Decides, in input order, which records are written, and counts the others.
pub struct Deduplicator {
    identity: Identity,
    /// With no plan, the first of each set of duplicates is kept.
    plan: Option<DropPlan>,
    /// The digests of the records that were kept, where there is no plan.
    seen: DigestSet,
    /// The digests of another collection, whose records are dropped too.
    against: Option<DigestSet>,
    /// The file in which the plan's dropped records are listed.
    list: Option<Destination>,
    counts: DuplicateCounts,
}

#[derive(Default)]
struct DuplicateCounts {
    kept: u64,
    duplicates: u64,
    /// The duplicates whose date is not that of the record which was kept.
    of_other_dates: u64,
    /// The records that the other collection holds.
    held_elsewhere: u64,
}

impl Deduplicator {
    /// Follows a plan that was made by the same identity. With none, it keeps the first of each set of duplicates.
    pub fn new(identity: Identity, plan: Option<DropPlan>) -> Deduplicator {
        let counts = DuplicateCounts::default();
        Deduplicator { identity, plan, seen: DigestSet::default(), against: None, list: None, counts }
    }

    /// Returns the identity by which another collection is compared with the input.
    pub fn identity_against(&self) -> Identity {
        self.identity.by_moves_alone()
    }

    /// Also drops the records that another collection holds. Its digests are by [`Deduplicator::identity_against`].
    pub fn set_against(&mut self, digests: DigestSet) {
        self.against = Some(digests);
    }

    /// Has the records that the plan drops listed in `out`. With no plan, nothing is written there.
    pub fn set_list(&mut self, out: Destination) {
        self.list = Some(out);
    }

    pub fn identities(&self) -> Identities {
        let against = self.against.is_some().then(|| self.identity_against());
        Identities { own: self.identity.clone(), against }
    }

    /// Says for each record of a batch whether it is kept.
    ///
    /// Deciding on a whole batch in one loop lets the cache misses in a large set of digests overlap.
    pub fn choose(&mut self, batch: &Encoded, digests: &[RecordDigests]) -> Vec<bool> {
        let mut is_kept = Vec::with_capacity(digests.len());
        for (record, digests) in batch.records().zip(digests) {
            is_kept.push(self.keeps(&record, digests));
        }
        is_kept
    }

    #[inline]
    fn keeps(&mut self, record: &EncodedRecord, digests: &RecordDigests) -> bool {
        if let Some(collection) = &self.against
            && let Some(digest) = digests.against
            && collection.get(digest).is_some()
        {
            self.counts.held_elsewhere += 1;
            return false;
        }
        let Some(kept_instead) = self.replacement(record, digests.own) else {
            self.counts.kept += 1;
            return true;
        };
        self.counts.duplicates += 1;
        self.counts.of_other_dates += u64::from(dates_differ(kept_instead, digests.own));
        false
    }

    /// Returns the digest of the record that is kept in this one's place, if this one is a duplicate.
    #[inline]
    fn replacement(&mut self, record: &EncodedRecord, digest: Digest) -> Option<Digest> {
        if let Some(plan) = &mut self.plan {
            return plan.replacement(record.source, record.number);
        }
        let is_new = self.seen.insert(digest);
        if is_new { None } else { self.seen.get(digest) }
    }

    /// Adds to `notes` how many records were dropped, and writes the list of them if one was asked for.
    pub fn finish(self, notes: &mut Vec<String>) -> Result<Uncommitted, OutputError> {
        let DuplicateCounts { kept, duplicates, of_other_dates, held_elsewhere } = self.counts;
        let mut total =
            format!("kept {}, dropped {}", plural(kept, "record"), plural(duplicates, "duplicate"));
        if self.against.is_some() {
            total += &format!(" and {held_elsewhere} that --against holds");
        }
        notes.push(total);
        if of_other_dates > 0 {
            notes.push(format!(
                "{} had another date than the one that was kept; --also Date keeps those apart",
                plural(of_other_dates, "duplicate")
            ));
        }
        match (self.plan, self.list) {
            (Some(plan), Some(list)) => plan.write_list(list),
            _ => Ok(Uncommitted::default()),
        }
    }
}
