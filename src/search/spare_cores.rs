//! The cores that a run may use and that have nothing to do, so that one long search can spread over them.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicIsize, Ordering};

/// A count of idle cores. It is below zero while more threads are at work than were asked for.
#[derive(Debug, Default)]
pub struct SpareCores(AtomicIsize);

impl SpareCores {
    pub fn new(count: NonZeroUsize) -> SpareCores {
        SpareCores(AtomicIsize::new(count.get() as isize))
    }

    /// Takes a core, if one is idle.
    pub fn try_take(&self) -> Option<BusyCore<'_>> {
        let one_fewer = |idle| (idle > 0).then_some(idle - 1);
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, one_fewer).ok()?;
        Some(BusyCore(self))
    }

    /// Takes a core for work that goes ahead in any case.
    pub fn take(&self) -> BusyCore<'_> {
        self.0.fetch_sub(1, Ordering::Relaxed);
        BusyCore(self)
    }

    /// Lends the calling thread's core to others, while that thread waits.
    pub fn lend(&self) -> LentCore<'_> {
        self.0.fetch_add(1, Ordering::Relaxed);
        LentCore(self)
    }
}

/// A core that is in use until this is dropped.
pub struct BusyCore<'a>(&'a SpareCores);

impl<'a> BusyCore<'a> {
    /// Returns the cores that this is one of.
    pub fn one_of(&self) -> &'a SpareCores {
        self.0
    }
}

impl Drop for BusyCore<'_> {
    fn drop(&mut self) {
        self.0.0.fetch_add(1, Ordering::Relaxed);
    }
}

/// A core that others may use until this is dropped.
pub struct LentCore<'a>(&'a SpareCores);

impl Drop for LentCore<'_> {
    fn drop(&mut self) {
        self.0.0.fetch_sub(1, Ordering::Relaxed);
    }
}
