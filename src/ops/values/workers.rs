//! The threads that search for values.
//!
//! kifu's own searches get a thread for each position, so a step that cannot be stopped never holds up the next
//! position. Their first steps are short, so a thread that is soon left soon ends. An engine has one thread for good.

use std::io;
use std::sync::Arc;
use std::thread;

use crossbeam_channel::{Receiver, Sender};

use crate::games::g2048::G2048;
use crate::games::othello::Othello;
use crate::games::{AnyMove, AnyPosition, GameKind};
use crate::search::StopSignal;
use crate::search::appraisal::{Appraisal, AppraisedMove, Listener};
use crate::search::{EngineAppraiser, KillSwitch, Settings, g2048, othello};
use crate::tree::{NodeId, Tree};

pub enum Update {
    Deeper(Appraisal),
    /// The search has reached its limit, or has been stopped.
    Ended,
    Failed(String),
}

/// The part of a search's work that is the same in every game.
pub struct Task {
    /// The moves as an earlier search of the position left them.
    pub known: Vec<AppraisedMove>,
    pub stop: Arc<StopSignal>,
    pub updates: Sender<Update>,
}

impl Task {
    /// Runs a search, and tells how it ended. Nobody may be listening by then.
    fn run(self, search: &mut dyn FnMut(&Listener) -> Result<(), String>) {
        if self.stop.is_raised() {
            return;
        }
        let report = |appraisal| {
            let _ = self.updates.send(Update::Deeper(appraisal));
        };
        let last = match search(&Listener { known: &self.known, stop: &self.stop, report: &report }) {
            Ok(()) => Update::Ended,
            Err(reason) => Update::Failed(reason),
        };
        let _ = self.updates.send(last);
    }
}

/// A task for the engine, with the whole line so that it sees repetitions.
struct EngineTask {
    start: AnyPosition,
    moves: Vec<AnyMove>,
    task: Task,
}

/// Dropping the workers kills the engine.
pub struct Workers {
    settings: Settings,
    engine_tasks: Option<Sender<EngineTask>>,
    kill_switch: KillSwitch,
}

impl Workers {
    pub fn new(settings: Settings) -> Workers {
        Workers { settings, engine_tasks: None, kill_switch: KillSwitch::default() }
    }

    /// Has the position of a node searched. It fails if the system gives no thread.
    pub fn start(&mut self, tree: &Tree, node: NodeId, task: Task) -> io::Result<()> {
        let search: fn(&AnyPosition, &Settings, &Listener) = match tree.game() {
            GameKind::Othello => |position, settings, listener| {
                othello::appraise(position.typed::<Othello>(), settings, listener)
            },
            GameKind::G2048 => {
                |position, settings, listener| g2048::appraise(position.typed::<G2048>(), settings, listener)
            }
            _ => return self.ask_engine(tree, node, task),
        };
        let position = tree.position(node);
        let settings = self.settings.clone();
        thread::Builder::new().spawn(move || {
            task.run(&mut |listener| {
                search(&position, &settings, listener);
                Ok(())
            });
        })?;
        Ok(())
    }

    fn ask_engine(&mut self, tree: &Tree, node: NodeId, task: Task) -> io::Result<()> {
        let tasks = match self.engine_tasks.take() {
            Some(tasks) => tasks,
            None => {
                let (tasks, waiting) = crossbeam_channel::unbounded();
                let appraiser = EngineAppraiser::new(self.settings.clone(), self.kill_switch.clone());
                thread::Builder::new().spawn(move || serve(appraiser, waiting))?;
                tasks
            }
        };
        let moves = tree.path_to(node).into_iter().filter_map(|step| tree.played(step)).collect();
        // If the thread has ended, the task is dropped, and its listener learns of that.
        let _ = self.engine_tasks.insert(tasks).send(EngineTask { start: *tree.start(), moves, task });
        Ok(())
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        // The engine's own thread might not get to it before kifu ends.
        self.kill_switch.throw();
    }
}

/// Gives the engine each task in turn. Those that were stopped while they waited take no time.
fn serve(mut appraiser: EngineAppraiser, waiting: Receiver<EngineTask>) {
    for EngineTask { start, moves, task } in waiting {
        task.run(&mut |listener| appraiser.appraise(&start, &moves, listener));
    }
}
