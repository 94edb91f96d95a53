//! A job run over the inputs in batches, up to a limit.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::job::{Filter, Job};
use super::pool;
use super::report::{Report, Summary};
use super::worker::{BatchOutput, RunConfig, Shared, Worker};
use crate::read::{Unit, Units};

/// Receives the results of a run on the calling thread, in input order.
pub trait Sink<T> {
    /// `total` counts everything up to the end of `output`.
    fn accept(&mut self, output: BatchOutput<T>, total: &Summary) -> ControlFlow<()>;
}

impl<T, F: FnMut(BatchOutput<T>, &Summary) -> ControlFlow<()>> Sink<T> for F {
    fn accept(&mut self, output: BatchOutput<T>, total: &Summary) -> ControlFlow<()> {
        self(output, total)
    }
}

/// Runs `job` on the records that `filter` selects, until the inputs end, the limit is reached or the sink breaks.
pub fn run<F: Filter, J: Job>(
    mut units: Units,
    threads: NonZeroUsize,
    config: RunConfig,
    filter: &F,
    job: &J,
    sink: &mut dyn Sink<J::Output>,
) -> Summary {
    let (mut total, limit) = (Summary::default(), config.limit.unwrap_or(u64::MAX));
    if limit == 0 {
        return total;
    }
    // With fewer workers than this, one thread decompresses and frames faster than they replay.
    units.reads_ahead = threads.get() >= 3;
    let (limit, is_skipping) = (limit.saturating_add(config.skip), AtomicBool::new(config.skip > 0));
    let is_skipping = &is_skipping;
    let shared = Shared { config, filter, job, problems: Default::default() };
    // No fewer than the records that are selected in all the batches read so far.
    let most_selected = Arc::new(AtomicU64::new(0));
    let new_worker = || {
        let mut worker = Worker::new(&shared);
        move |batch: Batch| {
            let may_end_within = batch.most_selected >= limit || is_skipping.load(Ordering::Relaxed);
            (batch.most_records, worker.work(batch.units, may_end_within.then_some(limit)))
        }
    };
    let _ = pool::run(
        threads,
        batches(units, job.batch_bytes(), most_selected.clone()),
        new_worker,
        |(most_records, outputs)| {
            let before = total.selected;
            for mut output in outputs {
                total += output.summary;
                if is_skipping.load(Ordering::Relaxed) {
                    output.data = Default::default();
                    is_skipping.store(total.selected < config.skip, Ordering::Relaxed);
                }
                for report in &output.reports {
                    if let Report::Problem(problem, _) = report {
                        shared.problems[problem.severity() as usize].fetch_add(1, Ordering::Relaxed);
                    }
                }
                sink.accept(output, &total)?;
                if total.selected >= limit {
                    return ControlFlow::Break(());
                }
            }
            most_selected.fetch_sub(most_records - (total.selected - before), Ordering::Relaxed);
            ControlFlow::Continue(())
        },
    );
    total
}

struct Batch {
    units: Vec<Unit>,
    /// No fewer than its records.
    most_records: u64,
    /// No fewer than the records that are selected up to its end. Below the limit, the run cannot end in it.
    most_selected: u64,
}

/// Groups units into batches of about `bytes`.
fn batches(mut units: Units, bytes: usize, most_selected: Arc<AtomicU64>) -> impl Iterator<Item = Batch> {
    std::iter::from_fn(move || {
        let (mut batch, mut weight) = (Vec::new(), 0);
        while let Some(unit) = (weight < bytes * 3 / 4).then(|| units.next()).flatten() {
            weight += unit.weight();
            batch.push(unit);
        }
        let most_records = batch.iter().map(Unit::most_records).sum();
        let most_selected = most_selected.fetch_add(most_records, Ordering::Relaxed) + most_records;
        (!batch.is_empty()).then_some(Batch { units: batch, most_records, most_selected })
    })
}
