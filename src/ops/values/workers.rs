//! The threads that search for values. They take the positions from one queue, and pass over those that were left.

use std::io;
use std::sync::Arc;
use std::thread;

use crossbeam_channel::{Receiver, Sender};

use crate::games::g2048::G2048;
use crate::games::othello::Othello;
use crate::games::{AnyMove, AnyPosition, GameKind};
use crate::search::appraisal::{Appraisal, AppraisedMove, Listener};
use crate::search::{EngineAppraiser, KillSwitch, Settings, StopSignal, Valuation, g2048, othello};

/// kifu's own searches finish a step before they heed the signal. The second thread takes the next position meanwhile.
const OWN_SEARCH_THREADS: usize = 2;

/// The news from a search. One that has been stopped tells nothing of its end.
pub enum Update {
    Deeper(Appraisal),
    /// The search has gone as deep as any will.
    Finished,
    Failed(String),
}

/// A position whose moves are to be valued.
pub struct Task {
    pub position: AnyPosition,
    /// The start of the game. An engine is told the whole line, so that it sees repetitions.
    pub start: AnyPosition,
    /// The moves from the start to the position.
    pub line: Vec<AnyMove>,
    /// The legal moves as an earlier search of the position left them.
    pub known: Vec<AppraisedMove>,
    pub stop: Arc<StopSignal>,
    pub updates: Sender<Update>,
}

impl Task {
    fn run(&self, settings: &Settings, engine: &mut EngineAppraiser) -> Result<(), String> {
        let report = |appraisal| self.tell(Update::Deeper(appraisal));
        let listener = Listener { known: &self.known, stop: &self.stop, report: &report };
        match self.position.game() {
            GameKind::Othello => othello::appraise(self.position.typed::<Othello>(), settings, &listener),
            GameKind::G2048 => g2048::appraise(self.position.typed::<G2048>(), settings, &listener),
            _ => engine.appraise(&self.start, &self.line, &listener)?,
        }
        Ok(())
    }

    fn tell(&self, update: Update) {
        // Nobody may be listening any more.
        let _ = self.updates.send(update);
    }
}

/// The threads begin with the first task. Dropping the workers ends them, and kills the engine.
pub struct Workers {
    settings: Settings,
    queue: Option<Sender<Task>>,
    kill_switch: KillSwitch,
}

impl Workers {
    pub fn new(settings: Settings) -> Workers {
        Workers { settings, queue: None, kill_switch: KillSwitch::default() }
    }

    /// Has a position searched. It fails if the system gives no thread.
    pub fn start(&mut self, task: Task) -> io::Result<()> {
        if self.queue.is_none() {
            self.queue = Some(self.spawn_threads(task.position.game())?);
        }
        if let Some(queue) = &self.queue {
            // If the threads have ended, the task is dropped, and its listener learns of that.
            let _ = queue.send(task);
        }
        Ok(())
    }

    /// Starts the threads for a game, and returns their queue.
    fn spawn_threads(&self, game: GameKind) -> io::Result<Sender<Task>> {
        let (queue, waiting) = crossbeam_channel::unbounded();
        let count = if Valuation::of(game).needs_engine { 1 } else { OWN_SEARCH_THREADS };
        for _ in 0..count {
            let settings = self.settings.clone();
            let kill_switch = self.kill_switch.clone();
            let waiting = waiting.clone();
            thread::Builder::new().spawn(move || serve(&settings, kill_switch, waiting))?;
        }
        Ok(queue)
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        // The engine's own thread might not get to it before kifu ends.
        self.kill_switch.throw();
    }
}

/// Runs each task in turn, unless it was stopped while it waited. An engine is started only if a task needs one.
fn serve(settings: &Settings, kill_switch: KillSwitch, waiting: Receiver<Task>) {
    let mut engine = EngineAppraiser::new(settings.clone(), kill_switch);
    for task in waiting {
        if task.stop.is_raised() {
            continue;
        }
        match task.run(settings, &mut engine) {
            _ if task.stop.is_raised() => {}
            Ok(()) => task.tell(Update::Finished),
            Err(reason) => task.tell(Update::Failed(reason)),
        }
    }
}
