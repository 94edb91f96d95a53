//! An opening or a position to look for, read once by each game that can read it.

use std::any::Any;

use crate::formats::parse_moves;
use crate::games::{Game, GameKind, Line, with_game};
use crate::record::Strictness;
use crate::replay::{Played, Trial};

/// One goal, in each of its symmetric forms.
enum Goal<G: Game> {
    Opening(Vec<(G::Position, Vec<G::Move>)>),
    Position(Vec<G::Position>),
}

/// The [`Goal`] of each game, in the order of the games.
pub struct Goals {
    goals: Vec<Option<Box<dyn Any + Send + Sync>>>,
    /// The moves in an opening.
    pub len: usize,
}

/// A goal and its length, or else how well the text fitted the game and why it was refused.
type Attempt = Result<(Box<dyn Any + Send + Sync>, usize), (usize, String)>;

impl Goals {
    pub fn opening(text: &str, only: Option<GameKind>) -> Result<Goals, String> {
        Goals::read(only, |game| with_game!(game, G => opening::<G>(text)))
    }

    pub fn position(text: &str, only: Option<GameKind>) -> Result<Goals, String> {
        Goals::read(only, |game| with_game!(game, G => position::<G>(text)))
    }

    fn read(only: Option<GameKind>, attempt: impl Fn(GameKind) -> Attempt) -> Result<Goals, String> {
        let mut found = Goals { goals: Vec::new(), len: 0 };
        let mut refusals = Vec::new();
        for &game in GameKind::ALL {
            let attempt = only
                .is_none_or(|only| only == game)
                .then(|| attempt(game).map_err(|why| refusals.push(why)).ok());
            let (goal, len) = attempt.flatten().unzip();
            found.goals.push(goal);
            found.len = found.len.max(len.unwrap_or(0));
        }
        match refusals.into_iter().rev().max_by_key(|(fit, _)| *fit) {
            Some((_, why)) if found.goals.iter().all(Option::is_none) => Err(why),
            _ => Ok(found),
        }
    }

    #[inline]
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        match self.goals[G::KIND as usize].as_ref().and_then(|goal| goal.downcast_ref::<Goal<G>>()) {
            Some(Goal::Opening(forms)) => forms
                .iter()
                .any(|(start, moves)| line.moves.starts_with(moves) && G::essence(&line.start) == *start),
            Some(Goal::Position(forms)) => forms.iter().any(|position| G::reaches(line, position)),
            None => false,
        }
    }
}

fn opening<G: Game>(text: &str) -> Attempt {
    let (record, mut played) = (parse_moves(text), Played::<G>::default());
    let view = record.view(text.as_bytes());
    played.replay(view, Strictness::Lenient);
    played.conclude(view);
    if let Some(error) = &played.faults.error {
        return Err((Trial::of(view, &played).score(), error.message.clone()));
    }
    let form = |&symmetry| {
        let moves = played.line.moves.iter().map(|&step| G::turn_move(step, symmetry));
        (G::turn_position(&G::essence(&played.line.start), symmetry), moves.collect())
    };
    Ok((Box::new(Goal::<G>::Opening(G::SYMMETRIES.iter().map(form).collect())), played.line.moves.len()))
}

fn position<G: Game>(text: &str) -> Attempt {
    // The game whose own position strings use the same marks gives the most useful refusal.
    let usual = G::position_string(&G::initial());
    let fit = text.chars().filter(|&mark| usual.contains(mark)).count();
    let target = G::essence(&G::setup(Some(text), None).map_err(|why| (fit, why.message))?.position);
    let forms = G::SYMMETRIES.iter().map(|&symmetry| G::turn_position(&target, symmetry));
    Ok((Box::new(Goal::<G>::Position(forms.collect())), 0))
}
