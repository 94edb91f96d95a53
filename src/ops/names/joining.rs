//! The joining of spellings, from the fullest to the least full. Each joins one earlier group, or begins its own.

use foldhash::HashSet;

use super::evidence::{Evidence, RatingVerdict};
use super::objection::Objection;
use super::register::Entry;
use super::site::share_site;
use crate::facts::{ComparedName, Difference, NameLikeness, Strength, compare_events, compare_players};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Player,
    Event,
}

/// The decision on a spelling. Others are named by their indexes among the entries.
pub(super) enum Fate {
    Kept,
    Joined { to: usize, why: String },
    Doubted { like: Vec<usize>, why: String },
}

/// Decides the fate of each entry.
pub(super) fn join(entries: &[Entry], kind: Kind) -> Vec<Fate> {
    let spellings = Vec::from_iter(entries.iter().map(Entry::written_name));
    let compared = match kind {
        Kind::Player => compare_players(&spellings),
        Kind::Event => compare_events(&spellings),
    };

    let mut groups = Groups::new(entries, kind, &compared);
    let mut fates = Vec::from_iter(entries.iter().map(|_| Fate::Kept));
    for name in &compared {
        let fate = groups.decide(name);
        if let Fate::Joined { to, .. } = fate {
            groups.add(name, to);
        }
        fates[name.index] = fate;
    }
    fates
}

/// A group that a spelling is like.
struct Candidate {
    /// The group's fullest spelling.
    head: usize,
    /// The strongest likeness to a spelling of its full name.
    likeness: NameLikeness,
    /// The difference from the fullest of its spellings that this one is like.
    difference: Difference,
}

struct Groups<'a> {
    entries: &'a [Entry],
    kind: Kind,
    /// For each spelling, the fullest of its group.
    heads: Vec<usize>,
    /// For each head, the other spellings of its group.
    followers: Vec<Vec<usize>>,
    /// For each spelling, whether it has all the words of its head. Only those vouch for others, so short forms make no chain.
    is_in_full: Vec<bool>,
    /// Each spelling with each fuller one that it may well be.
    alike: HashSet<(usize, usize)>,
}

impl<'a> Groups<'a> {
    fn new(entries: &'a [Entry], kind: Kind, compared: &[ComparedName]) -> Groups<'a> {
        let mut alike = HashSet::default();
        for name in compared {
            let links = name.links.iter().filter(|link| link.likeness.strength >= Strength::Possible);
            alike.extend(links.map(|link| (name.index, link.fuller)));
        }
        Groups {
            entries,
            kind,
            heads: (0..entries.len()).collect(),
            followers: vec![Vec::new(); entries.len()],
            is_in_full: vec![true; entries.len()],
            alike,
        }
    }

    fn add(&mut self, name: &ComparedName, head: usize) {
        let mut same_words = name.links.iter().filter(|link| link.likeness.strength == Strength::Same);
        let is_in_full =
            same_words.any(|link| self.heads[link.fuller] == head && self.is_in_full[link.fuller]);
        self.is_in_full[name.index] = is_in_full;
        self.heads[name.index] = head;
        self.followers[head].push(name.index);
    }

    fn members(&self, head: usize) -> impl Iterator<Item = usize> {
        std::iter::once(head).chain(self.followers[head].iter().copied())
    }

    /// Returns the evidence of those spellings of a group that have all its words.
    fn evidence_of_full_name(&self, head: usize) -> Evidence {
        self.evidence_of(self.members(head).filter(|&member| self.is_in_full[member]))
    }

    fn evidence_of(&self, members: impl Iterator<Item = usize>) -> Evidence {
        let mut evidence = Evidence::default();
        for member in members {
            evidence.merge(&self.entries[member].evidence);
        }
        evidence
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
            let mut likeness = link.likeness;
            if !self.is_in_full[link.fuller] {
                likeness.strength = likeness.strength.min(Strength::Namesake);
            }
            match candidates.iter_mut().find(|known| known.head == head) {
                Some(known) if known.likeness.strength < likeness.strength => known.likeness = likeness,
                Some(_) => {}
                None => candidates.push(Candidate { head, likeness, difference: likeness.difference }),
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
        let own = &self.entries[name.index].evidence;
        let strength = candidate.likeness.strength;
        // A short form of other years may be a parent or a child.
        let is_of_other_years = own.years_from(&self.evidence_of_full_name(candidate.head)) > 0;
        let needs_no_proof =
            strength == Strength::Same || strength == Strength::Shortened && !is_of_other_years;
        if needs_no_proof && !self.shares_id(name, candidate) {
            return Ok(Fate::Joined { to: candidate.head, why: candidate.difference.to_string() });
        }
        let years = if strength == Strength::Shortened { ", in other years" } else { "" };
        self.join_if_supported(name, candidate)
            .ok_or_else(|| format!("{difference}{years}, and no proof that they are one"))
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
        let own_ids = &self.entries[name.index].evidence.fide_ids;
        self.members(candidate.head)
            .any(|member| !own_ids.is_disjoint(&self.entries[member].evidence.fide_ids))
    }

    fn join_if_supported(&self, name: &ComparedName, candidate: &Candidate) -> Option<Fate> {
        let own = &self.entries[name.index].evidence;
        let other = self.evidence_of_full_name(candidate.head);
        let support = match candidate.likeness.strength {
            Strength::NearMiss => return None,
            _ if self.shares_id(name, candidate) => "the same FIDE id",
            Strength::Namesake => return None,
            _ if own.compare_ratings(&other) == RatingVerdict::Agree => "the ratings agree",
            _ if share_site(&own.sites, &other.sites) => "the same site",
            _ => return None,
        };
        Some(Fate::Joined { to: candidate.head, why: format!("{}; {support}", candidate.difference) })
    }

    /// Returns the objection of the records to a name's being of a group, if they have one.
    fn objection(&self, name: &ComparedName, candidate: &Candidate) -> Option<Objection> {
        let entry = &self.entries[name.index];
        let own = &entry.evidence;
        let other = self.evidence_of(self.members(candidate.head));
        let full_name = self.evidence_of_full_name(candidate.head);
        let has_same_words = candidate.likeness.strength == Strength::Same;
        match self.kind {
            Kind::Event if has_same_words => return Objection::to_same_event_name(own, &other),
            Kind::Event => return Objection::to_short_event_name(own, &full_name),
            Kind::Player => {}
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
        if has_same_words && !name.is_abbreviated {
            Objection::to_full_name(own, &full_name)
        } else {
            Objection::to_short_form(own, &full_name).or_else(|| Objection::to_short_form(own, &other))
        }
    }

    /// Says whether two spellings had different opponents in one round. Two copies of a game may spell one opponent in two ways.
    fn sat_at_two_boards(&self, one: &Entry, other: &Entry) -> bool {
        let may_be_one = |first, second| {
            first == second || self.alike.contains(&(first, second)) || self.alike.contains(&(second, first))
        };
        one.meetings.clashes_with(&other.meetings, &may_be_one)
    }
}
