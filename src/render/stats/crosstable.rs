//! Each player's points against each other player.

use std::collections::{BTreeMap, HashMap};

use crate::games::GameKind;
use crate::model::Side;
use crate::ops::stats::{Counts, Group};
use crate::table::{cell, lay_out};

const BOTH: [Side; 2] = [Side::White, Side::Black];

fn points(counts: &Counts) -> String {
    match counts.standing(&BOTH).points().to_string().replace(".5", "½") {
        text if text == "0½" => "½".to_owned(),
        text => text,
    }
}

/// `pairs` has a group for each player and opponent. Ties are broken by Sonneborn-Berger.
pub fn crosstable(game: GameKind, pairs: &[Group], most: usize) -> String {
    let mut totals = BTreeMap::<&str, Counts>::new();
    pairs.iter().for_each(|pair| totals.entry(&pair.values[0]).or_default().merge(&pair.counts));
    let score = |name: &str| totals.get(name).map_or(0.0, |counts| counts.standing(&BOTH).points());
    let mut tie_breaks = HashMap::<&str, f64>::new();
    for pair in pairs {
        *tie_breaks.entry(&pair.values[0]).or_default() +=
            pair.counts.standing(&BOTH).points() * score(&pair.values[1]);
    }
    let mut names = Vec::from_iter(totals.keys().copied());
    names.sort_by(|a, b| score(b).total_cmp(&score(a)).then(tie_breaks[b].total_cmp(&tie_breaks[a])));
    names.truncate(most);
    let met: HashMap<_, _> =
        pairs.iter().map(|pair| ((&*pair.values[0], &*pair.values[1]), &pair.counts)).collect();
    let header =
        ["", "player"].map(str::to_owned).into_iter().chain((1..=names.len()).map(|place| place.to_string()));
    let header = header.chain(["score", "games", "S-B"].map(str::to_owned)).collect();
    let row = |(place, &name): (usize, &&str)| {
        let against = |&other: &&str| {
            met.get(&(name, other))
                .map_or_else(|| if other == name { "x" } else { "." }.to_owned(), |counts| points(counts))
        };
        let sums =
            [points(&totals[name]), totals[name].records.to_string(), format!("{:.2}", tie_breaks[name])];
        [place.to_string(), cell(if name.is_empty() { "(none)" } else { name })]
            .into_iter()
            .chain(names.iter().map(against))
            .chain(sums)
            .collect()
    };
    let rest = if names.len() < totals.len() {
        format!("(the first {} of {} players; --top shows more)\n", names.len(), totals.len())
    } else {
        String::new()
    };
    format!(
        "{}\n{}{rest}",
        game.title(),
        lay_out(
            &Vec::<Vec<String>>::from_iter([header].into_iter().chain((1..).zip(&names).map(row))),
            2..usize::MAX
        )
    )
}
