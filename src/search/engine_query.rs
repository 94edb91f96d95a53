//! A position put to an engine, and the engine's answer read by the game's rules.

use super::engine::{EngineRules, EngineScore, Limit};
use super::searchers::Searchers;
use crate::games::{AnyMove, AnyPosition, Spelling};

/// The most moves of a better line that are kept.
const LONGEST_LINE: usize = 8;

/// A position, and all that an engine must be told of it.
pub struct EnginePosition {
    pub position: AnyPosition,
    pub rules: EngineRules,
    /// The `position` command. It lists the moves, so that the engine sees repetitions.
    pub command: String,
}

/// The move that an engine chooses, which is legal.
pub struct EngineChoice {
    pub best: AnyMove,
    /// The best move, and those that the engine expects after it as far as they are legal.
    pub line: Vec<AnyMove>,
    pub score: Option<EngineScore>,
    /// The other legal moves that it ranks among the best.
    pub others: Vec<ScoredMove>,
}

pub struct ScoredMove {
    pub choice: AnyMove,
    pub score: EngineScore,
}

impl EnginePosition {
    /// Returns the position that `moves` lead to.
    pub fn after(start: &AnyPosition, moves: &[AnyMove]) -> EnginePosition {
        let mut position = *start;
        let mut given = position;
        let mut words = Vec::new();
        for &played in moves {
            let before = position;
            position = before.after(played);
            if before.legal_moves().contains(&played) {
                words.push(before.move_string(played, Spelling::PLAIN));
            } else {
                // Engines do not take a null move, so the game is given from the position after it.
                given = position;
                words.clear();
            }
        }
        let mut command = format!("position fen {}", given.position_string());
        if !words.is_empty() {
            command += &format!(" moves {}", words.join(" "));
        }
        EnginePosition { position, rules: EngineRules::from_start(start), command }
    }

    /// Has the engine search. Under a low limit, it may choose no move. The error names the engine and the position.
    pub fn ask(&self, searchers: &mut Searchers, limit: Limit) -> Result<Option<EngineChoice>, String> {
        let with_position =
            |message: String| format!("{message}; the position is {}", self.position.position_string());
        // An engine that cannot be started has nothing to do with the position.
        searchers.engine()?;
        let answer = searchers.ask_engine(self.rules, &self.command, limit).map_err(with_position)?;
        if answer.line.is_empty() {
            return Ok(None);
        }
        let line = match self.legal_part(&answer.line) {
            Ok(line) => line,
            Err(what) => return Err(with_position(searchers.engine()?.failure(&what))),
        };
        let best = line[0];
        let mut others = Vec::new();
        for ranked in answer.ranking.lines() {
            if let Some(choice) = legal_move(&self.position, ranked.choice())
                && choice != best
            {
                others.push(ScoredMove { choice, score: ranked.score });
            }
        }
        others.truncate(answer.ranks.saturating_sub(1));
        Ok(Some(EngineChoice { best, line, score: answer.score, others }))
    }

    /// Reads the first moves of an engine's line, for as long as they are legal. There must be at least one word.
    ///
    /// It is an error if the first is not legal. The error's text follows the engine's name in a sentence.
    pub fn legal_part(&self, words: &[String]) -> Result<Vec<AnyMove>, String> {
        let mut position = self.position;
        let mut moves = Vec::new();
        for word in words.iter().take(LONGEST_LINE) {
            let Some(played) = legal_move(&position, word) else { break };
            position = position.after(played);
            moves.push(played);
        }
        if moves.is_empty() {
            return Err(format!("named the illegal move \"{:.12}\"", words[0]));
        }
        Ok(moves)
    }
}

fn legal_move(position: &AnyPosition, word: &str) -> Option<AnyMove> {
    // Some engines write a promotion as `e7e8Q`.
    let is_meant = |&legal: &AnyMove| position.move_string(legal, Spelling::PLAIN).eq_ignore_ascii_case(word);
    position.legal_moves().into_iter().find(is_meant)
}
