//! The clocks and evaluations of a record's main line.

use super::{Item, Replay};
use crate::facts::{MoveFacts, Seconds, TimeControl};
use crate::games::Game;
use crate::model::{Side, View};

#[derive(Default)]
pub struct MainLineFacts {
    /// The facts of each move.
    pub moves: Vec<MoveFacts>,
    /// Whether the clocks were worked out from the time control and the time that each move took.
    pub has_derived_clocks: bool,
    /// The first comment with a clock or an evaluation that is not understood.
    pub unreadable: Option<String>,
}

/// One move of the main line, as the clocks see it.
struct Turn {
    mover: Option<Side>,
    follows_pass: bool,
    /// The time that the other side then took to pass.
    passing: Seconds,
}

impl MainLineFacts {
    pub fn of<G: Game>(view: View, replay: &Replay<G>) -> MainLineFacts {
        let moves = vec![MoveFacts::default(); replay.line.moves.len()];
        let mut all = MainLineFacts { moves, ..MainLineFacts::default() };
        if replay.annotations.is_empty() {
            return all;
        }
        let mut turns = turns(replay);
        let first_side = G::PLAYERS.sides().map(|[first, _]| first);
        for (ply, item) in replay.main_line_annotations() {
            let Item::Comment(comment) = item else { continue };
            let Some(index) = ply.checked_sub(1) else { continue };
            let text = comment.text(view);
            let found = MoveFacts::of(&text, turns[index].mover, first_side);
            let known = &mut all.moves[index];
            // A second time after one move is that of the pass which follows it.
            let is_before_pass = turns.get(ply).is_some_and(|next| next.follows_pass);
            if known.elapsed.is_some() && is_before_pass {
                turns[index].passing.0 += found.elapsed.unwrap_or_default().0;
            }
            known.clock = known.clock.or(found.clock);
            known.elapsed = known.elapsed.or(found.elapsed);
            known.eval = known.eval.or(found.eval);
            if found.has_unreadable && all.unreadable.is_none() {
                all.unreadable = Some(text.into_owned());
            }
        }
        if all.moves.iter().all(|facts| facts.clock.is_none()) {
            all.derive_clocks(view, &turns);
        }
        all
    }

    /// A side's clock is known for as long as all its moves have their times, under a time control of one period.
    fn derive_clocks(&mut self, view: View, turns: &[Turn]) {
        // Each side's `base` is the time that it has left.
        let mut clocks = [Side::White, Side::Black].map(|side| TimeControl::for_whole_game(view, side));
        for (facts, turn) in self.moves.iter_mut().zip(turns) {
            let Some(side) = turn.mover else { return };
            let own = &mut clocks[side as usize];
            *own = own.and_then(|clock| after_move(clock, facts.elapsed?));
            facts.clock = own.map(|clock| clock.base);
            self.has_derived_clocks |= facts.clock.is_some();
            if let Some(other) = &mut clocks[side.other() as usize] {
                other.base.0 -= turn.passing.0;
            }
        }
    }
}

fn turns<G: Game>(replay: &Replay<G>) -> Vec<Turn> {
    let mut position = replay.line.start;
    let turn = |&played| {
        let (mover, follows_pass) = G::play_turn(&mut position, played);
        Turn { mover, follows_pass, passing: Seconds(0.0) }
    };
    replay.line.moves.iter().map(turn).collect()
}

/// Returns the clock after a move, unless the move took more time than was left.
fn after_move(clock: TimeControl, elapsed: Seconds) -> Option<TimeControl> {
    let left = Seconds(clock.base.0 - elapsed.0 + clock.increment.0);
    (elapsed <= clock.base).then_some(TimeControl { base: left, ..clock })
}
