//! The reasons that records can give for keeping two spellings apart.

use std::fmt;

use super::evidence::{Evidence, RatingVerdict, YEARS_FROM_SHORT_FORM};
use super::site::share_site;

/// Nobody is taken to come back after more years than this.
const LONGEST_PAUSE: u16 = 40;

const LONGEST_CAREER: u16 = 80;

pub(super) enum Objection {
    PlayedEachOther,
    DifferentIds,
    TwoBoards,
    YearsApart(u16),
    CareerTooLong(u16),
    RatingsApart,
    /// The short form by itself seems to stand for two people.
    AlreadyMixed,
    DifferentYears,
    DifferentSites,
}

impl Objection {
    /// Compares two spellings of an event's words. One spelling may span years and their sites, and so may two.
    pub fn to_same_event_name(own: &Evidence, other: &Evidence) -> Option<Objection> {
        let are_dated = !own.years.is_empty() && !other.years.is_empty();
        if are_dated && own.years.is_disjoint(&other.years) {
            return None;
        }
        Objection::to_sites(own, other)
    }

    pub fn to_short_event_name(own: &Evidence, other: &Evidence) -> Option<Objection> {
        if own.years_from(other) > 0 {
            return Some(Objection::DifferentYears);
        }
        Objection::to_sites(own, other)
    }

    fn to_sites(own: &Evidence, other: &Evidence) -> Option<Objection> {
        let have_sites = !own.sites.is_empty() && !other.sites.is_empty();
        (have_sites && !share_site(&own.sites, &other.sites)).then_some(Objection::DifferentSites)
    }

    /// Compares two spellings of a player's full name. Their ratings may be of different lists, and are not heeded.
    pub fn to_full_name(own: &Evidence, other: &Evidence) -> Option<Objection> {
        let years = own.years_from(other);
        (years > LONGEST_PAUSE).then_some(Objection::YearsApart(years))
    }

    pub fn to_short_form(own: &Evidence, other: &Evidence) -> Option<Objection> {
        let years = own.years_from(other);
        if years > YEARS_FROM_SHORT_FORM {
            Some(Objection::YearsApart(years))
        } else if own.years_with(other) > LONGEST_CAREER {
            Some(Objection::CareerTooLong(own.years_with(other)))
        } else if own.compare_ratings(other) == RatingVerdict::Differ {
            Some(Objection::RatingsApart)
        } else if own.has_ratings_of_two_people() || own.longest_pause() > LONGEST_PAUSE {
            Some(Objection::AlreadyMixed)
        } else {
            None
        }
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Objection::PlayedEachOther => f.write_str("they played each other"),
            Objection::DifferentIds => f.write_str("they have different FIDE ids"),
            Objection::TwoBoards => f.write_str("they played at two boards in one round"),
            Objection::YearsApart(years) => write!(f, "they played {years} years apart"),
            Objection::CareerTooLong(years) => write!(f, "their records span {years} years"),
            Objection::RatingsApart => f.write_str("their ratings are far apart"),
            Objection::AlreadyMixed => f.write_str("its own records look like those of two people"),
            Objection::DifferentYears => f.write_str("they are of different years"),
            Objection::DifferentSites => f.write_str("they are at different sites"),
        }
    }
}
