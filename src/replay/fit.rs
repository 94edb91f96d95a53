//! How well a record fits a game, where nothing names its game.

use super::record::Replay;
use crate::games::Game;
use crate::model::View;

#[derive(Clone, Copy, Debug)]
pub struct GameFit {
    pub legal_moves: usize,
    /// How much the text looks like the game's, legal or not.
    pub likeness: usize,
    pub is_valid: bool,
    pub is_clean: bool,
}

impl GameFit {
    /// How many words are enough to tell the games apart.
    const WORDS: usize = 12;

    /// Scores a record that has just been replayed and concluded.
    pub fn of<G: Game>(view: View, replay: &Replay<G>) -> GameFit {
        let looks: u32 = view.words().take(GameFit::WORDS).map(G::likeness).sum();
        let start = view.parsed.start.map(|(text, _)| view.string(text));
        let has_own_start = start.is_some_and(|start| G::setup(replay.game(), Some(&start), None).is_ok());
        GameFit {
            legal_moves: replay.line.moves.len(),
            likeness: looks as usize + 16 * usize::from(has_own_start),
            is_valid: replay.is_valid(),
            is_clean: replay.faults.is_empty(),
        }
    }

    pub fn score(self) -> usize {
        let is_evidence = self.is_clean && self.legal_moves > 0;
        8 * self.legal_moves + self.likeness + usize::from(is_evidence)
    }
}
