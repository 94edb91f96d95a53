//! The beginning and the end of a game that is played on the screen.

use std::io;

use crossterm::event::KeyCode;

use super::{Mode, Session};
use crate::cli::viewer::typed_line::TypedLine;
use crate::model::Side;
use crate::ops::play::{Decision, NoOpponent, Player, Seats};
use crate::render::has_many_moves;
use crate::search::Level;

impl Session<'_> {
    /// Makes ready for `kifu play`, whose game has begun.
    pub fn sit_down_to_play(&mut self) {
        let game = &self.open.game;
        let is_chess = has_many_moves(game.study.tree().game());
        let seats = game.seats().unwrap_or(Seats::HUMANS);
        // Whoever plays chess against the computer sits below.
        self.viewer.is_flipped = is_chess && seats.white == Player::Computer && seats.black == Player::Human;
        self.viewer.shows_legal = !is_chess && game.has_human();
        self.mode = Mode::Play;
        self.open_move_line_for_play();
    }

    /// Says whether a human is playing a game that has not stopped. The line for moves then stays open.
    pub(super) fn is_playing(&self) -> bool {
        let game = &self.open.game;
        game.seats().is_some() && game.has_human() && !game.has_stopped()
    }

    pub(super) fn open_move_line_for_play(&mut self) {
        self.move_line = self.is_playing().then(TypedLine::default);
    }

    /// Tidies up after the move that has ended a game.
    ///
    /// The rest of a paste is left out, or the `N` of a knight would answer whether to save. A lone `y` or `n` does.
    pub(super) fn close_game(&mut self) -> io::Result<()> {
        let typed = self.move_line.take().unwrap_or_default();
        let rest = typed.text().to_owned() + &self.console.rest_of_paste()?;
        match Decision::named(&rest).filter(|_| self.mode == Mode::Play) {
            Some(Decision::Save) => self.key_ahead = Some(KeyCode::Char('y')),
            Some(Decision::Discard) => self.key_ahead = Some(KeyCode::Char('n')),
            None => self.leave_out(&rest),
        }
        Ok(())
    }

    /// Begins a game against the computer, in which the player has the side to move, or stops the game that is on.
    pub(super) fn play_on_or_stop(&mut self) {
        let game = &mut self.open.game;
        let position = game.study.position();
        if game.seats().is_some() && !game.has_stopped() {
            game.end_play();
            self.tell("play has stopped; g plays on");
        } else if position.ending().is_finished() {
            self.tell("the game is over here; go back to a move to play on from");
        } else {
            let message = self.choose_opponent(position.mover());
            self.open.game.begin_play(Seats::against_computer(position.mover()));
            self.forget_position();
            self.tell(message);
        }
        self.open.follow_study();
        self.open_move_line_for_play();
    }

    /// Sets the computer's level, and returns the words that tell the player of it.
    fn choose_opponent(&mut self, human: Option<Side>) -> String {
        let Some(human) = human else { return "you play on, and chance places the tiles".to_owned() };
        let side = human.title();
        let level = self.viewer.level.unwrap_or(Level::USUAL);
        self.open.game.level = level;
        match self.why_no_opponent() {
            Some(why) => {
                self.open.game.level = Level::RANDOM;
                format!("you play {side}, and the computer moves at random: {why}")
            }
            None => format!("you play {side} against the computer at level {level}"),
        }
    }

    /// Returns the reason why no engine plays, if the game and the level need one.
    fn why_no_opponent(&mut self) -> Option<String> {
        if !self.open.game.uses_engine() {
            return None;
        }
        let (NoOpponent::NotStarted(why) | NoOpponent::OtherRules(why)) =
            self.open.game.start_engine().err()?;
        Some(why)
    }
}
