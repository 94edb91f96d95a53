//! The moves and commands that a player types into a study, and the computer's replies.

use super::referee::{Referee, Start};
use super::seats::Seats;
use super::typed::{Command, Entry, HELP, entries};
use crate::games::{AnyMove, GameKind, Players, SpawnOptions, players};
use crate::model::limits::GENERATED_MOVES;
use crate::model::{RecordedResult, Side, Winner};
use crate::ops::study::{Change, Player, Study};
use crate::read::OwnedRecord;
use crate::search::any::is_same_choice;
use crate::search::{EngineRules, Level, Searchers, Valuation};
use crate::text::plural;
use crate::tree::NodeId;

/// The one who must act next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Human,
    Computer,
    /// Play has stopped.
    Over,
}

/// The reason why an engine cannot be the opponent, with a sentence for the player.
pub enum NoOpponent {
    NotStarted(String),
    /// The engine runs, but does not know the rules of this game.
    OtherRules(String),
}

/// A study in which moves are made at its current node. An error is a sentence for the player.
pub struct LiveGame {
    pub study: Study,
    referee: Referee,
    /// The node to which the referee's moves lead.
    referee_node: NodeId,
    /// The game that is being played. With none, the record is only studied, and nothing ends it.
    play: Option<Play>,
    pub level: Level,
    pub searchers: Searchers,
    /// The reason why the last search for the computer's move failed, if it did.
    failure: Option<String>,
    /// Whether moves are refused until the right number is typed.
    needs_number: bool,
}

struct Play {
    seats: Seats,
    /// The last move of the game. The computer moves only from here, so a player may look back in peace.
    front: NodeId,
    /// The node from which play began.
    beginning: NodeId,
    /// The reason that play has stopped, if it has.
    ending: Option<String>,
}

impl LiveGame {
    /// Sets up a new game, with these tags. The seed decides the computer's moves and the new tiles.
    pub fn new(
        game: GameKind,
        tags: &[(String, String)],
        spawn_options: SpawnOptions,
        seed: u64,
    ) -> LiveGame {
        let referee = Referee::new(Start::Usual(game), spawn_options, seed);
        let mut record = OwnedRecord::starting_from(referee.position());
        for (name, value) in tags {
            record.set_tag(name, value);
        }
        LiveGame::with_referee(Study::new(record), referee)
    }

    pub fn of_study(study: Study, spawn_options: SpawnOptions, seed: u64) -> LiveGame {
        let referee = Referee::new(Start::From(study.tree().start()), spawn_options, seed);
        LiveGame::with_referee(study, referee)
    }

    fn with_referee(study: Study, referee: Referee) -> LiveGame {
        LiveGame {
            study,
            referee,
            referee_node: NodeId::START,
            play: None,
            level: Level::RANDOM,
            searchers: Searchers::default(),
            failure: None,
            needs_number: false,
        }
    }

    /// Begins to play from the current position.
    pub fn begin_play(&mut self, seats: Seats) {
        let node = self.study.node();
        self.play = Some(Play { seats, front: node, beginning: node, ending: None });
        self.move_front_here();
    }

    pub fn end_play(&mut self) {
        self.play = None;
    }

    /// Returns the players, if a game is being played.
    pub fn seats(&self) -> Option<Seats> {
        Some(self.play.as_ref()?.seats)
    }

    /// Returns the game that is being played, if its last move is the current one.
    fn play_here(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.front == self.study.node())
    }

    pub fn turn(&self) -> Turn {
        let Some(play) = self.play_here() else { return Turn::Human };
        if play.ending.is_some() {
            return Turn::Over;
        }
        match play.seats.player(self.study.position().mover()) {
            Player::Human => Turn::Human,
            Player::Computer => Turn::Computer,
        }
    }

    /// Says whether play has stopped, here or at another node.
    pub fn has_stopped(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.ending.is_some())
    }

    /// Returns the reason that play has stopped at the current position, if it has.
    pub fn ending(&self) -> Option<&str> {
        self.play_here()?.ending.as_deref()
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn is_for_one(&self) -> bool {
        players(self.study.tree().game()) == Players::One
    }

    pub fn has_human(&self) -> bool {
        let seats = self.seats().unwrap_or(Seats::HUMANS);
        if self.is_for_one() { seats.player(None) == Player::Human } else { seats.has(Player::Human) }
    }

    /// Says whether the computer's moves are an engine's, in this game and at this level.
    pub fn uses_engine(&self) -> bool {
        Valuation::of(self.study.tree().game()).needs_engine && self.level != Level::RANDOM
    }

    /// Starts the engine, and checks that it plays this game.
    pub fn start_engine(&mut self) -> Result<(), NoOpponent> {
        let rules = EngineRules::usual(self.study.tree().game());
        let engine = self.searchers.engine().map_err(NoOpponent::NotStarted)?;
        match engine.refusal(rules) {
            Some(why) => Err(NoOpponent::OtherRules(why)),
            None => Ok(()),
        }
    }

    /// Plays the computer's move. If it has none, or its search fails, play stops.
    pub fn move_computer(&mut self) {
        self.catch_up();
        let chosen = self.referee.choose(&mut self.searchers, self.level);
        self.failure = chosen.as_ref().err().cloned();
        let outcome = match chosen {
            Ok(Some(played)) => self.push(played, Player::Computer),
            Ok(None) => Err("the computer has no move".to_owned()),
            Err(why) => Err(why),
        };
        if let Err(why) = outcome {
            self.stop(why);
        }
    }

    /// Takes a typed line of moves or a command, and returns any answer.
    pub fn enter(&mut self, typed: &str) -> Result<Option<String>, String> {
        self.catch_up();
        match Command::named(typed) {
            Some(Command::Help) => return Ok(Some(HELP.to_owned())),
            Some(Command::Hint) => return self.referee.hint(&mut self.searchers).map(Some),
            Some(Command::Undo) => {
                self.undo().ok_or("there is no move to take back")?;
            }
            Some(Command::Quit) => self.stop("the game was left unfinished".to_owned()),
            Some(Command::Resign) => self.resign()?,
            None => self.take_all(&entries(self.study.tree().game(), typed))?,
        }
        Ok(None)
    }

    /// Takes back the player's last change, with the computer's replies to it, and returns it.
    pub fn undo(&mut self) -> Option<Change> {
        let change = self.study.undo()?;
        self.needs_number = false;
        if matches!(change, Change::Move(_) | Change::Result) {
            self.move_front_here();
        }
        self.follow_edit();
        Some(change)
    }

    /// Has the game go on from the current position, if an edit of the study has taken its last move away.
    pub fn follow_edit(&mut self) {
        if self.play.as_ref().is_some_and(|play| !self.study.tree().holds(play.front)) {
            self.move_front_here();
        }
    }

    /// Says whether the player to move could claim a draw, in a game that is being played.
    pub fn can_claim_draw(&mut self) -> bool {
        self.catch_up();
        self.play_here().is_some_and(|play| play.ending.is_none()) && self.referee.can_claim_draw()
    }

    /// Stops a run of moves after a line of it was refused. A move with the right number before it goes on.
    ///
    /// A line of one move stops nothing, because the next line may be another try at the same move.
    pub fn stop_run_after(&mut self, refused: &str) {
        self.needs_number |= count_without_numbers(&entries(self.study.tree().game(), refused)) > 1;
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
            Entry::Move(typed) => self.play_typed(typed),
        }
    }

    fn end_with(&mut self, result: RecordedResult) -> Result<(), String> {
        let outcome = self.referee.settle(result)?;
        self.study.set_result(result)?;
        if self.ending().is_none() {
            self.stop(outcome.describe());
        }
        Ok(())
    }

    fn play_typed(&mut self, typed: &str) -> Result<(), String> {
        if let Some(ending) = self.ending() {
            return Err(format!("the game is over ({ending})"));
        }
        if self.needs_number {
            return Err("after a fault in a run of moves, the next move needs its number".to_owned());
        }
        let Some(played) = self.referee.accept(typed, &self.study.known_moves())? else { return Ok(()) };
        // The moves of a game that is being played are new ones, and never put the record right.
        if self.play.is_none() && self.study.correct(&self.moves_meant_by(typed, played)) {
            self.catch_up();
            return Ok(());
        }
        self.push(played, Player::Human)
    }

    /// Returns the move that was typed. At a record's fault, a slide with no tile stands for that slide with any tile.
    fn moves_meant_by(&self, typed: &str, played: AnyMove) -> Vec<AnyMove> {
        let has_no_tile = self.is_for_one() && typed.chars().all(char::is_alphabetic);
        if !has_no_tile || self.study.fault_node() != Some(self.study.node()) {
            return vec![played];
        }
        let position = self.study.position();
        let mut moves = position.legal_moves();
        moves.retain(|&legal| is_same_choice(&position, legal, played));
        moves
    }

    /// Stops play. That gives a result to a game that has none, and a comment to a variation that was played.
    fn resign(&mut self) -> Result<(), String> {
        let Some(play) = self.play_here().filter(|play| play.ending.is_none()) else {
            return Err("only a game that is being played can be resigned, at its last move".to_owned());
        };
        let node = self.study.node();
        let is_in_new_variation = node != play.beginning && self.study.tree().replaces(node).is_some();
        let is_undecided =
            node == self.study.tree().end() && self.study.record().outcome().winner == Winner::None;
        let loser = self.study.position().mover();
        let words = format!("{} resigned", loser.map_or("the player", Side::title));
        if let Some(side) = loser {
            if is_undecided {
                self.study.set_result(RecordedResult::Winner(side.other().winner()))?;
            } else if is_in_new_variation {
                self.study.set_comment(&format!("{} {words}.", self.study.comment()));
            }
        }
        self.stop(words);
        Ok(())
    }

    /// Plays a legal move, and stops play if the game ends with it.
    fn push(&mut self, played: AnyMove, player: Player) -> Result<(), String> {
        self.study.play(played, player)?;
        self.referee.push(played);
        self.referee_node = self.study.node();
        self.move_front_here();
        Ok(())
    }

    /// Has the game that is being played go on from the current position, unless that ends it.
    fn move_front_here(&mut self) {
        if self.play.is_none() {
            return;
        }
        self.catch_up();
        let ending = self.reason_to_stop();
        if let Some(play) = &mut self.play {
            play.front = self.study.node();
            play.ending = ending;
        }
    }

    fn reason_to_stop(&self) -> Option<String> {
        let ending = self.referee.position().ending();
        if ending.is_finished() {
            Some(format!("{}: {}", ending.phrase(), self.referee.board_outcome().describe()))
        } else if !self.has_human() && self.referee.can_claim_draw() {
            // People may play on, as they may over the board.
            Some("drawn by threefold repetition or the fifty-move rule".to_owned())
        } else if self.study.tree().ply(self.study.node()) >= GENERATED_MOVES {
            let limit = plural(GENERATED_MOVES as u64, self.study.tree().game().ply_noun());
            Some(format!("stopped at the limit of {limit}"))
        } else {
            None
        }
    }

    fn stop(&mut self, why: String) {
        if let Some(play) = &mut self.play {
            play.front = self.study.node();
            play.ending = Some(why);
        }
    }

    /// Brings the referee to the current position, after the player has gone to another.
    fn catch_up(&mut self) {
        let node = self.study.node();
        if self.referee_node != node {
            self.referee.follow(&self.study.tree().moves_to(node));
            self.referee_node = node;
        }
    }
}

fn count_without_numbers(entries: &[Entry]) -> usize {
    entries.iter().filter(|entry| !matches!(entry, Entry::Number(_))).count()
}
