//! The pool's threads and channels. They pass only the numbers of slots, so they are compiled once for all jobs.
//!
//! The reader fills a free slot, queues it for the workers, and lists it for the calling thread. That thread goes
//! down the list, waits until each slot has been worked on, and then frees it. The list keeps the results in order,
//! and the reader cannot get further ahead than there are slots.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded, never, select_biased};

/// The number of a place that holds one batch, and then its result.
pub type Slot = usize;

type ReadStage = Box<dyn FnMut(Slot) -> bool + Send>;

/// The three things that are done to a slot, each on threads of its own.
pub struct Stages<'a> {
    /// Puts the next batch in a slot, and says whether there was one.
    pub read: ReadStage,
    /// Runs on each worker's thread, with that worker's number, and serves the queue.
    pub work: &'a (dyn Fn(usize, Queue) + Sync),
    /// Takes the result from a slot, on the calling thread.
    pub take: &'a mut dyn FnMut(Slot) -> ControlFlow<()>,
}

/// A slot that waits for a worker.
struct Queued {
    slot: Slot,
    done: Sender<()>,
}

/// A slot whose result the calling thread has yet to take.
struct Awaited {
    slot: Slot,
    done: Receiver<()>,
}

/// A worker's end of the queue of slots.
pub struct Queue {
    slots: Receiver<Queued>,
    /// Nothing is sent here. The channel closes when no more results are wanted.
    stopped: Receiver<()>,
}

impl Queue {
    /// Returns a queue that ends after this slot.
    fn of_one(slot: Slot) -> Queue {
        let (sender, slots) = bounded(1);
        let (done, _) = bounded(1);
        sender.send(Queued { slot, done }).expect("the channel is open, and has room");
        Queue { slots, stopped: never() }
    }

    /// Calls `work` on each slot that this worker gets, until the batches end or the run is stopped.
    pub fn serve(self, work: &mut dyn FnMut(Slot)) {
        while let Some(queued) = self.next() {
            work(queued.slot);
            // The result is not waited for if the run has been stopped.
            let _ = queued.done.send(());
        }
    }

    fn next(&self) -> Option<Queued> {
        select_biased! {
            recv(self.stopped) -> _ => None,
            recv(self.slots) -> queued => queued.ok(),
        }
    }
}

/// Runs the stages until the batches end or `take` breaks. A panic that unwinds on any thread is passed on.
///
/// The results are the same for any number of threads, so the run makes do with those that the system allows.
pub fn run(workers: NonZeroUsize, slots: usize, stages: Stages) {
    let (free_sender, free_receiver) = bounded(slots);
    let (queue_sender, queue_receiver) = bounded(slots);
    let (list_sender, list_receiver) = bounded(slots);
    for slot in 0..slots {
        free_sender.send(slot).expect("the channel is open, and has room for every slot");
    }

    // The reader is handed its stage only once a worker runs too. Otherwise the calling thread needs that stage.
    let (stage_sender, stage_receiver) = bounded(1);
    let started = thread::Builder::new().spawn(move || {
        if let Ok(read) = stage_receiver.recv() {
            read_all(read, free_receiver, queue_sender, list_sender);
        }
    });
    let Ok(reader) = started else {
        let _ = run_alone(stages);
        return;
    };
    let Stages { read, work, take } = stages;
    let flow = thread::scope(|scope| {
        // Dropping `_running`, however this closure ends, stops the workers.
        let (_running, stopped) = bounded(0);
        let start_worker = |number| {
            let queue = Queue { slots: queue_receiver.clone(), stopped: stopped.clone() };
            thread::Builder::new().spawn_scoped(scope, move || work(number, queue)).is_ok()
        };
        let started_workers = (0..workers.get()).take_while(|&number| start_worker(number)).count();
        drop(queue_receiver);
        if started_workers == 0 {
            // Without its stage, the reader ends.
            drop(stage_sender);
            return run_alone(Stages { read, work, take });
        }
        stage_sender.send(read).expect("the reader waits for its stage");
        take_all(take, list_receiver, free_sender)
    });

    // The reader is never waited for after an early end, because it may be blocked on a pipe.
    if flow.is_continue()
        && let Err(panic) = reader.join()
    {
        std::panic::resume_unwind(panic);
    }
}

/// Runs all three stages on the calling thread, a batch at a time. Each batch gets a worker of its own.
fn run_alone(mut stages: Stages) -> ControlFlow<()> {
    const ONLY_SLOT: Slot = 0;
    while (stages.read)(ONLY_SLOT) {
        (stages.work)(0, Queue::of_one(ONLY_SLOT));
        (stages.take)(ONLY_SLOT)?;
    }
    ControlFlow::Continue(())
}

fn read_all(mut read: ReadStage, free_slots: Receiver<Slot>, queue: Sender<Queued>, list: Sender<Awaited>) {
    for slot in free_slots {
        if !read(slot) {
            return;
        }
        let (done_sender, done_receiver) = bounded(1);
        let awaited = Awaited { slot, done: done_receiver };
        let queued = Queued { slot, done: done_sender };
        if list.send(awaited).is_err() || queue.send(queued).is_err() {
            return;
        }
    }
}

fn take_all(
    take: &mut dyn FnMut(Slot) -> ControlFlow<()>,
    list: Receiver<Awaited>,
    free_slots: Sender<Slot>,
) -> ControlFlow<()> {
    for awaited in list {
        // A slot is left undone only if its worker panicked, which the scope then passes on.
        if awaited.done.recv().is_err() {
            return ControlFlow::Break(());
        }
        take(awaited.slot)?;
        // The reader wants no more slots once its batches have ended.
        let _ = free_slots.send(awaited.slot);
    }
    ControlFlow::Continue(())
}
