//! How the records of one game are spread over endings, lengths and the game's own metric.

use crate::games::Game;
use crate::model::{Ending, Outcome};
use crate::replay::Replay;

/// Where each band of lengths begins.
const LENGTHS: [i64; 17] = [0, 10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000];

/// The counts of each ending, each band of lengths and each band of the metric, by index.
#[derive(Clone, Debug, Default)]
pub struct Histograms([Vec<u64>; 3]);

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
        let [endings, lengths, values] = &mut self.0;
        let ending = G::ENDINGS.iter().position(|&ending| ending == replay.ending);
        add(endings, ending.unwrap_or(G::ENDINGS.len()), 1);
        add(lengths, band(&LENGTHS, replay.line.moves.len() as i64), 1);
        if let Some(metric) = G::METRIC
            && let Some(value) = (metric.of)(&replay.line.end, outcome)
        {
            add(values, band(metric.bands, value), 1);
        }
    }

    pub fn merge(&mut self, other: &Histograms) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            other.iter().enumerate().for_each(|(index, &count)| add(own, index, count));
        }
    }

    /// Each histogram that has anything in it: its title, and its labels with their counts.
    pub fn labelled<G: Game>(&self) -> Vec<(&'static str, Vec<(String, u64)>)> {
        let [endings, lengths, values] = &self.0;
        let endings =
            G::ENDINGS.iter().chain([&Ending::UNFINISHED]).zip(endings).filter(|&(_, &count)| count > 0);
        let length = |first, next: Option<i64>| {
            next.map_or(format!("{first}+"), |next| format!("{first}-{}", next - 1))
        };
        let mut all = vec![
            ("ending", endings.map(|(ending, &count)| (ending.name().to_owned(), count)).collect()),
            ("moves", bars(lengths, &LENGTHS, length)),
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
