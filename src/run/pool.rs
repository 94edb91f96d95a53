//! Work spread over threads, with the results taken in order.
//!
//! The reader queues each batch for the workers, and a one-shot receiver for its result on a
//! bounded list. Taking the receivers in turn gives both order and back-pressure.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::thread;

use crossbeam_channel::{Sender, bounded, select};

/// Runs a worker on each batch, and hands `take` each result until it breaks.
pub fn run<B, R, W, E>(
    jobs: NonZeroUsize,
    mut batches: impl Iterator<Item = B> + Send + 'static,
    new_worker: impl Fn() -> W + Sync,
    mut take: impl FnMut(R) -> ControlFlow<E>,
) -> ControlFlow<E>
where
    B: Send + 'static,
    R: Send + 'static,
    W: FnMut(B) -> R,
{
    // The first batch is worked on here, so that a small input never waits for threads to start.
    let mut worker = new_worker();
    let inline = if jobs.get() == 1 { usize::MAX } else { 1 };
    batches.by_ref().take(inline).try_for_each(|batch| take(worker(batch)))?;
    drop(worker);
    let Some(second) = batches.next() else { return ControlFlow::Continue(()) };

    let (work, queued) = bounded::<(B, Sender<R>)>(2 * jobs.get());
    let (result_sender, results) = bounded(2 * jobs.get());
    // The reader is never waited for after an early end, because it may be blocked on a pipe.
    let reader = thread::spawn(move || {
        for batch in std::iter::once(second).chain(batches) {
            let (done, result) = bounded(1);
            if result_sender.send(result).is_err() || work.send((batch, done)).is_err() {
                return;
            }
        }
    });
    thread::scope(|scope| {
        let (_running, stopped) = bounded::<()>(0);
        for _ in 0..jobs.get() {
            let (queued, stopped, new_worker) = (queued.clone(), stopped.clone(), &new_worker);
            scope.spawn(move || {
                let mut worker = new_worker();
                while let Ok((batch, done)) =
                    select! { recv(queued) -> next => next, recv(stopped) -> _ => return }
                {
                    let _ = done.send(worker(batch));
                }
            });
        }
        drop(queued);
        // A result is missing only if its worker panicked, which the scope then passes on.
        results.into_iter().map_while(|result| result.recv().ok()).try_for_each(take)
    })?;
    if let Err(panic) = reader.join() {
        std::panic::resume_unwind(panic);
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FOUR: NonZeroUsize = NonZeroUsize::new(4).unwrap();

    #[test]
    fn results_come_in_order_and_an_endless_input_can_be_left() {
        let mut seen = Vec::new();
        let flow = run(
            FOUR,
            0u64..,
            || |n: u64| (n, n * n),
            |(n, square)| {
                seen.push(square);
                if n == 999 { ControlFlow::Break("enough") } else { ControlFlow::Continue(()) }
            },
        );
        assert_eq!(flow, ControlFlow::Break("enough"));
        assert_eq!(seen, (0..1000).map(|n| n * n).collect::<Vec<_>>());
    }

    #[test]
    #[should_panic(expected = "a scoped thread panicked")]
    fn a_worker_that_panics_ends_the_run() {
        let _ = run(FOUR, 0u64.., || |n: u64| assert!(n < 50), |()| ControlFlow::<()>::Continue(()));
    }
}
