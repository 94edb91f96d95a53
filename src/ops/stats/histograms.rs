//! How the records of one game are spread over endings, lengths and the game's own metric.

use crate::games::{Game, GameKind};
use crate::model::{Ending, Outcome};
use crate::replay::Replay;

/// The counts of each ending, each band of lengths and each band of the metric, by index.
#[derive(Clone, Debug, Default)]
pub struct Histograms {
    counts: [Vec<u64>; 3],
    pub new_tiles: super::new_tiles::NewTiles,
}

fn band(starts: &[i64], value: i64) -> usize {
    starts[1..].partition_point(|&start| start <= value)
}

#[inline]
fn add(counts: &mut Vec<u64>, index: usize, count: u64) {
    counts.resize(counts.len().max(index + 1), 0);
    counts[index] += count;
}

impl Histograms {
    #[inline]
    pub fn add<G: Game>(&mut self, replay: &Replay<G>, outcome: Outcome) {
        let [endings, lengths, values] = &mut self.counts;
        let ending = G::endings(replay.game()).iter().position(|&ending| ending == replay.ending);
        add(endings, ending.unwrap_or(G::endings(replay.game()).len()), 1);
        add(lengths, band(G::LENGTH_BANDS, replay.line.moves.len() as i64), 1);
        if let Some(metric) = G::METRIC
            && let Some(value) = (metric.of)(&replay.line.end, outcome)
        {
            add(values, band(metric.bands, value), 1);
        }
    }

    pub fn merge(&mut self, other: &Histograms) {
        self.new_tiles.merge(&other.new_tiles);
        for (own, other) in self.counts.iter_mut().zip(&other.counts) {
            other.iter().enumerate().for_each(|(index, &count)| add(own, index, count));
        }
    }

    /// Each histogram that has anything in it: its title, and its labels with their counts.
    pub fn labelled<G: Game>(&self, game: GameKind) -> Vec<(&'static str, Vec<(String, u64)>)> {
        let [endings, lengths, values] = &self.counts;
        let endings = G::endings(game)
            .iter()
            .chain([&Ending::UNFINISHED])
            .zip(endings)
            .filter(|&(_, &count)| count > 0);
        let length = |first, next: Option<i64>| {
            next.map_or(format!("{first}+"), |next| {
                if next == first + 1 { format!("{first}") } else { format!("{first}-{}", next - 1) }
            })
        };
        let mut all = vec![
            (
                "ending",
                endings
                    .map(|(ending, &count)| {
                        (
                            if ending.is_finished() { ending.name() } else { "not on the board" }.to_owned(),
                            count,
                        )
                    })
                    .collect(),
            ),
            ("moves", bars(lengths, G::LENGTH_BANDS, length)),
        ];
        all.extend(G::METRIC.map(|metric| (metric.name, bars(values, metric.bands, metric.label))));
        all.retain(|(_, bars)| !bars.is_empty());
        all
    }
}

/// The bands from the first that has records to the last.
fn bars(counts: &[u64], starts: &[i64], label: fn(i64, Option<i64>) -> String) -> Vec<(String, u64)> {
    let bands = counts.iter().enumerate().skip_while(|&(_, &count)| count == 0);
    bands.map(|(band, &count)| (label(starts[band], starts.get(band + 1).copied()), count)).collect()
}
