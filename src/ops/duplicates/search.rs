//! The job that reads every record once, before any duplicate is dropped.

use xxhash_rust::xxh3::xxh3_128;

use super::fingerprint::{ComparedDate, Fingerprint, Likeness, WrittenNames};
use crate::games::Game;
use crate::model::{Detail, View, tag};
use crate::ops::identity::Identity;
use crate::read::RecordRef;
use crate::run::Job;

/// Near duplicates have at least so many moves in common. Shorter games are often played twice.
const NEAR_PLIES: usize = 20;

/// The job that takes the [`Fingerprint`] of each record.
pub struct DuplicateSearch {
    pub identity: Identity,
    /// Whether a game also counts as a duplicate when its moves only begin another's.
    pub finds_near: bool,
}

impl DuplicateSearch {
    fn likeness<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Likeness {
        let symmetry = self.identity.write_start(record, scratch);
        let turned_moves = record.replay.line.moves.iter().map(|&played| G::transform_move(played, symmetry));
        G::write_moves_key(turned_moves.clone().take(NEAR_PLIES), scratch);
        self.identity.write_players(record.view, |name| name.surname(), scratch);
        let group = xxh3_128(scratch);

        let mut moves = Vec::new();
        G::write_moves_key(turned_moves, &mut moves);
        Likeness {
            group,
            moves: moves.into(),
            date: ComparedDate::of(record.view),
            round: round_numbers(record.view),
        }
    }
}

fn round_numbers(view: View) -> Box<[Option<u32>]> {
    let round = view.known_tag(tag::ROUND).unwrap_or_default();
    round.split('.').map(|part| part.trim().parse().ok()).collect()
}

impl Job for DuplicateSearch {
    type State = Vec<u8>;
    type Output = Vec<Fingerprint>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn process<G: Game>(
        &self,
        scratch: &mut Vec<u8>,
        record: &RecordRef<G>,
        fingerprints: &mut Vec<Fingerprint>,
    ) -> Result<(), String> {
        let plies = record.replay.line.moves.len();
        let may_have_near = self.finds_near && plies >= NEAR_PLIES;
        fingerprints.push(Fingerprint {
            file: record.place.source.name.clone(),
            number: record.place.number,
            digest: self.identity.digest(record, scratch),
            heading: WrittenNames::of(record.view),
            plies,
            annotations: record.replay.annotations.len(),
            likeness: may_have_near.then(|| Box::new(self.likeness(record, scratch))),
        });
        Ok(())
    }
}
