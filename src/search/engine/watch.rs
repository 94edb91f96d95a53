//! A watch over one search, which decides when the engine must be stopped or given up.

use std::time::Duration;

use super::answer::Answer;
use super::limit::Limit;
use super::uci::{Reach, Report};

/// The time that an engine may take to answer a command, `stop` among them.
pub const ANSWER_TIME: Duration = Duration::from_secs(15);

/// These words follow the name of an engine that does not answer `stop` within [`ANSWER_TIME`].
pub const IGNORED_STOP: &str = "did not move when it was told to stop";

/// The thing to do next in a search.
#[derive(Debug, PartialEq, Eq)]
pub enum Step {
    Listen,
    SendStop,
    Finish(Answer),
    /// The text says what the engine did wrong, and follows its name in a sentence.
    GiveUp(String),
}

/// The times in a watch are all counted from the `go` command.
pub struct Watch {
    limit: Limit,
    answer: Answer,
    reach: Reach,
    last_progress: Duration,
    stop_sent: Option<Duration>,
}

impl Watch {
    pub fn new(limit: Limit) -> Watch {
        Watch {
            limit,
            answer: Answer::default(),
            reach: Reach::default(),
            last_progress: Duration::ZERO,
            stop_sent: None,
        }
    }

    /// Takes the line that the engine has written by `now`, if it has written one.
    pub fn step(&mut self, line: Option<&str>, now: Duration) -> Step {
        let report = line.and_then(Report::read);
        if let Some(Report::Info(info)) = &report {
            self.note_reach(info.reach, now);
        }
        let must_stop = self.stop_sent.is_none() && self.limit.is_passed(self.reach, now);
        if must_stop {
            self.stop_sent = Some(now);
        }
        match report {
            Some(Report::Info(info)) if !self.is_settled() => self.answer.take_info(info),
            Some(Report::BestMove(best)) => return self.finish(best),
            _ => {}
        }
        if must_stop { Step::SendStop } else { self.check_time(now) }
    }

    /// Says whether later lines are passed over. All that an engine finds before it notices `stop` is luck.
    fn is_settled(&self) -> bool {
        self.stop_sent.is_some() && self.answer.is_whole()
    }

    fn note_reach(&mut self, reported: Reach, now: Duration) {
        let furthest = self.reach.after(reported);
        if furthest != self.reach {
            self.reach = furthest;
            self.last_progress = now;
        }
    }

    fn finish(&mut self, best: Option<String>) -> Step {
        if let Some(best) = best
            && !self.is_settled()
        {
            self.answer.take_best_move(best);
        }
        Step::Finish(std::mem::take(&mut self.answer))
    }

    fn check_time(&self, now: Duration) -> Step {
        let patience = self.limit.patience();
        match self.stop_sent {
            Some(sent) if now - sent > ANSWER_TIME => Step::GiveUp(IGNORED_STOP.to_owned()),
            None if now - self.last_progress > patience => {
                Step::GiveUp(format!("made no progress for {} seconds", patience.as_secs()))
            }
            _ => Step::Listen,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::engine::EngineScore;

    fn at(seconds: u64) -> Duration {
        Duration::from_secs(seconds)
    }

    /// Checks that a step ends the search with this score and this line.
    #[track_caller]
    fn assert_finishes(step: Step, centipawns: i32, line: &[&str]) {
        let Step::Finish(answer) = step else { panic!("the search goes on: {step:?}") };
        assert_eq!(answer.score, Some(EngineScore::Centipawns(centipawns)));
        assert_eq!(answer.line, line);
    }

    #[test]
    fn an_engine_that_ignores_its_limit_is_stopped_and_answers_as_it_did_at_the_limit() {
        for limit in [Limit::Nodes(1000), Limit::Depth(3)] {
            let mut watch = Watch::new(limit);
            assert_eq!(
                watch.step(Some("info depth 3 score cp 5 nodes 900 pv e2e4 e7e5"), at(0)),
                Step::Listen
            );
            assert_eq!(watch.step(Some("info depth 4 score cp 7 nodes 9000 pv d2d4"), at(0)), Step::SendStop);
            assert_eq!(watch.step(Some("info depth 5 score cp 9 nodes 90000 pv c2c4"), at(0)), Step::Listen);
            assert_finishes(watch.step(Some("bestmove c2c4"), at(0)), 5, &["e2e4", "e7e5"]);
        }
    }

    #[test]
    fn an_engine_with_no_score_at_its_limit_is_heard_up_to_its_first() {
        let mut watch = Watch::new(Limit::Depth(1));
        assert_eq!(watch.step(Some("info depth 2"), at(0)), Step::SendStop);
        watch.step(Some("info depth 2 score cp 9 pv c2c4"), at(0));
        watch.step(Some("info depth 3 score cp 12 pv d2d4"), at(0));
        assert_finishes(watch.step(Some("bestmove d2d4"), at(0)), 9, &["c2c4"]);
    }

    #[test]
    fn an_engine_that_ends_just_past_its_limit_has_the_last_word() {
        let mut watch = Watch::new(Limit::Nodes(1000));
        watch.step(Some("info score cp 5 nodes 900 pv e2e4"), at(0));
        assert_eq!(watch.step(Some("info score cp 7 nodes 1016 pv d2d4"), at(0)), Step::Listen);
        assert_finishes(watch.step(Some("bestmove d2d4"), at(0)), 7, &["d2d4"]);
    }

    #[test]
    fn talk_is_no_progress() {
        let mut watch = Watch::new(Limit::Nodes(1000));
        assert_eq!(watch.step(Some("info nodes 10"), at(50)), Step::Listen);
        assert_eq!(watch.step(Some("info nodes 10 string nodes 20"), at(100)), Step::Listen);
        assert_eq!(
            watch.step(Some("readyok"), at(111)),
            Step::GiveUp("made no progress for 60 seconds".into())
        );
    }

    #[test]
    fn the_next_move_of_a_depth_is_progress() {
        let mut watch = Watch::new(Limit::Depth(20));
        for (seconds, depth, number) in [(0, 18, 1), (50, 18, 30), (100, 19, 1), (150, 19, 2)] {
            let line = format!("info depth {depth} currmove e2e4 currmovenumber {number}");
            assert_eq!(watch.step(Some(&line), at(seconds)), Step::Listen);
        }
        assert_eq!(watch.step(None, at(200)), Step::Listen);
    }

    #[test]
    fn a_very_long_search_may_be_quiet_for_longer() {
        for limit in
            [Limit::Nodes(1 << 30), Limit::Depth(40), Limit::Depth(u32::MAX), Limit::Milliseconds(3_600_000)]
        {
            assert_eq!(Watch::new(limit).step(None, at(3000)), Step::Listen, "{limit:?}");
        }
    }

    #[test]
    fn an_engine_that_ignores_its_time_is_stopped_and_then_given_up() {
        let mut watch = Watch::new(Limit::Milliseconds(500));
        assert_eq!(watch.step(None, at(1)), Step::Listen);
        assert_eq!(watch.step(None, at(2)), Step::SendStop);
        assert_eq!(watch.step(Some("info nodes 10"), at(16)), Step::Listen);
        assert!(matches!(watch.step(Some("info nodes 20"), at(18)), Step::GiveUp(_)));
    }
}
