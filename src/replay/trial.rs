//! How well a record fits a game, where nothing names its game.

use super::played::Played;
use crate::games::Game;
use crate::record::View;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub legal_moves: usize,
    /// How much the text looks like the game's, legal or not.
    pub affinity: usize,
    pub is_valid: bool,
    pub is_clean: bool,
}

impl Trial {
    /// Words enough to tell the games apart.
    const WORDS: usize = 12;

    /// Weighs a record that has just been replayed and concluded.
    pub fn of<G: Game>(view: View, played: &Played<G>) -> Trial {
        let looks: u32 = view.words().take(Trial::WORDS).map(G::affinity).sum();
        let start = view.record.start.map(|(text, _)| view.string(text));
        let has_own_start = start.is_some_and(|start| G::setup(Some(&start), None).is_ok());
        Trial {
            legal_moves: played.line.moves.len(),
            affinity: looks as usize + 16 * usize::from(has_own_start),
            is_valid: played.is_valid(),
            is_clean: played.faults.is_empty(),
        }
    }

    pub fn score(self) -> usize {
        let is_evidence = self.is_clean && self.legal_moves > 0;
        8 * self.legal_moves + self.affinity + usize::from(is_evidence)
    }
}
