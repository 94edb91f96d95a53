//! How the records of one game are spread over endings, lengths, margins and tiles.

use crate::games::Game;
use crate::model::{Ending, Outcome};
use crate::replay::Replay;

/// Where each band begins.
const LENGTHS: [i64; 17] = [0, 10, 20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000];
const MARGINS: [i64; 9] = [-64, -32, -16, -8, 0, 1, 9, 17, 33];

#[derive(Clone, Debug)]
pub struct Histograms {
    endings: [u64; Ending::ALL.len()],
    lengths: [u64; LENGTHS.len()],
    margins: [u64; MARGINS.len()],
    /// By exponent.
    tiles: [u64; 64],
}

impl Default for Histograms {
    fn default() -> Histograms {
        Histograms { endings: [0; _], lengths: [0; _], margins: [0; _], tiles: [0; _] }
    }
}

fn band(starts: &[i64], value: i64) -> usize {
    starts.iter().skip(1).filter(|&&start| start <= value).count()
}

impl Histograms {
    #[inline]
    pub fn add<G: Game>(&mut self, replay: &Replay<G>, outcome: Outcome) {
        self.endings[replay.ending as usize] += 1;
        self.lengths[band(&LENGTHS, replay.line.moves.len() as i64)] += 1;
        if let Some((black, white)) = outcome.discs() {
            self.margins[band(&MARGINS, i64::from(black) - i64::from(white))] += 1;
        }
        if let Some(tile) = G::top_tile(&replay.line.end) {
            self.tiles[tile.trailing_zeros() as usize % 64] += 1;
        }
    }

    pub fn merge(&mut self, other: &Histograms) {
        let own =
            self.endings.iter_mut().chain(&mut self.lengths).chain(&mut self.margins).chain(&mut self.tiles);
        own.zip(other.endings.iter().chain(&other.lengths).chain(&other.margins).chain(&other.tiles))
            .for_each(|(own, other)| *own += other);
    }

    /// Each histogram that has anything in it: its title, and its labels with their counts.
    pub fn histograms(&self) -> Vec<(&'static str, Vec<(String, u64)>)> {
        let endings = Ending::ALL.iter().zip(self.endings).filter(|&(_, count)| count > 0);
        let length = |band: usize| match LENGTHS.get(band + 1) {
            Some(next) => format!("{}-{}", LENGTHS[band], next - 1),
            None => format!("{}+", LENGTHS[band]),
        };
        let margin = |band: usize| match (MARGINS[band], MARGINS.get(band + 1).map_or(64, |next| next - 1)) {
            (0, _) => "draw".to_owned(),
            (first @ 1.., last) => format!("Black by {first}-{last}"),
            (first, last) => format!("White by {}-{}", -last, -first),
        };
        let mut all = vec![
            ("ending", endings.map(|(ending, count)| (ending.name().to_owned(), count)).collect()),
            ("moves", labelled(&self.lengths, length)),
            ("margin", labelled(&self.margins, margin)),
            ("highest tile", labelled(&self.tiles, |exponent| (1u64 << exponent).to_string())),
        ];
        all.retain(|(_, bars)| !bars.is_empty());
        all
    }
}

/// The bands from the first that has records to the last.
fn labelled(counts: &[u64], label: impl Fn(usize) -> String) -> Vec<(String, u64)> {
    let first = counts.iter().position(|&count| count > 0).unwrap_or(counts.len());
    let end = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
    (first..end).map(|band| (label(band), counts[band])).collect()
}
