//! A job run over the inputs in batches, up to a limit.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::batches::{Batch, Batches};
use super::config::RunConfig;
use super::job::{Filter, Job};
use super::ledger::DeliveredProblems;
use super::pool::Pool;
use super::report::{BatchOutput, Summary};
use super::window::SelectionWindow;
use super::worker::{Assignment, Worker};
use crate::read::Units;

/// With fewer workers than this, one thread decompresses and frames faster than they replay.
const WORKERS_FOR_READING_AHEAD: usize = 3;

/// Receives each output of a run on the calling thread, in input order, with the counts up to the end of that output.
pub type Sink<'a, T> = dyn FnMut(BatchOutput<T>, &Summary) -> ControlFlow<()> + 'a;

/// Runs `job` on the records that `filter` selects, until the inputs end, the limit is reached or the sink breaks.
pub fn run<F: Filter, J: Job>(
    mut units: Units,
    threads: NonZeroUsize,
    config: RunConfig,
    filter: &F,
    job: &J,
    sink: &mut Sink<J::Output>,
) -> Summary {
    if config.limit == Some(0) {
        return Summary::default();
    }
    units.reads_ahead = threads.get() >= WORKERS_FOR_READING_AHEAD;
    units.last_number = filter.last_number();
    let window = &Arc::new(SelectionWindow::of(&config));
    let batches = Batches { units, batch_bytes: job.batch_bytes(), window: Arc::clone(window) };

    let problems = &DeliveredProblems::default();
    let assignment = &Assignment { config, filter, job, problems };
    let new_worker = |_| {
        let mut worker = Worker::new(assignment);
        move |batch: Batch| {
            let outputs = worker.work(batch.units, window.quota(batch.most_selected));
            WorkedBatch { outputs, most_records: batch.most_records }
        }
    };

    let mut delivery = Delivery { window, problems, sink, total: Summary::default() };
    // The counts are returned whether or not the run ended early.
    let _ = Pool::new(threads).run(batches, new_worker, |batch| delivery.deliver(batch));
    delivery.total
}

struct WorkedBatch<T> {
    outputs: Vec<BatchOutput<T>>,
    /// The upper bound on its records that the window was given.
    most_records: u64,
}

/// The limit was reached, or the sink broke.
struct EndedEarly;

/// The calling thread's part in a run: it counts the outputs, and hands them to the sink.
struct Delivery<'a, 'sink, T> {
    window: &'a SelectionWindow,
    problems: &'a DeliveredProblems,
    sink: &'a mut Sink<'sink, T>,
    total: Summary,
}

impl<T: Default> Delivery<'_, '_, T> {
    fn deliver(&mut self, batch: WorkedBatch<T>) -> Result<(), EndedEarly> {
        let selected_before = self.total.selected;
        for mut output in batch.outputs {
            self.total += output.summary;
            if self.window.is_skipping() {
                output.data = T::default();
                self.window.skip_to(self.total.selected);
            }
            self.problems.count(&output.reports);
            let flow = (self.sink)(output, &self.total);
            if flow.is_break() || self.window.is_filled_by(self.total.selected) {
                return Err(EndedEarly);
            }
        }
        self.window.settle_batch(batch.most_records, self.total.selected - selected_before);
        Ok(())
    }
}
