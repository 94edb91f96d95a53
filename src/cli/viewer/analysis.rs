//! Analysis of the open record, on other threads while the viewer goes on.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crossbeam_channel::{Receiver, Sender, TryRecvError};

use crate::games::{AnyMove, Players, players, with_game};
use crate::model::Side;
use crate::ops::analysis::{Analyst, Gauge, PositionCount, Review};
use crate::read::OwnedRecord;
use crate::render::series::Scale;
use crate::search::{GraphRange, Judgement, Settings, Valuation, Value, Worth};

/// The most moves of a game that is analysed here.
const MOST_MOVES: usize = 100_000;

/// The things that are known of the position after some moves of the main line.
#[derive(Default)]
pub struct Finding {
    /// The position's height on the graph, from -1 to 1.
    pub height: Option<f32>,
    /// Its value as people write it. It is empty if there is none to show.
    pub value: String,
    /// The judgement of the move that led here.
    pub judgement: Option<Judgement>,
    /// The values before and after that move, spelt, if it has a judgement.
    pub change: String,
    /// The best move from here.
    pub best: Option<AnyMove>,
}

impl Finding {
    fn new(gauge: Gauge, range: GraphRange, worth: Option<Worth>) -> Finding {
        let mut finding = Finding::default();
        let Some(worth) = worth else { return finding };
        let height = worth.value as f32 / range.high as f32;
        finding.height = Some(height.clamp(-1.0, 1.0));
        let is_mated = matches!(gauge, Gauge::Value(valuation) if valuation.is_mated(worth.value));
        if !is_mated {
            finding.value = gauge.show(worth);
        }
        finding
    }
}

/// A review in the form that the viewer draws.
pub struct Analysis {
    /// The findings for the start, and for the position after each move.
    pub findings: Vec<Finding>,
    pub scale: Scale,
    /// Each side's inaccuracies, mistakes and blunders.
    pub judged: Vec<(Option<Side>, [u64; 3])>,
}

impl Analysis {
    fn of(review: &Review) -> Analysis {
        let mut judged = Vec::new();
        for side in players(review.game).each() {
            judged.push((side, review.totals(side).judged()));
        }
        Analysis { findings: findings(review), scale: scale(review), judged }
    }
}

fn findings(review: &Review) -> Vec<Finding> {
    let gauge = review.gauge;
    let range = review.graph_range();
    let start = review.moves.first().and_then(|first| gauge.before(first));
    let mut findings = vec![Finding::new(gauge, range, start)];
    for judged in &review.moves {
        findings[judged.ply - 1].best = judged.best.first().copied();
        let mut finding = Finding::new(gauge, range, gauge.after(judged));
        finding.judgement = judged.judgement();
        if finding.judgement.is_some() {
            finding.change = judged.change();
        }
        findings.push(finding);
    }
    findings
}

fn scale(review: &Review) -> Scale {
    let gauge = review.gauge;
    let title = match gauge {
        Gauge::ExpectedScore => "expected score",
        Gauge::Value(_) if players(review.game) == Players::One => "chance of lasting",
        Gauge::Value(_) => "analysis",
    };
    let top = review.graph_range().high;
    Scale::new(review.game, title, |height| gauge.label(height as Value * top))
}

/// The state of an analysis.
pub enum Progress {
    Percent(u64),
    Done(Analysis),
    Failed(String),
}

/// An analysis that runs on other threads. Dropping it stops the search.
pub struct Background {
    pub progress: Progress,
    updates: Receiver<Progress>,
}

impl Background {
    pub fn start(record: OwnedRecord, jobs: NonZeroUsize, settings: Settings) -> Background {
        let (sender, updates) = crossbeam_channel::unbounded();
        std::thread::spawn(move || {
            let outcome = analyse(&record, Analyst::new(&settings, jobs), &sender);
            // The viewer may have left the record by now.
            let _ = sender.send(outcome);
        });
        Background { progress: Progress::Percent(0), updates }
    }

    /// Takes in all that has been found since the last call, and says whether more will come.
    pub fn poll(&mut self) -> bool {
        while let Progress::Percent(_) = self.progress {
            self.progress = match self.updates.try_recv() {
                Ok(progress) => progress,
                Err(TryRecvError::Empty) => return true,
                Err(TryRecvError::Disconnected) => {
                    Progress::Failed("the search ended with no answer".to_owned())
                }
            };
        }
        false
    }
}

/// Analyses a record, and returns how that ended. It sends its progress on the way, and stops if nobody listens.
fn analyse(record: &OwnedRecord, mut analyst: Analyst, updates: &Sender<Progress>) -> Progress {
    let moves = with_game!(record.game(), G => record.as_game::<G>().replay.line.moves.len());
    if !(1..=MOST_MOVES).contains(&moves) {
        let why = format!("the viewer analyses games of 1 to {MOST_MOVES} moves; kifu analyze takes any");
        return Progress::Failed(why);
    }
    if Valuation::of(record.game()).needs_engine {
        analyst.prefer_engine();
    }
    let mut send_progress = |count: PositionCount| {
        let sent = updates.send(Progress::Percent(100 * count.done / count.total));
        if sent.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    match analyst.review(record, &mut send_progress) {
        Ok(review) => Progress::Done(Analysis::of(&review)),
        Err(error) => Progress::Failed(error.to_string()),
    }
}
