//! A game in progress, apart from any user interface.

use clap::ValueEnum;

use crate::games::{GameKind, Line, Rng, SpawnOptions, Spelling, Step};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{Code, Leniency, ParsedRecord, RecordedResult, Side, Span, TokenKind};
use crate::ops::play::typed::{Entry, HELP, entries, spellings};
use crate::render::ShownRecord;
use crate::replay::{Replay, Stepper};
use crate::search::{Level, Search, Searchers};
use crate::text::quoted;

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
    pub tree: ShownRecord,
    line: Line<G>,
    /// White's and Black's.
    players: [Player; 2],
    spawn_options: SpawnOptions,
    rng: D,
    pub level: Level,
    pub searchers: Searchers,
    /// Why play has stopped, if it has.
    pub ending: Option<String>,
    /// The result that was typed, or that a resignation gave.
    pub result: RecordedResult,
    /// For each move that was typed: the moves before it, and the generator, so that the same tile comes again after an undo.
    undone_to: Vec<(usize, D)>,
}

impl<G: Search, D: Rng + Clone> LiveGame<G, D> {
    pub fn new(
        kind: GameKind,
        players: [Player; 2],
        spawn_options: SpawnOptions,
        mut rng: D,
    ) -> LiveGame<G, D> {
        let start = G::random_start(kind, spawn_options, &mut rng);
        let mut game = LiveGame {
            tree: ShownRecord::new(crate::games::AnyPosition::new::<G>(start)),
            line: Line::new(start),
            players,
            spawn_options,
            rng,
            level: Level::RANDOM,
            searchers: Searchers::default(),
            ending: None,
            result: RecordedResult::Nothing,
            undone_to: Vec::new(),
        };
        for player in &mut game.tree.heading.participants {
            if player.side.is_some_and(|side| players[side as usize] == Player::Computer) {
                player.name = "computer".to_owned();
            }
        }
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
        match G::choose(&mut self.searchers, &self.line, self.level, self.spawn_options, &mut self.rng) {
            Ok(Some(played)) => self.push(played),
            Ok(None) => self.ending = Some("the computer has no move".to_owned()),
            Err(why) => self.ending = Some(why),
        }
    }

    fn hint(&mut self) -> Result<String, String> {
        let (line, position) = (&self.line, &self.line.end);
        let found = G::evaluate(&mut self.searchers, line, line.moves.len(), position)?;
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
            "help" | "?" => return Ok(Some(HELP.to_owned())),
            "hint" => return self.hint().map(Some),
            "undo" => self.undo()?,
            "quit" | "q" => self.ending = Some("the game was left unfinished".to_owned()),
            "resign" => {
                let loser = G::mover(&self.line.end);
                self.result = loser
                    .map_or(RecordedResult::Nothing, |side| RecordedResult::Winner(side.other().winner()));
                self.ending = Some(format!("{} resigned", loser.map_or("the player", Side::title)));
            }
            _ => self.take_all(entries::<G>(typed))?,
        }
        Ok(None)
    }

    /// Stops at the first entry that is refused, and keeps those before it.
    fn take_all(&mut self, entries: Vec<Entry>) -> Result<(), String> {
        for (index, entry) in entries.iter().enumerate() {
            let taken = match (entry, &self.ending) {
                (Entry::Result(result), _) => self.end_with(*result),
                (Entry::Move(_), Some(ending)) => Err(format!("the game is over ({ending})")),
                (Entry::Move(text), None) => self.play(text),
            };
            taken.map_err(|why| match entries.len() {
                1 => why,
                all => format!("{why}; only the first {index} of these {all} were taken"),
            })?;
        }
        Ok(())
    }

    fn end_with(&mut self, result: RecordedResult) -> Result<(), String> {
        let mut stated = ParsedRecord::default();
        stated.set_result(result, Span::default());
        let verdict = G::settle(&self.line.end, G::ending(&self.line.end), stated.view(&[]));
        verdict.warning.map_or(Ok(()), |warning| Err(warning.message))?;
        self.result = result;
        self.ending.get_or_insert_with(|| verdict.outcome.describe());
        Ok(())
    }

    fn play(&mut self, typed: &str) -> Result<(), String> {
        let (position, mut rng) = (self.line.end, self.rng.clone());
        let mut spellings =
            Vec::from(spellings(&G::complete(&position, typed, self.spawn_options, &mut rng)));
        spellings.retain(|text| G::move_len(text) == text.len());
        let step = |text: &Vec<u8>| Stepper::<G>::new(position, Leniency::Exact).step(text, TokenKind::Moves);
        match spellings.iter().find_map(step) {
            Some((Step::Move(played), _)) if G::legal_moves(&position).contains(&played) => {
                self.undone_to.push((self.line.moves.len(), std::mem::replace(&mut self.rng, rng)));
                self.push(played);
                Ok(())
            }
            Some((Step::Pass, _)) => Ok(()),
            stepped => {
                let mut reasons = spellings
                    .iter()
                    .filter(|_| stepped.is_none())
                    .filter_map(|text| G::explain(&position, text));
                let reason = reasons.find(|why| why.code != Code::UnreadableMove).map(|why| why.message);
                Err(reason.unwrap_or_else(|| {
                    format!("{} is not a move; help lists what can be typed", quoted(typed.as_bytes()))
                }))
            }
        }
    }

    fn push(&mut self, played: G::Move) {
        self.line.push(played);
        self.tree.push(crate::games::AnyMove::new::<G>(played));
        self.tree.heading.opening = G::opening(&self.line).map(|opening| opening.name);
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

    /// Takes back a typed result, or else a human's last move and the computer's replies to it.
    fn undo(&mut self) -> Result<(), String> {
        let was_stopped = self.ending.is_some() && !G::ending(&self.line.end).is_finished();
        if !was_stopped {
            let (plies, rng) = self.undone_to.pop().ok_or("there is no move to take back")?;
            (self.line.end, self.rng) = (self.line.position_after(plies).unwrap_or(self.line.start), rng);
            self.line.moves.truncate(plies);
            self.tree.truncate(plies);
        }
        (self.ending, self.result) = (None, RecordedResult::Nothing);
        Ok(())
    }
}
