//! The sites of an event, whose spellings vary too.

use std::collections::BTreeSet;

use crate::facts::{fold_name, says_nothing};

/// The folded words of a site, each with a blank after it. Of an address on the web, only the host counts.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Site(Vec<u8>);

impl Site {
    pub fn of(written: &str) -> Option<Site> {
        let name = match written.split_once("://") {
            Some((_, address)) => address.split('/').next()?.trim_start_matches("www."),
            None => written,
        };
        let mut folded = Vec::new();
        fold_name(name, &mut folded);
        let mut words = Vec::new();
        for word in folded.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric()) {
            if !word.is_empty() {
                words.extend(word);
                words.push(b' ');
            }
        }
        (!words.is_empty() && !says_nothing(written)).then_some(Site(words))
    }
}

/// Says whether two sets have a site in common. `Varde` is taken to be `Varde NOR`.
pub(super) fn share_site(one: &BTreeSet<Site>, other: &BTreeSet<Site>) -> bool {
    one.iter().any(|site| begins_any(site, other)) || other.iter().any(|site| begins_any(site, one))
}

fn begins_any(site: &Site, others: &BTreeSet<Site>) -> bool {
    others.range(site..).next().is_some_and(|next| next.0.starts_with(&site.0))
}
