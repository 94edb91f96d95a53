//! The clocks and evaluations of a record's main line.

use super::{Item, Replay};
use crate::games::Game;
use crate::model::{Readings, Side, TimeControl, View, tag};

#[derive(Default)]
pub struct MoveReadings {
    /// One for each move.
    pub moves: Vec<Readings>,
    /// Whether the clocks were worked out from the time control and the time that each move took.
    pub has_derived_clocks: bool,
    /// The first comment with a reading that is not understood.
    pub unreadable: Option<String>,
}

impl MoveReadings {
    pub fn of<G: Game>(view: View, replay: &Replay<G>) -> MoveReadings {
        let mut all = MoveReadings {
            moves: vec![Readings::default(); replay.line.moves.len()],
            ..MoveReadings::default()
        };
        if replay.annotations.is_empty() {
            return all;
        }
        let movers = Vec::from_iter(
            replay
                .line
                .moves
                .iter()
                .scan(replay.line.start, |position, &played| Some(G::play_turn(position, played))),
        );
        let (first, mut depth) = (G::PLAYERS.sides().map(|[first, _]| first), 0);
        // The seconds that the other side took to pass after each move.
        let mut passing = vec![0.0; movers.len()];
        for &(ply, item) in &replay.annotations {
            match item {
                Item::Open => depth += 1,
                Item::Close => depth -= 1,
                Item::Comment(comment) if depth == 0 && ply > 0 => {
                    let (text, own) = (comment.text(view), &mut all.moves[ply - 1]);
                    let found = Readings::of(&text, movers[ply - 1].0, first);
                    if own.elapsed.is_some() && movers.get(ply).is_some_and(|&(_, follows_pass)| follows_pass)
                    {
                        passing[ply - 1] += found.elapsed.unwrap_or(0.0);
                    }
                    (own.clock, own.elapsed, own.eval) =
                        (own.clock.or(found.clock), own.elapsed.or(found.elapsed), own.eval.or(found.eval));
                    if found.has_unreadable && all.unreadable.is_none() {
                        all.unreadable = Some(text.into_owned());
                    }
                }
                _ => {}
            }
        }
        if all.moves.iter().all(|found| found.clock.is_none()) {
            all.derive_clocks(view, movers.iter().map(|&(side, _)| side).zip(passing));
        }
        all
    }

    /// A side's clock is known for as long as all its moves have their times, under a time control of one period.
    fn derive_clocks(&mut self, view: View, movers: impl Iterator<Item = (Option<Side>, f64)>) {
        let control = |own: &str| {
            TimeControl::of_one_period(&view.known_tag(own).or_else(|| view.known_tag(tag::TIME_CONTROL))?)
        };
        let mut clocks = ["WhiteTimeControl", "BlackTimeControl"].map(control);
        for (found, (side, passing)) in self.moves.iter_mut().zip(movers) {
            let Some(side) = side else { return };
            let after = |(clock, elapsed): (TimeControl, f64)| {
                (elapsed <= clock.base)
                    .then_some(TimeControl { base: clock.base - elapsed + clock.increment, ..clock })
            };
            clocks[side as usize] = clocks[side as usize].zip(found.elapsed).and_then(after);
            found.clock = clocks[side as usize].map(|clock| clock.base);
            clocks[side.other() as usize].iter_mut().for_each(|clock| clock.base -= passing);
            self.has_derived_clocks |= found.clock.is_some();
        }
    }
}
