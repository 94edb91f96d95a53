//! The joining of spellings, from the fullest to the least full. Each joins one earlier group, or begins its own.

use std::cmp::Reverse;

use super::evidence::{Career, RatingVerdict};
use super::objection::Objection;
use super::register::Entry;
use crate::facts::{ComparedName, Likeness, Spelling, Strength, compare_events, compare_players, fold_name};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Player,
    Event,
}

/// What became of a spelling. Others are named by their indexes among the entries.
pub(super) enum Fate {
    Kept,
    Joined { to: usize, why: String },
    Doubted { like: Vec<usize>, why: String },
}

/// Decides the fate of each entry.
pub(super) fn join(entries: &[Entry], kind: Kind) -> Vec<Fate> {
    // Of two spellings that are as good, the comparison keeps the earlier, so the commoner goes first.
    let mut order = Vec::from_iter(0..entries.len());
    order.sort_by_key(|&index| (Reverse(entries[index].records), &entries[index].text));
    let spelling =
        |&index: &usize| Spelling { text: &entries[index].text, may_be_cut: entries[index].may_be_cut };
    let spellings = Vec::from_iter(order.iter().map(spelling));
    let compared = match kind {
        Kind::Player => compare_players(&spellings),
        Kind::Event => compare_events(&spellings),
    };

    let mut groups = Groups::new(entries, kind);
    let mut fates = Vec::from_iter(entries.iter().map(|_| Fate::Kept));
    for mut name in compared {
        name.index = order[name.index];
        for link in &mut name.links {
            link.fuller = order[link.fuller];
        }
        let fate = groups.decide(&name);
        if let Fate::Joined { to, .. } = fate {
            groups.add(name.index, to);
        }
        fates[name.index] = fate;
    }
    fates
}

/// A group that a spelling is like.
struct Candidate {
    /// The group's fullest spelling.
    head: usize,
    /// The strongest likeness to any of its spellings.
    likeness: Likeness,
    /// The difference from the fullest of its spellings that this one is like.
    difference: &'static str,
}

struct Groups<'a> {
    entries: &'a [Entry],
    kind: Kind,
    /// For each spelling, the fullest of its group.
    heads: Vec<usize>,
    /// For each head, the other spellings of its group.
    followers: Vec<Vec<usize>>,
}

impl<'a> Groups<'a> {
    fn new(entries: &'a [Entry], kind: Kind) -> Groups<'a> {
        Groups {
            entries,
            kind,
            heads: (0..entries.len()).collect(),
            followers: vec![Vec::new(); entries.len()],
        }
    }

    fn add(&mut self, index: usize, head: usize) {
        self.heads[index] = head;
        self.followers[head].push(index);
    }

    fn members(&self, head: usize) -> impl Iterator<Item = usize> {
        std::iter::once(head).chain(self.followers[head].iter().copied())
    }

    fn career(&self, head: usize) -> Career {
        let mut career = Career::default();
        for member in self.members(head) {
            career.merge(&self.entries[member].career);
        }
        career
    }

    fn decide(&self, name: &ComparedName) -> Fate {
        if name.is_in_crowd {
            return Fate::Doubted { like: Vec::new(), why: "too many names begin like it".to_owned() };
        }
        let candidates = self.candidates(name);
        let like = Vec::from_iter(candidates.iter().map(|candidate| candidate.head));
        let verdict = match &candidates[..] {
            [] => return Fate::Kept,
            [only] => self.judge_only(name, only),
            several => {
                self.choose(name, several).ok_or_else(|| "it could be more than one of them".to_owned())
            }
        };
        verdict.unwrap_or_else(|why| Fate::Doubted { like, why })
    }

    /// Returns the groups that a name could belong to.
    fn candidates(&self, name: &ComparedName) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = Vec::new();
        for link in &name.links {
            let head = self.heads[link.fuller];
            match candidates.iter_mut().find(|known| known.head == head) {
                Some(known) if known.likeness.strength < link.likeness.strength => {
                    known.likeness = link.likeness
                }
                Some(_) => {}
                None => {
                    candidates.push(Candidate {
                        head,
                        likeness: link.likeness,
                        difference: link.likeness.difference,
                    });
                }
            }
        }
        // A name in full belongs with the same name, whatever longer ones there are. A near miss is no rival to anything.
        let strongest = candidates.iter().map(|candidate| candidate.likeness.strength).max();
        if strongest == Some(Strength::Same) && !name.is_abbreviated {
            candidates.retain(|candidate| candidate.likeness.strength == Strength::Same);
        } else if strongest > Some(Strength::NearMiss) {
            candidates.retain(|candidate| candidate.likeness.strength > Strength::NearMiss);
        }
        candidates
    }

    /// Joins a name to the one group that it is like, or says why not.
    fn judge_only(&self, name: &ComparedName, candidate: &Candidate) -> Result<Fate, String> {
        let difference = candidate.likeness.difference;
        if let Some(objection) = self.objection(name, candidate) {
            return Err(format!("{difference}, but {objection}"));
        }
        if candidate.likeness.strength >= Strength::Shortened {
            return Ok(Fate::Joined { to: candidate.head, why: candidate.difference.to_owned() });
        }
        self.join_if_supported(name, candidate)
            .ok_or_else(|| format!("{difference}, and no proof that they are one"))
    }

    /// Joins a name to one of several groups, if the records rule out all the others and speak for that one.
    fn choose(&self, name: &ComparedName, candidates: &[Candidate]) -> Option<Fate> {
        let mut open =
            Vec::from_iter(candidates.iter().filter(|candidate| self.objection(name, candidate).is_none()));
        if open.iter().any(|candidate| self.shares_id(name, candidate)) {
            open.retain(|candidate| self.shares_id(name, candidate));
        }
        let [only] = open[..] else { return None };
        self.join_if_supported(name, only)
    }

    fn shares_id(&self, name: &ComparedName, candidate: &Candidate) -> bool {
        let own_ids = &self.entries[name.index].career.fide_ids;
        self.members(candidate.head).any(|member| !own_ids.is_disjoint(&self.entries[member].career.fide_ids))
    }

    fn join_if_supported(&self, name: &ComparedName, candidate: &Candidate) -> Option<Fate> {
        let own = &self.entries[name.index].career;
        let other = self.career(candidate.head);
        let support = match candidate.likeness.strength {
            Strength::NearMiss => return None,
            _ if self.shares_id(name, candidate) => "the same FIDE id",
            Strength::Namesake => return None,
            _ if own.compare_ratings(&other) == RatingVerdict::Agree => "the ratings agree",
            _ if !own.sites.is_disjoint(&other.sites) => "the same site",
            _ => return None,
        };
        Some(Fate::Joined { to: candidate.head, why: format!("{}; {support}", candidate.difference) })
    }

    /// Returns what the records say against a name's being of a group, if anything.
    fn objection(&self, name: &ComparedName, candidate: &Candidate) -> Option<Objection> {
        let entry = &self.entries[name.index];
        let own = &entry.career;
        let other = self.career(candidate.head);
        if self.kind == Kind::Event {
            return Objection::to_event(own, &other);
        }
        if self.members(candidate.head).any(|member| entry.meetings.has_met(member)) {
            return Some(Objection::PlayedEachOther);
        }
        if own.fide_ids.union(&other.fide_ids).count() > 1 {
            return Some(Objection::DifferentIds);
        }
        if self.shares_id(name, candidate) {
            return None;
        }
        if self.members(candidate.head).any(|member| self.sat_at_two_boards(entry, &self.entries[member])) {
            return Some(Objection::TwoBoards);
        }
        if candidate.likeness.strength == Strength::Same && !name.is_abbreviated {
            Objection::to_full_name(own, &other)
        } else {
            Objection::to_short_form(own, &other)
        }
    }

    /// Says whether two spellings had different opponents in one round. Two copies of a game may spell one opponent in two ways.
    fn sat_at_two_boards(&self, one: &Entry, other: &Entry) -> bool {
        let pairs = one.meetings.opponents_in_shared_rounds(&other.meetings);
        pairs.iter().any(|&[own, others]| !share_a_word(&self.entries[own].text, &self.entries[others].text))
    }
}

/// Says whether two names are the same, or have a word in common that is more than an initial.
fn share_a_word(one: &str, other: &str) -> bool {
    let words = |name: &str| {
        let mut folded = Vec::new();
        fold_name(name, &mut folded);
        let words = folded.split(|byte| b" ,.-".contains(byte)).filter(|word| word.len() > 1);
        Vec::from_iter(words.map(<[u8]>::to_vec))
    };
    let others = words(other);
    one == other || words(one).iter().any(|word| others.contains(word))
}
