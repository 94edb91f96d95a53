//! A game in progress, apart from any user interface.

use clap::ValueEnum;

use crate::games::{Line, Rng, SpawnOptions, Spelling, Step};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{Leniency, Side, TokenKind};
use crate::render::TypedTree;
use crate::replay::{Replay, Stepper};
use crate::search::{Level, Search, Tools};
use crate::text::{fold, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Player {
    #[default]
    Human,
    /// Plays at --level
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Save,
    Discard,
}

pub struct LiveGame<G: Search, D> {
    pub tree: TypedTree<G>,
    line: Line<G>,
    /// White's and Black's.
    players: [Player; 2],
    spawn_options: SpawnOptions,
    rng: D,
    pub level: Level,
    pub tools: Tools,
    /// Why play has stopped, if it has.
    pub ending: Option<String>,
}

impl<G: Search, D: Rng> LiveGame<G, D> {
    pub fn new(players: [Player; 2], spawn_options: SpawnOptions, mut rng: D) -> LiveGame<G, D> {
        let start = G::random_start(spawn_options, &mut rng);
        let mut game = LiveGame {
            tree: TypedTree::new(start),
            line: Line::new(start),
            players,
            spawn_options,
            rng,
            level: Level::RANDOM,
            tools: Tools::default(),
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
        match G::choose(&mut self.tools, &self.line, self.level, self.spawn_options, &mut self.rng) {
            Ok(Some(played)) => self.push(played),
            Ok(None) => self.ending = Some("the computer has no move".to_owned()),
            Err(why) => self.ending = Some(why),
        }
    }

    fn hint(&mut self) -> Result<String, String> {
        let (line, position) = (&self.line, &self.line.end);
        let found = G::evaluate(&mut self.tools, line, line.moves.len(), position)?;
        let best = G::choice(position, *found.line.first().ok_or("there is no move")?, Spelling::HUMAN);
        Ok(format!(
            "hint: {best}, worth {} {}",
            if found.is_exact { "exactly" } else { "about" },
            G::show(G::for_mover(position, found.value))
        ))
    }

    /// Takes a move or a command, and returns any answer. The error says why it was refused.
    pub fn enter(&mut self, typed: &str) -> Result<Option<String>, String> {
        let typed = typed.trim();
        match typed.to_lowercase().as_str() {
            "hint" => return self.hint().map(Some),
            "undo" => self.undo()?,
            "quit" | "q" => self.ending = Some("the game was left unfinished".to_owned()),
            "resign" => {
                let who = G::mover(&self.line.end).map_or("the player", Side::title);
                self.ending =
                    Some(format!("{who} resigned; a record holds the moves alone, so it will not say so"));
            }
            _ => self.play(typed)?,
        }
        Ok(None)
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
                    || format!("{} is not a move, nor hint, undo, resign or quit", quoted(typed.as_bytes())),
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
