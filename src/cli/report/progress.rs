//! The progress bar. It appears only on a terminal, and only once a run has proved long.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::read::total_size;

const DELAY: Duration = Duration::from_millis(400);

pub enum Measure {
    /// The bytes of these inputs.
    Bytes(Vec<PathBuf>),
    Records(u64),
    Positions(u64),
}

pub struct Progress {
    began: Instant,
    /// Until the bar is made. `None` if there will be no bar.
    measure: Option<Measure>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// With no measure, nothing is shown.
    pub fn new(measure: Option<Measure>) -> Progress {
        Progress { began: Instant::now(), measure: measure.filter(|_| io::stderr().is_terminal()), bar: None }
    }

    pub fn update(&mut self, done: u64, records: u64) {
        if let Some(measure) = self.measure.take_if(|_| self.began.elapsed() > DELAY) {
            self.bar = Some(bar(measure, done, self.began.elapsed()));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{} records", indicatif::HumanCount(records)));
            bar.set_position(done);
        }
    }

    /// Runs `print` with the bar out of the way.
    pub fn around<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.iter().for_each(ProgressBar::finish_and_clear);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ")
}

fn bar(measure: Measure, done: u64, elapsed: Duration) -> ProgressBar {
    let bar = ProgressBar::no_length().with_position(done).with_elapsed(elapsed);
    bar.reset_eta();
    match measure {
        Measure::Records(count) => {
            bar.set_length(count);
            bar.set_style(style("[{wide_bar}] {percent}%  {msg}  {per_sec:0}  {eta} left"));
        }
        Measure::Positions(count) => {
            bar.set_length(count);
            bar.set_style(style("[{wide_bar}] {percent}%  {human_pos} of {human_len} positions  {eta} left"));
        }
        Measure::Bytes(paths) => {
            bar.set_style(style("{spinner} {bytes}  {msg}  {bytes_per_sec}"));
            // Adding up a large tree takes a while, and the work does not wait for it.
            let weak = bar.downgrade();
            std::thread::spawn(move || {
                if let Some((total, bar)) = total_size(&paths).zip(weak.upgrade()) {
                    bar.set_length(total);
                    bar.set_style(style("[{wide_bar}] {percent}%  {msg}  {bytes_per_sec}  {eta} left"));
                }
            });
        }
    }
    bar
}
