//! Analysis of the open record, on other threads while the viewer goes on.

use std::num::NonZeroUsize;

use crossbeam_channel::{Receiver, Sender, TryRecvError};

use crate::games::board::Footprint;
use crate::games::{GameKind, Players, Spelling, with_game};
use crate::model::Side;
use crate::ops::analysis::{Crew, Review, Totals};
use crate::read::OwnedRecord;
use crate::render::review::shown;
use crate::render::series::Scale;
use crate::search::{Judgement, Search, Settings, Value};

/// The most moves of a game that is analysed here.
const MOVES: usize = 100_000;

/// What is known of the position after some moves of the main line.
#[derive(Default)]
pub struct Finding {
    /// On the graph, from -1 to 1.
    pub height: Option<f32>,
    pub value: String,
    /// Of the move that led here.
    pub judgement: Option<Judgement>,
    /// The best move from here.
    pub best: Option<(String, Footprint)>,
}

pub struct Analysis {
    pub findings: Vec<Finding>,
    pub scale: Scale,
    /// Each side's inaccuracies, mistakes and blunders.
    pub judged: Vec<(Option<Side>, [u64; 3])>,
}

impl Analysis {
    fn of<G: Search>(game: GameKind, review: &Review<G>) -> Analysis {
        let valued = |value: Option<Value>, is_exact| Finding {
            height: value.map(|value| (value as f32 / G::GRAPH_RANGE.high as f32).clamp(-1.0, 1.0)),
            value: value
                .filter(|&value| G::mate(value) != Some(0))
                .map(|value| shown::<G>(value, is_exact))
                .unwrap_or_default(),
            ..Finding::default()
        };
        let mut findings = vec![
            review.verdicts.first().map(|first| valued(first.before, first.is_exact)).unwrap_or_default(),
        ];
        for verdict in &review.verdicts {
            findings[verdict.ply - 1].best = verdict
                .best_choice(Spelling::HUMAN)
                .zip(verdict.best.first().map(|&best| G::footprint(best)));
            findings.push(Finding {
                judgement: verdict.judgement,
                ..valued(verdict.after, verdict.is_after_exact)
            });
        }
        let what = if G::PLAYERS == Players::One { "chance of lasting" } else { "analysis" };
        Analysis {
            findings,
            scale: Scale::new(game, what, |height| G::show(height as Value * G::GRAPH_RANGE.high)),
            judged: G::PLAYERS
                .each()
                .into_iter()
                .map(|side| (side, review.totals(side, Totals::default()).judged))
                .collect(),
        }
    }

    /// The best move to show after `ply` moves: the one that a mistake should have been, or else the next.
    pub fn best(&self, ply: usize) -> Option<&(String, Footprint)> {
        self.findings[ply - usize::from(self.findings[ply].judgement.is_some())].best.as_ref()
    }
}

pub enum Progress {
    Percent(u64),
    Done(Analysis),
    Failed(String),
}

/// Dropping it stops the search.
pub struct Background {
    pub progress: Progress,
    updates: Receiver<Progress>,
}

impl Background {
    pub fn start(record: OwnedRecord, jobs: NonZeroUsize, settings: Settings) -> Background {
        let (sender, updates) = crossbeam_channel::unbounded();
        std::thread::spawn(move || {
            let result =
                with_game!(record.game(), G => analyse::<G>(&record, Crew::new(jobs, &settings), &sender));
            let _ = result.or_else(|why| sender.send(Progress::Failed(why)));
        });
        Background { progress: Progress::Percent(0), updates }
    }

    /// Takes in what has been found since the last call, and says whether more will come.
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

fn analyse<G: Search>(
    record: &OwnedRecord,
    mut crew: Crew,
    updates: &Sender<Progress>,
) -> Result<(), String> {
    let line = &record.as_game::<G>().replay.line;
    if !(1..=MOVES).contains(&line.moves.len()) {
        return Err(format!("the viewer analyses games of 1 to {MOVES} moves; kifu analyze takes any"));
    }
    if G::NEEDS_ENGINE {
        crew.prefer_engine();
    }
    let send = |progress| updates.send(progress).map_err(|error| error.to_string());
    crew.evaluate(
        std::slice::from_ref(record),
        |done, total| send(Progress::Percent(100 * done / total)),
        |why| why,
        |_, found| {
            send(Progress::Done(Analysis::of(
                record.game(),
                &Review::of(line, G::unwrap(&found).map_or(&[], Vec::as_slice)),
            )))
        },
    )
}
