//! Evaluating the positions of many records on every core. Each position is a task, so one record fills them too.

use std::num::NonZeroUsize;

use crate::facts::Eval;
use crate::games::{AnyGame, Family, Game, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::Item;
use crate::search::{Evaluation, Search, Searchers, Settings};

/// The evaluation of the start, and of the position after each move, where there is one.
#[derive(Clone)]
pub struct Evaluations;

impl Family for Evaluations {
    type Of<G: Game> = Vec<Option<Evaluation<G::Move>>>;
}

/// The evaluations in the comments of the main line, if there are any.
fn recorded<G: Search>(record: &RecordRef<G>) -> Option<AnyGame<Evaluations>> {
    let line = &record.replay.line;
    let mut found = vec![None; line.moves.len() + 1];
    for (ply, item) in record.replay.main_line_annotations() {
        if let Item::Comment(comment) = item
            && found[ply].is_none()
        {
            let value = Eval::in_command(&comment.text(record.view)).and_then(G::value_of);
            found[ply] = value.map(|value| Evaluation::estimate(value, Vec::new()));
        }
    }
    found.iter().flatten().next()?;
    if let Some(value) = G::final_value(&line.end) {
        found[line.moves.len()] = Some(Evaluation::exact(value, Vec::new()));
    }
    Some(G::wrap(found))
}

fn own_evaluations(are_used: bool, record: &OwnedRecord) -> Option<AnyGame<Evaluations>> {
    with_game!(record.game(), G => (are_used && G::NEEDS_ENGINE).then(|| recorded(&record.as_game::<G>()))?)
}

/// Evaluates some positions of a record, from the one after `first` moves.
fn evaluate<G: Search>(
    searchers: &mut Searchers,
    record: &OwnedRecord,
    first: usize,
) -> Result<AnyGame<Evaluations>, String> {
    let line = &record.as_game::<G>().replay.line;
    let positions = line.positions().enumerate().skip(first).take(task_len(record));
    let found = positions.map(|(plies, position)| G::evaluate(searchers, line, plies, &position).map(Some));
    found.collect::<Result<_, _>>().map(G::wrap)
}

fn positions(record: &OwnedRecord) -> usize {
    with_game!(record.game(), G => record.as_game::<G>().replay.line.moves.len() + 1)
}

/// A task replays its record from the start, so a very long record has longer tasks.
fn task_len(record: &OwnedRecord) -> usize {
    positions(record).div_ceil(256)
}

/// The searchers of each thread.
pub struct Crew {
    searchers: Vec<Searchers>,
    /// Whether a record's own evaluations are taken in place of an engine's.
    uses_own: bool,
}

impl Crew {
    pub fn new(jobs: NonZeroUsize, settings: &Settings) -> Crew {
        Crew {
            searchers: (0..jobs.get()).map(|_| Searchers::new(settings.clone())).collect(),
            uses_own: settings.engine.is_none(),
        }
    }

    /// Has an engine search, if there is one, because a record's own evaluations name no best move.
    pub fn prefer_engine(&mut self) {
        self.uses_own &= self.searchers[0].engine().is_err();
    }

    /// Why a record of a variant cannot be evaluated, if it needs an engine and that lacks its rules.
    pub fn refusal(&mut self, record: &OwnedRecord) -> Option<String> {
        let is_searched = record.game().is_variant() && own_evaluations(self.uses_own, record).is_none();
        is_searched.then(|| self.searchers[0].engine().ok()?.refusal(record.game()))?
    }

    /// Hands `take` each record with its evaluations, in order, and `progress` the positions done and to do.
    /// `failure` makes the error for an engine that fails.
    pub fn evaluate<E>(
        &mut self,
        records: &[OwnedRecord],
        mut progress: impl FnMut(u64, u64) -> Result<(), E>,
        failure: impl Fn(String) -> E,
        mut take: impl FnMut(&OwnedRecord, AnyGame<Evaluations>) -> Result<(), E>,
    ) -> Result<(), E> {
        let uses_own = self.uses_own;
        let own = |record: &OwnedRecord| own_evaluations(uses_own, record);
        let has_own = Vec::from_iter(records.iter().map(|record| own(record).is_some()));
        let searched =
            records.iter().zip(&has_own).filter(|(_, has_own)| !**has_own).map(|(record, _)| record);
        let (mut done, total) = (0, searched.clone().map(|record| positions(record) as u64).sum());
        let tasks = searched.flat_map(|record| {
            (0..positions(record)).step_by(task_len(record)).map(move |first| (record, first))
        });
        let (queue, queued) =
            crossbeam_channel::unbounded::<(&OwnedRecord, usize, crossbeam_channel::Sender<_>)>();
        let (ahead, unclaimed) = (64 * self.searchers.len(), queued.clone());
        std::thread::scope(|scope| {
            for searchers in &mut self.searchers {
                let queued = queued.clone();
                scope.spawn(move || {
                    for (record, first, answer) in queued {
                        let found = with_game!(record.game(), G => evaluate::<G>(searchers, record, first));
                        let has_failed = found.is_err();
                        if answer.send(found).is_err() || has_failed {
                            return;
                        }
                    }
                });
            }
            // Tasks are queued well ahead of the one that is waited for, because a few take far longer than the rest.
            let mut unsent = tasks.map(move |(record, first)| {
                let (answer, answered) = crossbeam_channel::bounded(1);
                let _ = queue.send((record, first, answer));
                answered
            });
            let mut waiting = std::collections::VecDeque::from_iter(unsent.by_ref().take(ahead));
            let result = records.iter().zip(&has_own).try_for_each(|(record, &has_own)| {
                let evaluations = match has_own.then(|| own(record)).flatten() {
                    Some(own) => own,
                    None => with_game!(record.game(), G => {
                        let mut all = Vec::new();
                        while all.len() < positions(record) {
                            waiting.extend(unsent.next());
                            let part = waiting.pop_front().and_then(|answered| answered.recv().ok());
                            let mut part = part.unwrap_or_else(|| Err("a search ended with no answer".to_owned())).map_err(&failure)?;
                            let part = G::unwrap_mut(&mut part).map(std::mem::take).unwrap_or_default();
                            done += part.len() as u64;
                            all.extend(part);
                            progress(done, total)?;
                        }
                        G::wrap(all)
                    }),
                };
                take(record, evaluations)
            });
            unclaimed.try_iter().for_each(drop);
            result
        })
    }
}
