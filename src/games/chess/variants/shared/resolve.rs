//! The one legal move that a written move means in a variant, or else the reason why there is none.

use super::position::VariantPosition;
use crate::games::board::Role;
use crate::games::chess::common_san::CommonSan;
use crate::games::chess::legal::movement;
use crate::games::chess::moves::{Move, must_promote};
use crate::games::chess::playable::Playable;
use crate::games::chess::read::read;
use crate::games::chess::reason::{
    self, NO_DROPS, NULL_MOVE_IN_CHECK, castling_refusal, misspelling, path_refusal,
};
use crate::games::chess::resolve::castling_meant;
use crate::games::chess::square::Square;
use crate::games::chess::written::{Action, WrittenPath};
use crate::model::{Code, Fault};

impl VariantPosition {
    /// Reads what the text says to do. A king's move that stands for castling is taken as that.
    fn read_action(&self, text: &[u8]) -> Option<Action> {
        let action = match CommonSan::read(text) {
            Some(common) => Action::Path(common.path()),
            None => read(text)?.action,
        };
        if let Action::Path(path) = action
            && let Some(wing) = castling_meant(&self.board, &path)
            && self.rules().has_castling()
            // `castling_meant` takes it for granted that there is a king, and a variant may have none.
            && self.board.all(Role::King) & path.from != 0
        {
            return Some(Action::Castle(wing));
        }
        Some(action)
    }

    /// Returns the one legal move that `text` stands for, in any notation.
    #[inline(never)]
    pub fn resolve(&self, text: &[u8]) -> Option<Move> {
        let action = self.read_action(text)?;
        if self.is_decided() {
            return None;
        }
        match action {
            Action::Path(path) => self.resolve_path(&path),
            Action::Castle(wing) => self.castle(wing).ok(),
            Action::Null => self.checker().is_none().then_some(Move::NULL),
            Action::Drop(role, to) => {
                let played = Move::drop(role, to);
                self.can_drop(played).then_some(played)
            }
        }
    }

    fn resolve_path(&self, path: &WrittenPath) -> Option<Move> {
        let role = path.role_in(&self.board)?;
        let promotes = must_promote(role, path.to);
        let becomes = match path.promotion {
            Some(chosen) if promotes && self.rules().promotions().contains(&chosen) => chosen,
            None if !promotes => role,
            _ => return None,
        };
        let played = self.rules().only_move(self, role, path.from, path.to)?;
        Some(Move { becomes, ..played })
    }

    /// Returns the capture that a pawn's step such as `d5` can only mean.
    pub fn guess(&self, text: &[u8]) -> Option<Move> {
        let Action::Path(path) = self.read_action(text)? else { return None };
        if self.is_decided() {
            return None;
        }
        self.resolve_path(&path.widened_pawn_step()?)
    }

    /// Says why a written move cannot be played.
    pub fn explain(&self, text: &[u8]) -> Option<Fault> {
        let Some(action) = self.read_action(text) else { return misspelling(text) };
        if self.is_decided() {
            return Some(Code::IllegalMove.because("the game has ended"));
        }
        let message = match action {
            Action::Null => NULL_MOVE_IN_CHECK.to_owned(),
            Action::Castle(wing) if self.rules().has_castling() => castling_refusal(self, wing)?,
            Action::Castle(_) => format!("{} has no castling", self.game.title()),
            Action::Drop(role, to) => self.why_drop_refused(role, to)?,
            Action::Path(path) => match self.why_all_refused(&path) {
                Some(message) => message,
                None => return Some(path_refusal(self, &path, text)),
            },
        };
        Some(Code::IllegalMove.because(message))
    }

    /// Returns the variant's reason against a move, if it has one.
    fn why_refused(&self, played: Move) -> Option<String> {
        let wording = self.rules().refusal(self, played)?;
        Some(wording(self, played))
    }

    fn why_drop_refused(&self, role: Role, to: Square) -> Option<String> {
        if !self.rules().has_drops() {
            Some(NO_DROPS.to_owned())
        } else if self.board.occupied() & to.bit() != 0 {
            Some(format!(
                "a drop needs an empty square, and {} is in the way",
                reason::piece(&self.board, to)
            ))
        } else {
            self.why_refused(Move::drop(role, to))
        }
    }

    /// Returns the variant's reason against the first piece that could follow a path, if it allows none of them.
    fn why_all_refused(&self, path: &WrittenPath) -> Option<String> {
        let board = &self.board;
        let role = path.role_in(board)?;
        let mut first_reason = None;
        for from in Square::all_in(self.rules().origins(board, role, path.to) & path.from) {
            if board.is_clear_between(from, path.to) {
                let reason = self.why_refused(movement(board, role, from, path.to))?;
                first_reason.get_or_insert(reason);
            }
        }
        first_reason
    }
}
