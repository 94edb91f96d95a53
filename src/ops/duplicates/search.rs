//! The job that reads every record once, before any duplicate is dropped.

use xxhash_rust::xxh3::xxh3_128;

use super::fingerprint::{Findings, Fingerprint, Likeness, NEAR_PLIES, Trail, WrittenNames};
use super::occasion::Occasion;
use crate::games::Game;
use crate::model::Detail;
use crate::ops::identity::Identity;
use crate::read::RecordRef;
use crate::run::Job;

/// The job that takes the [`Findings`] on each record.
pub struct DuplicateSearch {
    pub identity: Identity,
    /// Whether a game also counts as a duplicate when its moves only begin another's.
    pub finds_near: bool,
    /// Whether the players and the dates are taken too, so that the dropped records can be listed.
    pub takes_names: bool,
}

impl DuplicateSearch {
    fn trail<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Trail {
        let symmetry = self.identity.write_start(record, scratch);
        let turned_moves = record.replay.line.moves.iter().map(|&played| G::transform_move(played, symmetry));
        G::write_moves_key(turned_moves.clone().take(NEAR_PLIES), scratch);
        self.identity.write_players(record.view, |name| name.surname(), scratch);
        let opening = xxh3_128(scratch);

        scratch.clear();
        scratch.extend(opening.to_le_bytes());
        G::write_moves_key(turned_moves.skip(NEAR_PLIES), scratch);
        Trail(scratch.clone())
    }
}

impl Job for DuplicateSearch {
    type State = Vec<u8>;
    type Output = Vec<Findings>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn process<G: Game>(
        &self,
        scratch: &mut Vec<u8>,
        record: &RecordRef<G>,
        found: &mut Vec<Findings>,
    ) -> Result<(), String> {
        // The limit on the size of a record keeps its counts far below what these fields hold.
        let plies = record.replay.line.moves.len() as u32;
        let fingerprint = Fingerprint {
            file: record.place.source.name.clone(),
            number: record.place.number,
            digest: self.identity.digest(record, scratch),
            plies,
            annotations: record.replay.annotations.len() as u32,
        };
        let names = self.takes_names.then(|| WrittenNames::of(record.view));
        let mut findings = Findings { fingerprint, names, likeness: None, trail: Trail::default() };
        if self.finds_near && plies as usize >= NEAR_PLIES {
            findings.trail = self.trail(record, scratch);
            findings.likeness = Some(Likeness::new(&findings.trail, plies, Occasion::of(record.view)));
        }
        found.push(findings);
        Ok(())
    }
}
