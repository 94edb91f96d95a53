//! A game in progress, apart from any user interface.

use clap::ValueEnum;

use crate::games::{Game, Line, Rng, SpawnOptions, Step};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{Leniency, Side, TokenKind};
use crate::render::TypedTree;
use crate::replay::{Replay, Stepper};
use crate::text::{fold, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Player {
    #[default]
    Human,
    /// Picks any legal move at random
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Save,
    Discard,
}

pub struct LiveGame<G: Game, D> {
    pub tree: TypedTree<G>,
    line: Line<G>,
    /// White's and Black's.
    players: [Player; 2],
    spawn_options: SpawnOptions,
    rng: D,
    /// Why play has stopped, if it has.
    pub ending: Option<String>,
}

impl<G: Game, D: Rng> LiveGame<G, D> {
    pub fn new(players: [Player; 2], spawn_options: SpawnOptions, mut rng: D) -> LiveGame<G, D> {
        let start = G::random_start(spawn_options, &mut rng);
        let mut game = LiveGame {
            tree: TypedTree::new(start),
            line: Line::new(start),
            players,
            spawn_options,
            rng,
            ending: None,
        };
        let name = |side: Side| {
            format!(
                "{} ({})",
                if players[side as usize] == Player::Human { "human" } else { "computer" },
                side.title()
            )
        };
        game.tree.heading.players =
            G::PLAYERS.sides().map(|sides| sides.map(name).join(" - ")).unwrap_or_default();
        game
    }

    pub fn replay(&self) -> Replay<G> {
        Replay::of(self.line.clone())
    }

    /// Who moves in a position.
    fn player_at(&self, position: &G::Position) -> Player {
        match G::mover(position) {
            Some(side) => self.players[side as usize],
            None if self.players.contains(&Player::Computer) => Player::Computer,
            None => Player::Human,
        }
    }

    pub fn player_to_move(&self) -> Player {
        self.player_at(&self.line.end)
    }

    pub fn has_human(&self) -> bool {
        G::PLAYERS
            .sides()
            .map_or(self.player_to_move() == Player::Human, |_| self.players.contains(&Player::Human))
    }

    pub fn move_computer(&mut self) {
        if let Some(played) = G::random_move(&self.line.end, self.spawn_options, &mut self.rng) {
            self.push(played);
        }
    }

    /// Takes a move or a command. The error says why it was refused.
    pub fn enter(&mut self, typed: &str) -> Result<(), String> {
        let typed = typed.trim();
        match typed.to_lowercase().as_str() {
            "undo" => return self.undo(),
            "quit" | "q" => self.ending = Some("the game was left unfinished".to_owned()),
            "resign" => {
                let who = G::mover(&self.line.end).map_or("the player", Side::title);
                self.ending =
                    Some(format!("{who} resigned; a record holds the moves alone, so it will not say so"));
            }
            _ => return self.play(typed),
        }
        Ok(())
    }

    fn play(&mut self, typed: &str) -> Result<(), String> {
        let mut stepper = Stepper::<G>::new(self.line.end, Leniency::Exact);
        let text: Vec<u8> =
            G::complete(&self.line.end, typed, self.spawn_options, &mut self.rng).chars().map(fold).collect();
        let is_one = !text.is_empty() && G::move_len(&text) == text.len();
        match is_one.then(|| stepper.step(&text, TokenKind::Moves)).flatten() {
            Some((Step::Move(played), _)) if G::legal_moves(&self.line.end).contains(&played) => {
                self.push(played)
            }
            Some((Step::Pass, _)) => {}
            _ => {
                let reason = is_one
                    .then(|| G::explain(&self.line.end, &text))
                    .flatten()
                    .filter(|_| stepper.position == self.line.end);
                return Err(reason.map_or_else(
                    || format!("{} is not a move, nor undo, resign or quit", quoted(typed.as_bytes())),
                    |why| why.message,
                ));
            }
        }
        Ok(())
    }

    fn push(&mut self, played: G::Move) {
        self.line.push(played);
        self.tree.push(played);
        let ending = G::ending(&self.line.end);
        if ending.is_finished() {
            let outcome = G::board_outcome(&self.line.end, ending);
            self.ending = Some(format!("{}: {}", ending.phrase(), outcome.describe()));
        } else if !self.has_human() && G::can_claim_draw(&self.line) {
            // People may play on, as they may over the board.
            self.ending = Some("drawn by threefold repetition or the fifty-move rule".to_owned());
        } else if self.line.moves.len() == GENERATED_MOVES {
            self.ending = Some(format!("stopped at the limit of {GENERATED_MOVES} moves"));
        }
    }

    /// Takes back a human's last move, and the computer's replies to it.
    fn undo(&mut self) -> Result<(), String> {
        let by_human =
            self.line.steps().enumerate().filter(|(_, (before, _))| self.player_at(before) == Player::Human);
        let (plies, (before, _)) = by_human.last().ok_or("there is no move to take back")?;
        self.line.moves.truncate(plies);
        (self.line.end, self.ending) = (before, None);
        self.tree.truncate(plies);
        Ok(())
    }
}
