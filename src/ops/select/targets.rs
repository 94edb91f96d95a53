//! An opening or a position to look for, read once by each game that can read it.

use crate::formats::parse_moves;
use crate::games::{Family, Game, GameKind, Line, PerGame, with_game};
use crate::replay::{GameFit, Replay};

/// An opening or a position of one game, in each of its symmetric forms.
enum Target<G: Game> {
    Opening(Vec<(G::Position, Vec<G::Move>)>),
    Position(Vec<G::Position>),
}

struct TargetOf;

impl Family for TargetOf {
    type Of<G: Game> = Target<G>;
}

/// A [`Target`] for each game that could read the text.
#[derive(Default)]
pub struct Targets {
    targets: PerGame<TargetOf>,
    /// The moves in an opening.
    pub len: usize,
}

/// A target and its length, or else how well the text fitted the game and why it was refused.
type Attempt<G> = Result<(Target<G>, usize), (usize, String)>;

impl Targets {
    pub fn opening(text: &str, only: Option<GameKind>) -> Result<Targets, String> {
        Targets::read(only, |game, found| with_game!(game, G => found.add(game, opening::<G>(game, text)?)))
    }

    pub fn position(text: &str, only: Option<GameKind>) -> Result<Targets, String> {
        Targets::read(only, |game, found| with_game!(game, G => found.add(game, position::<G>(game, text)?)))
    }

    fn add<G: Game>(
        &mut self,
        game: GameKind,
        (target, len): (Target<G>, usize),
    ) -> Result<(), (usize, String)> {
        self.targets.insert::<G>(game, target);
        self.len = self.len.max(len);
        Ok(())
    }

    /// If no standard game can read the text, the error is that of the one which it fits best. That a variant can is
    /// not enough unless it was asked for, since most slips are legal in one of them.
    fn read(
        only: Option<GameKind>,
        attempt: impl Fn(GameKind, &mut Targets) -> Result<(), (usize, String)>,
    ) -> Result<Targets, String> {
        let (mut found, deciding) =
            (Targets::default(), if only.is_some() { only.as_slice() } else { GameKind::STANDARD });
        let games =
            GameKind::ALL.iter().rev().filter(|game| only.is_none_or(|only| only.base() == game.base()));
        let (mut refusals, mut reader) = (Vec::new(), None);
        for &game in games {
            match attempt(game, &mut found) {
                Err(refusal) => refusals.extend(deciding.contains(&game).then_some(refusal)),
                Ok(()) => reader = Some(game),
            }
        }
        match (
            refusals.iter().max_by_key(|(fit, _)| *fit).filter(|_| refusals.len() == deciding.len()),
            reader,
        ) {
            (Some((_, why)), Some(game)) if !why.contains("--game") => {
                Err(format!("{why}; --game {} would allow it", game.name()))
            }
            (Some((_, why)), _) => Err(why.clone()),
            (None, _) => Ok(found),
        }
    }

    /// What was read for one game, as a line that ends in the position.
    pub fn line<G: Game>(&self, game: GameKind) -> Option<Line<G>> {
        let (start, moves) = match self.targets.get::<G>(game)? {
            Target::Opening(forms) => (forms[0].0, &forms[0].1[..]),
            Target::Position(forms) => (forms[0], &[][..]),
        };
        let mut line = Line::new(start);
        moves.iter().for_each(|&played| line.push(played));
        Some(line)
    }

    #[inline]
    pub fn is_met<G: Game>(&self, line: &Line<G>) -> bool {
        match self.targets.get::<G>(line.game()) {
            Some(Target::Opening(forms)) => forms
                .iter()
                .any(|(start, moves)| line.moves.starts_with(moves) && G::normalized(&line.start) == *start),
            Some(Target::Position(forms)) => forms.iter().any(|position| G::reaches(line, position)),
            None => false,
        }
    }
}

fn opening<G: Game>(game: GameKind, text: &str) -> Attempt<G> {
    let record = parse_moves(text);
    let view = record.view(text.as_bytes());
    let replay = Replay::<G>::run(game, view);
    if let Some(error) = &replay.faults.error {
        return Err((GameFit::of(view, &replay).score(), error.message.clone()));
    }
    let form = |&symmetry| {
        let moves = replay.line.moves.iter().map(|&step| G::transform_move(step, symmetry));
        (G::transform_position(&G::normalized(&replay.line.start), symmetry), moves.collect())
    };
    Ok((Target::Opening(G::SYMMETRIES.iter().map(form).collect()), replay.line.moves.len()))
}

fn position<G: Game>(game: GameKind, text: &str) -> Attempt<G> {
    // The game whose own position strings use the same marks gives the most useful refusal.
    let usual = G::position_string(&G::initial(game));
    let fit = text.chars().filter(|&mark| usual.contains(mark)).count();
    let target = G::normalized(&G::setup(game, Some(text), None).map_err(|why| (fit, why.message))?.position);
    let forms = G::SYMMETRIES.iter().map(|&symmetry| G::transform_position(&target, symmetry));
    Ok((Target::Position(forms.collect()), 0))
}
