//! Choosing among duplicates once all the records are known.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_128;

use super::identity::{Digest, Identity, PlayerMatch, UndatedDigest};
use crate::facts::{Date, PlayerName, fold_name};
use crate::games::Game;
use crate::model::{Detail, tag};
use crate::read::RecordRef;
use crate::run::Job;

/// Shorter games are often played twice.
const NEAR_PLIES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    First,
    /// The longest, and then the most annotated.
    Best,
}

/// What a near duplicate is told by.
struct Likeness {
    /// Of the start, the first moves and the surnames.
    group: Digest,
    moves: Box<[u8]>,
    date: Option<Date>,
    round: Box<[Option<u32>]>,
}

impl Likeness {
    /// Whether the moves are or begin the other's, and no part of the date or the round is known to differ.
    fn is_within(&self, other: &Likeness) -> bool {
        let parts = |date: Date| {
            [Some(date.year), date.month.map(u16::from), date.day.map(u16::from)]
                .map(|part| part.map(u32::from))
        };
        let agree = |a: &[Option<u32>], b: &[Option<u32>]| {
            a.iter().zip(b).all(|(a, b)| a.zip(*b).is_none_or(|(a, b)| a == b))
        };
        other.moves.starts_with(&self.moves)
            && agree(&self.round, &other.round)
            && self.date.zip(other.date).is_none_or(|(a, b)| agree(&parts(a), &parts(b)))
    }
}

pub struct Facts {
    pub file: Arc<str>,
    pub number: u64,
    pub key: Digest,
    /// White, Black and the date, as they are written.
    pub heading: [Option<Box<str>>; 3],
    plies: usize,
    annotations: usize,
    likeness: Option<Box<Likeness>>,
}

/// The job that gathers the [`Facts`].
pub struct Survey {
    pub identity: Identity,
    pub finds_near: bool,
    pub keep: Keep,
}

impl Survey {
    fn likeness<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Box<Likeness> {
        let (symmetry, view, mut moves) =
            (self.identity.write_start(record, scratch), record.view, Vec::new());
        let turned = record.replay.line.moves.iter().map(|&played| G::transform_move(played, symmetry));
        G::write_moves_key(turned.clone().take(NEAR_PLIES), scratch);
        G::write_moves_key(turned, &mut moves);
        if self.identity.players == PlayerMatch::Compared {
            for seat in PlayerName::SEATS {
                if let Some(name) = PlayerName::of(view, seat) {
                    fold_name(name.surname(), scratch);
                }
                scratch.push(0xFF);
            }
        }
        let round = view
            .known_tag(tag::ROUND)
            .unwrap_or_default()
            .split('.')
            .map(|part| part.trim().parse().ok())
            .collect();
        Box::new(Likeness { group: xxh3_128(scratch), moves: moves.into(), date: Date::of(view), round })
    }

    /// For each record that is dropped, the index of the one that is kept in its place.
    pub fn decide(&self, records: &[Facts]) -> Vec<Option<usize>> {
        let (mut order, mut replaced) = (Vec::from_iter(0..records.len()), vec![None; records.len()]);
        // A record can only give way to one that is at least as long.
        order.sort_by_key(|&index| {
            Reverse((
                records[index].plies,
                if self.keep == Keep::Best { records[index].annotations } else { 0 },
            ))
        });
        let (mut same, mut near) = (HashMap::new(), HashMap::<Digest, Vec<(usize, &Likeness)>>::new());
        for index in order {
            let (key, likeness) = (UndatedDigest(records[index].key), records[index].likeness.as_deref());
            let holder = |own: &Likeness| {
                near.get(&own.group)?.iter().find(|(_, other)| own.is_within(other)).map(|&(kept, _)| kept)
            };
            replaced[index] = same.get(&key).copied().or_else(|| likeness.and_then(holder));
            if replaced[index].is_none() {
                same.insert(key, index);
                if let Some(own) = likeness {
                    near.entry(own.group).or_default().push((index, own));
                }
            }
        }
        replaced
    }
}

impl Job for Survey {
    type State = Vec<u8>;
    type Output = Vec<Facts>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn process<G: Game>(
        &self,
        scratch: &mut Vec<u8>,
        record: &RecordRef<G>,
        out: &mut Vec<Facts>,
    ) -> Result<(), String> {
        let (view, plies) = (record.view, record.replay.line.moves.len());
        out.push(Facts {
            file: record.place.source.name.clone(),
            number: record.place.number,
            key: self.identity.digest(record, scratch),
            heading: [view.known_tag(tag::WHITE), view.known_tag(tag::BLACK), view.date()]
                .map(|text| text.map(Into::into)),
            plies,
            annotations: record.replay.annotations.len(),
            likeness: (self.finds_near && plies >= NEAR_PLIES).then(|| self.likeness(record, scratch)),
        });
        Ok(())
    }
}
