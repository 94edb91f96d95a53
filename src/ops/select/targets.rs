//! An opening or a position to look for, read once by each game that can read it.

use std::any::Any;

use crate::formats::parse_moves;
use crate::games::{Game, GameKind, Line, with_game};
use crate::model::Strictness;
use crate::replay::{GameFit, Replay};

/// One goal, in each of its symmetric forms.
enum Target<G: Game> {
    Opening(Vec<(G::Position, Vec<G::Move>)>),
    Position(Vec<G::Position>),
}

/// The [`Target`] of each game, in the order of the games.
pub struct Targets {
    targets: Vec<Option<Box<dyn Any + Send + Sync>>>,
    /// The moves in an opening.
    pub len: usize,
}

/// A goal and its length, or else how well the text fitted the game and why it was refused.
type Attempt = Result<(Box<dyn Any + Send + Sync>, usize), (usize, String)>;

impl Targets {
    pub fn opening(text: &str, only: Option<GameKind>) -> Result<Targets, String> {
        Targets::read(only, |game| with_game!(game, G => opening::<G>(text)))
    }

    pub fn position(text: &str, only: Option<GameKind>) -> Result<Targets, String> {
        Targets::read(only, |game| with_game!(game, G => position::<G>(text)))
    }

    fn read(only: Option<GameKind>, attempt: impl Fn(GameKind) -> Attempt) -> Result<Targets, String> {
        let mut found = Targets { targets: Vec::new(), len: 0 };
        let mut refusals = Vec::new();
        for &game in GameKind::ALL {
            let attempt = only
                .is_none_or(|only| only == game)
                .then(|| attempt(game).map_err(|why| refusals.push(why)).ok());
            let (target, len) = attempt.flatten().unzip();
            found.targets.push(target);
            found.len = found.len.max(len.unwrap_or(0));
        }
        match refusals.into_iter().rev().max_by_key(|(fit, _)| *fit) {
            Some((_, why)) if found.targets.iter().all(Option::is_none) => Err(why),
            _ => Ok(found),
        }
    }

    #[inline]
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        match self.targets[G::KIND as usize].as_ref().and_then(|target| target.downcast_ref::<Target<G>>()) {
            Some(Target::Opening(forms)) => forms
                .iter()
                .any(|(start, moves)| line.moves.starts_with(moves) && G::normalized(&line.start) == *start),
            Some(Target::Position(forms)) => forms.iter().any(|position| G::reaches(line, position)),
            None => false,
        }
    }
}

fn opening<G: Game>(text: &str) -> Attempt {
    let (record, mut replay) = (parse_moves(text), Replay::<G>::default());
    let view = record.view(text.as_bytes());
    replay.replay(view, Strictness::Lenient);
    replay.conclude(view);
    if let Some(error) = &replay.faults.error {
        return Err((GameFit::of(view, &replay).score(), error.message.clone()));
    }
    let form = |&symmetry| {
        let moves = replay.line.moves.iter().map(|&step| G::transform_move(step, symmetry));
        (G::transform_position(&G::normalized(&replay.line.start), symmetry), moves.collect())
    };
    Ok((Box::new(Target::<G>::Opening(G::SYMMETRIES.iter().map(form).collect())), replay.line.moves.len()))
}

fn position<G: Game>(text: &str) -> Attempt {
    // The game whose own position strings use the same marks gives the most useful refusal.
    let usual = G::position_string(&G::initial());
    let fit = text.chars().filter(|&mark| usual.contains(mark)).count();
    let target = G::normalized(&G::setup(Some(text), None).map_err(|why| (fit, why.message))?.position);
    let forms = G::SYMMETRIES.iter().map(|&symmetry| G::transform_position(&target, symmetry));
    Ok((Box::new(Target::<G>::Position(forms.collect())), 0))
}
