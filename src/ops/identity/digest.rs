//! The hashes that stand for records and positions, and sets of them.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use crate::facts::Date;

/// A hash so long that two things with the same one are taken to be the same.
///
/// Its low [`DATE_BITS`] take no part in comparing it. In a record's digest they stand for the date, so
/// that a duplicate with another date can be noticed without any more memory.
pub type Digest = u128;

const DATE_BITS: u32 = u16::BITS;

/// The date code of a record that has no date.
const NO_DATE: u16 = 0;

/// Makes the digest of a record from the hash of its content, and its date.
#[inline]
pub fn with_date(hash: u128, date: Option<Date>) -> Digest {
    let code = date.map_or(NO_DATE, date_code);
    hash << DATE_BITS | Digest::from(code)
}

/// Numbers a date from 1. An unknown month or day counts as 0, and the years wrap around so that the code fits.
#[inline]
fn date_code(date: Date) -> u16 {
    const CODES_PER_MONTH: u32 = 32;
    const CODES_PER_YEAR: u32 = 13 * CODES_PER_MONTH;
    const YEARS: u16 = 150;
    let year = u32::from(date.year % YEARS);
    let month = u32::from(date.month.unwrap_or(0));
    let day = u32::from(date.day.unwrap_or(0));
    (1 + year * CODES_PER_YEAR + month * CODES_PER_MONTH + day) as u16
}

/// Says whether two records both have dates, and not the same.
pub fn dates_differ(first: Digest, second: Digest) -> bool {
    let first_date = first as u16;
    let second_date = second as u16;
    first_date != second_date && first_date != NO_DATE && second_date != NO_DATE
}

/// A digest that is compared without its date.
#[derive(Clone, Copy, Debug)]
pub struct UndatedDigest(pub Digest);

impl UndatedDigest {
    #[inline]
    pub fn without_date(self) -> u128 {
        self.0 >> DATE_BITS
    }
}

impl PartialEq for UndatedDigest {
    fn eq(&self, other: &UndatedDigest) -> bool {
        self.without_date() == other.without_date()
    }
}

impl Eq for UndatedDigest {}

impl Hash for UndatedDigest {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.without_date());
    }
}

/// A hasher that only takes the low bits of a digest, because a digest is a hash already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = self.0.rotate_left(8) ^ u64::from(byte);
        }
    }

    fn write_u128(&mut self, digest: Digest) {
        self.0 = digest as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set of digests, which takes 20 to 39 bytes for each.
pub struct DigestSet {
    /// The set is in parts, so that growing never holds all of it twice.
    shards: Vec<HashSet<UndatedDigest, BuildHasherDefault<LowBits>>>,
}

/// So many of a digest's top bits choose its shard.
const SHARD_BITS: u32 = 8;

#[inline]
fn shard_of(digest: Digest) -> usize {
    (digest >> (Digest::BITS - SHARD_BITS)) as usize
}

impl Default for DigestSet {
    fn default() -> DigestSet {
        DigestSet { shards: vec![HashSet::default(); 1 << SHARD_BITS] }
    }
}

impl DigestSet {
    /// Adds a digest, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, digest: Digest) -> bool {
        self.shards[shard_of(digest)].insert(UndatedDigest(digest))
    }

    /// Returns the digest in the set that is the same as this one, but for its date.
    #[inline]
    pub fn get(&self, digest: Digest) -> Option<Digest> {
        let found = self.shards[shard_of(digest)].get(&UndatedDigest(digest))?;
        Some(found.0)
    }
}
