//! A game in progress: its players, its moves, and the commands that a player can type.

use super::referee::{Referee, referee};
use super::typed::{Entry, HELP, entries};
use crate::games::{AnyMove, GameKind, Players, SpawnOptions, players};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{RecordedResult, Side};
use crate::search::{Level, Searchers};
use crate::tree::Tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    Computer,
}

/// The player of each side. A game for one is the computer's if either side is given to it.
#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub white: Player,
    pub black: Player,
}

impl Seats {
    /// Returns the player of a side, or with `None` the only player of a game for one.
    pub fn player(self, side: Option<Side>) -> Player {
        match side {
            Some(Side::White) => self.white,
            Some(Side::Black) => self.black,
            None if self.has(Player::Computer) => Player::Computer,
            None => Player::Human,
        }
    }

    pub fn has(self, player: Player) -> bool {
        self.white == player || self.black == player
    }
}

/// The one who must act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Human,
    Computer,
    /// Play has stopped.
    Over,
}

pub struct LiveGame {
    tree: Tree,
    /// The referee holds the same moves as the tree's main line.
    referee: Box<dyn Referee>,
    seats: Seats,
    pub level: Level,
    pub searchers: Searchers,
    /// The name of the opening, as it was when the last move was played.
    pub opening: Option<&'static str>,
    /// The reason that play has stopped, if it has.
    pub ending: Option<String>,
    /// The result that was typed, or that a resignation gave.
    pub result: RecordedResult,
    /// Whether play has stopped because the computer's search failed.
    pub has_failed: bool,
    /// Whether moves are refused until the right number is typed.
    needs_number: bool,
}

impl LiveGame {
    /// Begins a game in which the computer plays at random. The seed decides its moves and the new tiles.
    pub fn new(game: GameKind, seats: Seats, spawn_options: SpawnOptions, seed: u64) -> LiveGame {
        let referee = referee(game, spawn_options, seed);
        LiveGame {
            tree: Tree::new(referee.position()),
            referee,
            seats,
            level: Level::RANDOM,
            searchers: Searchers::default(),
            opening: None,
            ending: None,
            result: RecordedResult::Nothing,
            has_failed: false,
            needs_number: false,
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn turn(&self) -> Turn {
        if self.ending.is_some() {
            return Turn::Over;
        }
        match self.seats.player(self.referee.position().mover()) {
            Player::Human => Turn::Human,
            Player::Computer => Turn::Computer,
        }
    }

    pub fn is_for_one(&self) -> bool {
        players(self.tree.game()) == Players::One
    }

    pub fn has_human(&self) -> bool {
        if self.is_for_one() {
            self.seats.player(None) == Player::Human
        } else {
            self.seats.has(Player::Human)
        }
    }

    /// Says whether the rules have ended the game.
    pub fn is_finished(&self) -> bool {
        self.referee.position().ending().is_finished()
    }

    /// Plays the computer's move. If it has none, or its search fails, play stops.
    pub fn move_computer(&mut self) {
        match self.referee.choose(&mut self.searchers, self.level) {
            Ok(Some(played)) => self.push(played),
            Ok(None) => self.ending = Some("the computer has no move".to_owned()),
            Err(why) => {
                self.ending = Some(why);
                self.has_failed = true;
            }
        }
    }

    /// Takes a typed line of moves or a command, and returns any answer. The error says why it was refused.
    pub fn enter(&mut self, typed: &str) -> Result<Option<String>, String> {
        let typed = typed.trim();
        match typed.to_lowercase().as_str() {
            "help" | "?" => return Ok(Some(HELP.to_owned())),
            "hint" => return self.referee.hint(&mut self.searchers).map(Some),
            "undo" => self.undo()?,
            "quit" | "q" => self.ending = Some("the game was left unfinished".to_owned()),
            "resign" => self.resign(),
            _ => self.take_all(&entries(self.tree.game(), typed))?,
        }
        Ok(None)
    }

    /// Stops a run of moves after a line of it was refused. A move with the right number before it goes on.
    ///
    /// A line of one move stops nothing, because the next line may be another try at the same move.
    pub fn stop_run_after(&mut self, refused: &str) {
        self.needs_number |= count_without_numbers(&entries(self.tree.game(), refused)) > 1;
    }

    /// Takes entries up to the first that is refused, and keeps those before it.
    fn take_all(&mut self, entries: &[Entry]) -> Result<(), String> {
        for (index, entry) in entries.iter().enumerate() {
            let Err(why) = self.take(entry) else { continue };
            let taken = count_without_numbers(&entries[..index]);
            return Err(match count_without_numbers(entries) {
                count if count == 1 || count == taken => why,
                count if taken == 0 => format!("{why}; none of these {count} were taken"),
                count => format!("{why}; only the first {taken} of these {count} were taken"),
            });
        }
        Ok(())
    }

    fn take(&mut self, entry: &Entry) -> Result<(), String> {
        match entry {
            Entry::Number(number) => {
                self.referee.check_number(*number)?;
                self.needs_number = false;
                Ok(())
            }
            Entry::Result(result) => self.end_with(*result),
            Entry::Move(typed) => self.play(typed),
        }
    }

    fn end_with(&mut self, result: RecordedResult) -> Result<(), String> {
        let outcome = self.referee.settle(result)?;
        self.result = result;
        if self.ending.is_none() {
            self.ending = Some(outcome.describe());
        }
        Ok(())
    }

    fn play(&mut self, typed: &str) -> Result<(), String> {
        if let Some(ending) = &self.ending {
            return Err(format!("the game is over ({ending})"));
        }
        if self.needs_number {
            return Err("after a fault in a run of moves, the next move needs its number".to_owned());
        }
        if let Some(played) = self.referee.accept(typed)? {
            self.push(played);
        }
        Ok(())
    }

    fn resign(&mut self) {
        let loser = self.referee.position().mover();
        self.result = match loser {
            Some(side) => RecordedResult::Winner(side.other().winner()),
            None => RecordedResult::Nothing,
        };
        self.ending = Some(format!("{} resigned", loser.map_or("the player", Side::title)));
    }

    /// Plays a legal move, and stops play if the game ends with it.
    fn push(&mut self, played: AnyMove) {
        self.referee.push(played);
        let node = self.tree.extend(self.tree.end(), played);
        self.opening = self.referee.opening_name();
        let ending = self.referee.position().ending();
        if ending.is_finished() {
            self.ending = Some(format!("{}: {}", ending.phrase(), self.referee.board_outcome().describe()));
        } else if !self.has_human() && self.referee.can_claim_draw() {
            // People may play on, as they may over the board.
            self.ending = Some("drawn by threefold repetition or the fifty-move rule".to_owned());
        } else if self.tree.ply(node) == GENERATED_MOVES {
            self.ending = Some(format!("stopped at the limit of {GENERATED_MOVES} moves"));
        }
    }

    /// Takes back a typed result, or else a human's last move and the computer's replies to it.
    fn undo(&mut self) -> Result<(), String> {
        let was_stopped_early = self.ending.is_some() && !self.is_finished();
        if !was_stopped_early {
            let plies = self.referee.undo().ok_or("there is no move to take back")?;
            self.tree.truncate(plies);
        }
        self.ending = None;
        self.has_failed = false;
        self.needs_number = false;
        self.result = RecordedResult::Nothing;
        Ok(())
    }
}

fn count_without_numbers(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| !matches!(entry, Entry::Number(_))).count()
}
