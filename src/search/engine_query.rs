//! A line of a game put to an engine, and the engine's answer read by the game's rules.

use super::engine::{EngineRules, EngineScore, Limit, ScoredMove};
use super::searchers::Searchers;
use crate::games::{Game, Line, Spelling};

/// The most moves of a better line that are kept.
const LONGEST_LINE: usize = 8;

/// The move that an engine chooses, which is legal.
pub struct EngineChoice<M> {
    pub best: M,
    /// The moves that the engine expects after it, as far as they are legal.
    pub continuation: Vec<M>,
    pub score: Option<EngineScore>,
    /// The other legal moves that it ranks among the best.
    pub others: Vec<ScoredMove<M>>,
}

/// Has the engine search the position at the end of a line. Under a low limit, it may choose no move.
/// The error names the engine and the position.
pub fn ask_engine<G: Game>(
    searchers: &mut Searchers,
    line: &Line<G>,
    limit: Limit,
) -> Result<Option<EngineChoice<G::Move>>, String> {
    let with_position =
        |message: String| format!("{message}; the position is {}", G::position_string(&line.end));
    // An engine that cannot be started has nothing to do with the position.
    searchers.engine()?;
    let rules = EngineRules::of(line);
    let answer = searchers.ask_engine(rules, &position_command(line), limit).map_err(with_position)?;
    let Some(named) = answer.line.first() else { return Ok(None) };
    let moves = legal_part::<G>(line.end, &answer.line);
    let Some((&best, rest)) = moves.split_first() else {
        let what = format!("named the illegal move \"{named:.12}\"");
        return Err(with_position(searchers.engine()?.failure(&what)));
    };
    let mut others = Vec::new();
    for ScoredMove { choice, score } in answer.scored_moves {
        if let Some(choice) = legal_move::<G>(&line.end, &choice).filter(|&choice| choice != best) {
            others.push(ScoredMove { choice, score });
        }
    }
    others.truncate(answer.ranks.saturating_sub(1));
    Ok(Some(EngineChoice { best, continuation: rest.to_vec(), score: answer.score, others }))
}

/// Returns the command for the position at the end of a line. It lists the moves, so that the engine sees repetitions.
pub(super) fn position_command<G: Game>(line: &Line<G>) -> String {
    let mut start = line.start;
    let mut moves = Vec::new();
    for (before, played) in line.steps() {
        if G::legal_moves(&before).contains(&played) {
            moves.push(G::move_string(&before, played, Spelling::PLAIN));
        } else {
            // Engines do not take a null move, so the game is given from the position after it.
            start = before;
            G::play(&mut start, played);
            moves.clear();
        }
    }
    let fen = G::position_string(&start);
    if moves.is_empty() {
        format!("position fen {fen}")
    } else {
        format!("position fen {fen} moves {}", moves.join(" "))
    }
}

/// Reads the first moves of an engine's line, for as long as they are legal.
pub(super) fn legal_part<G: Game>(mut position: G::Position, words: &[String]) -> Vec<G::Move> {
    let mut moves = Vec::new();
    for word in words.iter().take(LONGEST_LINE) {
        let Some(played) = legal_move::<G>(&position, word) else { break };
        G::play(&mut position, played);
        moves.push(played);
    }
    moves
}

fn legal_move<G: Game>(position: &G::Position, word: &str) -> Option<G::Move> {
    // Some engines write a promotion as `e7e8Q`.
    let is_meant =
        |&legal: &G::Move| G::move_string(position, legal, Spelling::PLAIN).eq_ignore_ascii_case(word);
    G::legal_moves(position).into_iter().find(is_meant)
}
