//! A game in progress, with no screen and no keys.

use clap::ValueEnum;

use crate::games::{Deal, Dice, Game, Line, Step};
use crate::limits::GENERATED_MOVES;
use crate::record::Side;
use crate::render::Tale;
use crate::replay::Played;
use crate::text::{fold, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Seat {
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

pub struct Table<G: Game, D> {
    pub tale: Tale<G>,
    line: Line<G>,
    /// White's and Black's.
    seats: [Seat; 2],
    deal: Deal,
    dice: D,
    /// Why play has stopped, if it has.
    pub ending: Option<String>,
}

impl<G: Game, D: Dice> Table<G, D> {
    pub fn new(seats: [Seat; 2], deal: Deal, mut dice: D) -> Table<G, D> {
        let start = G::deal(deal, &mut dice);
        let mut table =
            Table { tale: Tale::new(start), line: Line::new(start), seats, deal, dice, ending: None };
        let name = |side: Side| {
            format!(
                "{} ({})",
                if seats[side as usize] == Seat::Human { "human" } else { "computer" },
                side.title()
            )
        };
        table.tale.heading.players =
            G::PLAYERS.sides().map(|sides| sides.map(name).join(" - ")).unwrap_or_default();
        table
    }

    pub fn played(&self) -> Played<G> {
        Played::of(self.line.clone())
    }

    /// Who moves in a position.
    fn seat_at(&self, position: &G::Position) -> Seat {
        match G::mover(position) {
            Some(side) => self.seats[side as usize],
            None if self.seats.contains(&Seat::Computer) => Seat::Computer,
            None => Seat::Human,
        }
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_at(&self.line.end)
    }

    pub fn has_human(&self) -> bool {
        G::PLAYERS.sides().map_or(self.seat_to_move() == Seat::Human, |_| self.seats.contains(&Seat::Human))
    }

    pub fn move_computer(&mut self) {
        if let Some(played) = G::random_move(&self.line.end, self.deal, &mut self.dice) {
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
        let mut position = self.line.end;
        let text: Vec<u8> =
            G::complete(&position, typed, self.deal, &mut self.dice).chars().map(fold).collect();
        let is_one = !text.is_empty() && G::move_len(&text) == text.len();
        match is_one.then(|| G::step(&mut position, &text)).flatten() {
            Some((Step::Move(played), _)) if G::legal_moves(&self.line.end).contains(&played) => {
                self.push(played)
            }
            Some((Step::Pass, _)) => {}
            _ => {
                let reason = is_one
                    .then(|| G::explain(&self.line.end, &text))
                    .flatten()
                    .filter(|_| position == self.line.end);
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
        self.tale.push(played);
        let ending = G::ending(&self.line.end);
        if ending.is_finished() {
            let outcome = G::board_outcome(&self.line.end, ending);
            self.ending = Some(format!("{}: {}", ending.phrase(), outcome.describe()));
        } else if !self.has_human() && G::is_called_off(&self.line) {
            // People may play on, as they may over the board.
            self.ending = Some("drawn by threefold repetition or the fifty-move rule".to_owned());
        } else if self.line.moves.len() == GENERATED_MOVES {
            self.ending = Some(format!("stopped at the limit of {GENERATED_MOVES} moves"));
        }
    }

    /// Takes back a human's last move, and the computer's replies to it.
    fn undo(&mut self) -> Result<(), String> {
        let by_human =
            self.line.steps().enumerate().filter(|(_, (before, _))| self.seat_at(before) == Seat::Human);
        let (plies, (before, _)) = by_human.last().ok_or("there is no move to take back")?;
        self.line.moves.truncate(plies);
        (self.line.end, self.ending) = (before, None);
        self.tale.truncate(plies);
        Ok(())
    }
}
