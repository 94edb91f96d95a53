//! Tests on a replayed record that only the commands offer.

use std::ops::RangeInclusive;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::placement::{Material, Placement};
use crate::facts::{MoveFacts, contains_name, prose};
use crate::games::{Game, Line};
use crate::read::RecordRef;
use crate::replay::{Comment, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Eval,
    Clock,
    Comment,
    Variation,
}

impl Feature {
    fn is_in<G: Game>(self, record: &RecordRef<G>) -> bool {
        let readings = |comment: &Comment| MoveFacts::of(&comment.text(record.view), None, None);
        record.replay.annotations.iter().any(|(_, item)| match (self, item) {
            (Feature::Variation, item) => matches!(item, Item::Open),
            (Feature::Eval, Item::Comment(comment)) => readings(comment).eval.is_some(),
            (Feature::Clock, Item::Comment(comment)) => {
                let MoveFacts { clock, elapsed, .. } = readings(comment);
                clock.or(elapsed).is_some()
            }
            (Feature::Comment, Item::Comment(comment)) => !prose(&comment.text(record.view)).is_empty(),
            _ => false,
        })
    }
}

pub enum ContentTest {
    Has(Feature),
    /// The name of its opening holds this folded text.
    OpeningName(Vec<u8>),
    Eco(RangeInclusive<String>),
    Material(Box<Material>),
    Placement(Placement),
    Sample {
        fraction: f64,
        seed: u64,
    },
    /// Counted from 0.
    Shard {
        index: u64,
        count: u64,
    },
}

/// A hash of the start and the moves. Users' splits depend on it, so it must never change.
fn hash<G: Game>(line: &Line<G>, seed: u64) -> u64 {
    let mut bytes = line.game().name().as_bytes().to_vec();
    G::write_key(&G::normalized(&line.start), &mut bytes);
    G::write_moves_key(line.moves.iter().copied(), &mut bytes);
    xxh3_64_with_seed(&bytes, seed)
}

impl ContentTest {
    pub fn passes<G: Game>(&self, record: &RecordRef<G>) -> bool {
        let line = &record.replay.line;
        match self {
            ContentTest::Has(feature) => feature.is_in(record),
            ContentTest::OpeningName(part) => {
                G::opening(line).is_some_and(|opening| contains_name(opening.name, part))
            }
            ContentTest::Eco(codes) => G::opening(line)
                .and_then(|opening| opening.eco)
                .is_some_and(|eco| codes.contains(&eco.to_owned())),
            ContentTest::Material(material) => material.is_met(line),
            ContentTest::Placement(placement) => placement.is_met(line),
            ContentTest::Sample { fraction, seed } => {
                ((hash(line, *seed) >> 11) as f64) < fraction * (1u64 << 53) as f64
            }
            ContentTest::Shard { index, count } => hash(line, u64::MAX) % count == *index,
        }
    }
}
