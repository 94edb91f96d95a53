//! The progress bar. It appears only on a terminal, and only once a run has proved long.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::read::total_size;

/// A run that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);

const RECORDS_TEMPLATE: &str = "[{wide_bar}] {percent}%  {msg}  {per_sec:0}  {eta} left";
const POSITIONS_TEMPLATE: &str = "[{wide_bar}] {percent}%  {human_pos} of {human_len} positions  {eta} left";
const BYTES_TEMPLATE: &str = "[{wide_bar}] {percent}%  {msg}  {bytes_per_sec}  {eta} left";
const UNKNOWN_SIZE_TEMPLATE: &str = "{spinner} {bytes}  {msg}  {bytes_per_sec}";

/// The whole of the work, in the unit in which progress is counted.
pub enum Measure {
    /// The bytes of these inputs.
    Bytes(Vec<PathBuf>),
    Records(u64),
    Positions(u64),
}

pub struct Progress {
    began: Instant,
    /// The measure of a bar that is yet to be made.
    measure: Option<Measure>,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Starts the clock. With no measure, nothing is ever shown.
    pub fn new(measure: Option<Measure>) -> Progress {
        let measure = if io::stderr().is_terminal() { measure } else { None };
        Progress { began: Instant::now(), measure, bar: None }
    }

    /// Shows that so much of the measure is `done`, and that it held so many records.
    pub fn update(&mut self, done: u64, records: u64) {
        if let Some(measure) = self.measure.take_if(|_| self.began.elapsed() > DELAY) {
            self.bar = Some(new_bar(measure, done, self.began.elapsed()));
        }
        if let Some(bar) = &self.bar {
            bar.set_message(format!("{} records", HumanCount(records)));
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
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

fn new_bar(measure: Measure, done: u64, elapsed: Duration) -> ProgressBar {
    let bar = ProgressBar::no_length().with_position(done).with_elapsed(elapsed);
    bar.reset_eta();
    match measure {
        Measure::Records(total) => show_total(&bar, total, RECORDS_TEMPLATE),
        Measure::Positions(total) => show_total(&bar, total, POSITIONS_TEMPLATE),
        Measure::Bytes(paths) => {
            bar.set_style(style(UNKNOWN_SIZE_TEMPLATE));
            show_size_when_known(&bar, paths);
        }
    }
    bar
}

/// Adds up the inputs on a thread of its own. That takes a while for a large tree, and the work does not wait.
fn show_size_when_known(bar: &ProgressBar, paths: Vec<PathBuf>) {
    let weak_bar = bar.downgrade();
    // If no thread can be started, the bar goes without a total.
    let _ = std::thread::Builder::new().spawn(move || {
        if let Some(total) = total_size(&paths)
            && let Some(bar) = weak_bar.upgrade()
        {
            show_total(&bar, total, BYTES_TEMPLATE);
        }
    });
}

fn show_total(bar: &ProgressBar, total: u64, template: &str) {
    bar.set_length(total);
    bar.set_style(style(template));
}

fn style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    style.progress_chars("=> ")
}
