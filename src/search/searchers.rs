//! What one thread searches with. The solver's tables and the engine are set up when they are first needed.

use super::engine::{Engine, EngineOption, Limit};
use super::othello::Solver;

#[derive(Clone, Debug)]
pub struct Settings {
    /// Othello is solved with at most so many empty squares.
    pub empties: u32,
    /// With none, Stockfish is looked for.
    pub engine: Option<String>,
    pub options: Vec<EngineOption>,
    /// With none, each game has its usual one.
    pub limit: Option<Limit>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { empties: 20, engine: None, options: Vec::new(), limit: None }
    }
}

impl Settings {
    pub fn depth(&self) -> Option<u32> {
        if let Some(Limit::Depth(depth)) = self.limit { Some(depth) } else { None }
    }
}

#[derive(Default)]
pub struct Searchers {
    pub settings: Settings,
    solver: Option<Solver<'static>>,
    engine: Option<Engine>,
}

impl Searchers {
    pub fn new(settings: Settings) -> Searchers {
        Searchers { settings, solver: None, engine: None }
    }

    pub fn solver(&mut self) -> &mut Solver<'static> {
        self.solver.get_or_insert_default()
    }

    pub fn engine(&mut self) -> Result<&mut Engine, String> {
        let engine = match self.engine.take() {
            Some(running) => running,
            None => Engine::start(self.settings.engine.as_deref(), &self.settings.options)?,
        };
        Ok(self.engine.insert(engine))
    }
}
