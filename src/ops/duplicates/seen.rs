//! Duplicates, found one record at a time.

use crate::games::Game;
use crate::ops::identity::{DigestSet, Identity};
use crate::read::RecordRef;

/// The records that have been seen so far. Only a digest of each is kept.
pub struct SeenRecords {
    identity: Identity,
    digests: DigestSet,
    scratch: Vec<u8>,
}

impl SeenRecords {
    pub fn new(identity: Identity) -> SeenRecords {
        SeenRecords { identity, digests: DigestSet::default(), scratch: Vec::new() }
    }

    /// Adds a valid record, which must have been read with its tags, and says whether it is new.
    pub fn insert<G: Game>(&mut self, record: &RecordRef<G>) -> bool {
        let digest = self.identity.digest(record, &mut self.scratch);
        self.digests.insert(digest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameKind;
    use crate::games::othello::Othello;
    use crate::ops::identity::{Orientation, PlayerMatch};
    use crate::read::{OwnedRecord, Source};

    /// Says for each of these games of Othello in turn whether it is new.
    fn are_new(games: &[&str], orientation: Orientation) -> Vec<bool> {
        let mut seen =
            SeenRecords::new(Identity { tags: Vec::new(), players: PlayerMatch::Compared, orientation });
        let mut answers = Vec::new();
        for moves in games {
            let parsed = Source::standalone(GameKind::Othello).parse(moves.as_bytes());
            let record = OwnedRecord::standalone(GameKind::Othello, moves, parsed);
            answers.push(seen.insert(&record.as_game::<Othello>()));
        }
        answers
    }

    #[test]
    fn a_record_is_new_only_the_first_time() {
        assert_eq!(are_new(&["f5d6", "f5f6", "f5d6"], Orientation::Compared), [true, true, false]);
    }

    #[test]
    fn a_turned_copy_is_new_unless_orientation_is_ignored() {
        assert_eq!(are_new(&["f5d6", "c4e3"], Orientation::Compared), [true, true]);
        assert_eq!(are_new(&["f5d6", "c4e3"], Orientation::Ignored), [true, false]);
    }
}
