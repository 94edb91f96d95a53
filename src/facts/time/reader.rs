//! The clocks of a whole game, gathered from its comments or worked out from the times of its moves.

use super::clock::{self, WrittenClock};
use super::control::TimeControl;
use super::seconds::Seconds;
use super::side_clock::{SideClock, TimeUsed, Underivable};
use crate::facts::mention::TimeSpelling;
use crate::model::{Side, View};

/// One move of the main line, as the clocks see it.
#[derive(Clone, Copy)]
pub struct Turn {
    pub mover: Option<Side>,
    pub follows_pass: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveTimes {
    /// The time that the mover has left.
    pub clock: Option<Seconds>,
    /// The time that the move took.
    pub elapsed: Option<Seconds>,
}

/// The times of a main line.
#[derive(Default)]
pub struct GameClocks {
    pub moves: Vec<MoveTimes>,
    /// Whether some clock was worked out from the time control and the time that the move took.
    pub has_derived: bool,
    /// The reason why the first move that has its time, and no clock, could not be given one.
    pub underivable: Option<Underivable>,
    /// The first time that could not be read.
    pub unreadable: Option<String>,
}

/// A time in a comment on a move of the main line.
pub struct TimeMention<'a> {
    pub spelling: TimeSpelling,
    pub value: &'a str,
    /// The whole of it, as it is shown if it cannot be read.
    pub text: &'a str,
    /// The index of the move.
    pub index: usize,
}

/// Takes the times of a main line one at a time, and then settles and completes its clocks.
pub struct ClockReader<'a> {
    turns: &'a [Turn],
    written: Vec<WrittenTimes>,
    unreadable: Option<String>,
    /// The text of the first clock whose meaning depends on the rest of the record.
    first_in_doubt: Option<String>,
}

/// The times that the comments on one move give.
#[derive(Clone, Copy, Default)]
struct WrittenTimes {
    clock: Option<WrittenClock>,
    used: Option<TimeUsed>,
    /// The time that the other side then took to pass.
    passing: Seconds,
}

impl<'a> ClockReader<'a> {
    pub fn new(turns: &'a [Turn]) -> ClockReader<'a> {
        let written = vec![WrittenTimes::default(); turns.len()];
        ClockReader { turns, written, unreadable: None, first_in_doubt: None }
    }

    pub fn take(&mut self, mention: TimeMention) {
        if self.try_take(&mention).is_none() && self.unreadable.is_none() {
            self.unreadable = Some(mention.text.to_owned());
        }
    }

    /// Returns `None` if the time cannot be read.
    fn try_take(&mut self, mention: &TimeMention) -> Option<()> {
        let index = mention.index;
        match mention.spelling {
            TimeSpelling::Book => self.add_time_used(index, TimeUsed::Book),
            TimeSpelling::Elapsed => {
                let elapsed = Seconds::parse(mention.value)?;
                self.add_time_used(index, TimeUsed::Thought(elapsed));
            }
            TimeSpelling::ElapsedField => {
                let elapsed = clock::in_field(mention.value)?;
                self.add_time_used(index, TimeUsed::Thought(elapsed));
            }
            TimeSpelling::ClockOf(side) if self.turns[index].mover != Some(side) => {}
            spelling => {
                let clock = WrittenClock::parse(spelling, mention.value)?;
                self.written[index].clock.get_or_insert(clock);
                if !matches!(clock, WrittenClock::Exact(_)) && self.first_in_doubt.is_none() {
                    self.first_in_doubt = Some(mention.text.to_owned());
                }
            }
        }
        Some(())
    }

    fn add_time_used(&mut self, index: usize, used: TimeUsed) {
        let is_before_pass = self.turns.get(index + 1).is_some_and(|next| next.follows_pass);
        let written = &mut self.written[index];
        if written.used.is_none() {
            written.used = Some(used);
        } else if is_before_pass {
            // A second time after one move is that of the pass which follows it.
            written.passing.0 += used.seconds().0;
        }
    }

    pub fn finish(mut self, record: View) -> GameClocks {
        let mut game = GameClocks { unreadable: self.unreadable.take(), ..GameClocks::default() };
        // Where every clock is plain, the time control need not even be read.
        let is_plain = |written: &WrittenTimes| match written.clock {
            Some(clock) => matches!(clock, WrittenClock::Exact(_)),
            None => written.used.is_none(),
        };
        let sides = if self.written.iter().all(is_plain) {
            [SideClock::default(), SideClock::default()]
        } else {
            clocks_at_start(record)
        };
        self.follow(sides, &mut game);
        game
    }

    /// Follows both clocks through the game, and adds the times of each move to `game`.
    fn follow(&self, mut sides: [SideClock; 2], game: &mut GameClocks) {
        let trusts_bare_clocks = self.trusts_bare_clocks(&sides);
        let mut two_part_unit = None;
        game.moves.reserve(self.written.len());
        for (written, turn) in self.written.iter().zip(self.turns) {
            // The only player of a game for one has the first of the two clocks.
            let mover = turn.mover.unwrap_or(Side::White);
            let own = &mut sides[mover as usize];
            let clock = match written.clock {
                Some(WrittenClock::Exact(clock)) => Some(clock),
                Some(WrittenClock::Bare(clock)) => trusts_bare_clocks.then_some(clock),
                Some(WrittenClock::TwoParts(clock)) => {
                    two_part_unit = own.unit_of(clock, two_part_unit);
                    two_part_unit.map(|unit| unit.apply(clock))
                }
                None => match written.used.map(|used| own.left_after(used)) {
                    Some(Ok(left)) => Some(left),
                    Some(Err(cause)) => {
                        game.underivable.get_or_insert(cause);
                        None
                    }
                    None => None,
                },
            };
            own.make_move(clock);
            sides[mover.other() as usize].pass(written.passing);

            if written.clock.is_none() {
                game.has_derived |= clock.is_some();
            } else if clock.is_none() && game.unreadable.is_none() {
                game.unreadable.clone_from(&self.first_in_doubt);
            }
            game.moves.push(MoveTimes { clock, elapsed: written.used.map(TimeUsed::seconds) });
        }
    }

    /// Says whether bare times are clocks. They are not if the first is under a quarter of the time at the start.
    fn trusts_bare_clocks(&self, sides: &[SideClock; 2]) -> bool {
        let Some(WrittenClock::Bare(first)) = self.written.first().and_then(|written| written.clock) else {
            return true;
        };
        let mover = self.turns[0].mover.unwrap_or(Side::White);
        sides[mover as usize].left().is_none_or(|start| first.0 >= start.0 / 4.0)
    }
}

/// Returns the clocks of White and Black before the first move.
fn clocks_at_start(record: View) -> [SideClock; 2] {
    // Many programs write the last clocks in the tags, and not the first. Those are hardly ever round.
    const ROUND_SECONDS: f64 = 15.0;
    let sides = [Side::White, Side::Black];
    let tagged = sides.map(|side| WrittenClock::in_tag(record, side));
    let are_first = tagged.iter().flatten().all(|clock| clock.0 > 0.0 && clock.0 % ROUND_SECONDS == 0.0);
    sides.map(|side| {
        let control = TimeControl::of_tag(record, TimeControl::tag_of_side(record, side)).known();
        SideClock::new(control, tagged[side as usize].filter(|_| are_first))
    })
}
