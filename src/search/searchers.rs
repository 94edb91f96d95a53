//! The tables and the engine that one thread searches with, and their settings.

use std::sync::Arc;

use super::effort::{Effort, Lines};
use super::engine::{Answer, Engine, EngineFault, EngineOption, EngineRules, KillSwitch, Limit};
use super::othello::Searcher;
use super::spare_cores::SpareCores;
use super::valuation::Valuation;
use crate::games::GameSet;
use crate::write::files::Journal;

/// The settings of all the searches.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The effort settles whatever `empties` and `limit` leave open.
    pub effort: Effort,
    pub lines: Lines,
    /// Othello is solved when it has at most this many empty squares, and no sooner.
    pub empties: Option<u32>,
    /// The command that starts a chess engine. With none, Stockfish is looked for.
    pub engine: Option<String>,
    pub options: Vec<EngineOption>,
    /// The point at which a search stops. With none, each game has its usual one.
    pub limit: Option<Limit>,
    /// The place in which finished searches are kept, and looked for.
    pub journal: Option<Arc<Journal>>,
    /// The cores that all the searchers of a run share. With none, each search stays on its own thread.
    pub cores: Option<Arc<SpareCores>>,
}

impl Settings {
    /// Returns the limit, if it is a depth. kifu's own searches heed no other.
    pub fn depth(&self) -> Option<u32> {
        match self.limit {
            Some(Limit::Depth(depth)) => Some(depth),
            _ => None,
        }
    }

    /// Returns a note for each of these games that is not searched as deeply as the limit asks.
    pub fn notes_on_depth(&self, games: GameSet) -> Vec<String> {
        let mut notes = Vec::new();
        let Some(depth) = self.depth() else { return notes };
        for game in games.iter() {
            let greatest = Valuation::of(game).greatest_depth;
            if depth > greatest {
                notes.push(format!(
                    "{} is searched to a depth of {greatest} at the most, not {depth}",
                    game.title()
                ));
            }
        }
        notes
    }
}

/// One thread's engine, and its tables for Othello. Each is set up when it is first needed, and then kept.
#[derive(Default)]
pub struct Searchers {
    pub settings: Settings,
    othello: Option<Searcher>,
    engine: Option<Engine>,
    pub kill_switch: KillSwitch,
    /// The number of times that the engine has died and been started again.
    pub restarts: u64,
    /// The number of positions in which the engine has valued fewer moves than were asked for.
    pub short_of_lines: u64,
}

impl Searchers {
    pub fn new(settings: Settings) -> Searchers {
        Searchers { settings, ..Searchers::default() }
    }

    pub(super) fn othello(&mut self) -> &mut Searcher {
        self.othello.get_or_insert_with(|| Searcher::new(self.settings.cores.clone()))
    }

    pub fn has_engine(&self) -> bool {
        self.engine.is_some()
    }

    /// Returns the name of the engine, which is empty while none is running.
    pub fn engine_name(&self) -> String {
        self.engine.as_ref().map_or("", Engine::name).to_owned()
    }

    /// Returns the likely reason why the engine values fewer moves than are asked for.
    pub fn why_short_of_lines(&self) -> String {
        self.engine.as_ref().map(Engine::why_short_of_lines).unwrap_or_default()
    }

    /// Returns the engine, which is started if it is not yet running.
    pub fn engine(&mut self) -> Result<&mut Engine, String> {
        let engine = match self.engine.take() {
            Some(running) => running,
            None => {
                let Settings { engine, options, lines, .. } = &self.settings;
                Engine::start(engine.as_deref(), options, *lines, &self.kill_switch)?
            }
        };
        Ok(self.engine.insert(engine))
    }

    /// Stops the engine, so that the next question goes to a new one.
    pub(super) fn dismiss_engine(&mut self) {
        self.engine = None;
    }

    /// Has the engine search. If it dies, it is started again and given the same search once more.
    pub fn ask_engine(
        &mut self,
        rules: EngineRules,
        position_command: &str,
        limit: Limit,
    ) -> Result<Answer, String> {
        let mut result = self.engine()?.search(rules, position_command, limit);
        if let Err(EngineFault::Died) = result {
            self.dismiss_engine();
            self.restarts += 1;
            result = self.engine()?.search(rules, position_command, limit);
        }
        let fault = match result {
            Ok(answer) => return Ok(answer),
            Err(fault) => fault,
        };
        let mut message = self.engine()?.explain(&fault);
        if let EngineFault::Died = fault {
            message += ", though it had just been started again";
        }
        // The engine may still be searching, so a later question goes to a new one.
        self.dismiss_engine();
        Err(message)
    }
}
