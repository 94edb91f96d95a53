//! The one legal move that a written move means in a variant, or else why there is none.

use super::position::VariantPosition;
use crate::games::board::Role;
use crate::games::chess::attacks::between;
use crate::games::chess::castling::Wing;
use crate::games::chess::legal::movement;
use crate::games::chess::moves::Move;
use crate::games::chess::playable::Playable;
use crate::games::chess::read::{Action, Path, read, read_common};
use crate::games::chess::reason::{self, NO_DROPS, castling_refusal, misspelling, path_refusal};
use crate::games::chess::resolve::castling_meant;
use crate::games::chess::square::{BACK_RANKS, Square, Squares, file_squares};
use crate::model::{Code, Fault};

impl VariantPosition {
    /// What the text says, with a king's move that stands for castling taken as that.
    fn action(&self, text: &[u8]) -> Option<Action> {
        let common = read_common(text)
            .map(|(role, from, to)| Action::Path(Path { role: Some(role), from, to, promotion: None }));
        let action = common.or_else(|| Some(read(text)?.action))?;
        let castling = |path: &Path| -> Option<Wing> {
            castling_meant(&self.board, path)
                .filter(|_| self.rules().has_castling() && self.board.all(Role::King) & path.from != 0)
        };
        Some(match action {
            Action::Path(path) => castling(&path).map_or(action, Action::Castle),
            _ => action,
        })
    }

    #[inline(never)]
    pub fn resolve(&self, text: &[u8]) -> Option<Move> {
        match self.action(text).filter(|_| self.rules().decided(self).is_none())? {
            Action::Path(path) => self.resolve_path(&path),
            Action::Castle(wing) => self.castle(wing).ok(),
            Action::Null => self.checker().is_none().then_some(Move::NULL),
            Action::Drop(role, to) => Some(Move::drop(role, to)).filter(|&played| self.can_drop(played)),
        }
    }

    fn role_of(&self, path: &Path) -> Option<Role> {
        path.role.or_else(|| self.board.role_on(Square::first_in(path.from)))
    }

    fn resolve_path(&self, path: &Path) -> Option<Move> {
        let role = self.role_of(path)?;
        let becomes = match (role == Role::Pawn && path.to.bit() & BACK_RANKS != 0, path.promotion) {
            (true, Some(chosen)) if self.rules().promotions().contains(&chosen) => chosen,
            (false, None) => role,
            _ => return None,
        };
        let mut moves = self.moves_to(role, path.to).filter(|played| played.from.bit() & path.from != 0);
        moves.next().filter(|_| moves.next().is_none()).map(|played| Move { becomes, ..played })
    }

    /// The capture that a bare pawn target such as `d5` can only mean.
    pub fn guess(&self, text: &[u8]) -> Option<Move> {
        let Action::Path(path) = self.action(text)? else { return None };
        let is_bare = path.role == Some(Role::Pawn) && path.from == file_squares(path.to.file());
        self.resolve_path(&Path { from: Squares::MAX, ..path })
            .filter(|_| is_bare && self.rules().decided(self).is_none())
    }

    pub fn explain(&self, text: &[u8]) -> Option<Fault> {
        let Some(action) = self.action(text) else { return misspelling(text) };
        let message = match action {
            _ if self.rules().decided(self).is_some() => "the game has ended".to_owned(),
            Action::Null => "a null move cannot answer a check".to_owned(),
            Action::Castle(_) if !self.rules().has_castling() => {
                format!("{} has no castling", self.game.title())
            }
            Action::Castle(wing) => castling_refusal(self, wing)?,
            Action::Drop(..) if !self.rules().has_drops() => NO_DROPS.to_owned(),
            Action::Drop(_, to) if self.board.occupied() & to.bit() != 0 => {
                format!("a drop needs an empty square, and {} is in the way", reason::piece(&self.board, to))
            }
            Action::Drop(role, to) => self.why_refused(Move::drop(role, to))?,
            Action::Path(path) => match self.why_all_refused(&path) {
                Some(message) => message,
                None => return Some(path_refusal(self, &path, text)),
            },
        };
        Some(Code::IllegalMove.because(message))
    }

    fn why_refused(&self, played: Move) -> Option<String> {
        self.rules().refusal(self, played).map(|reason| reason(self, played))
    }

    /// The variant's reason, if some pieces could go that way and it allows none of them.
    fn why_all_refused(&self, path: &Path) -> Option<String> {
        let (board, role) = (&self.board, self.role_of(path)?);
        let pieces = Square::all_in(self.rules().origins(board, role, path.to) & path.from);
        let unblocked = pieces.filter(|&from| between(from, path.to) & board.occupied() == 0);
        let reasons: Option<Vec<String>> =
            unblocked.map(|from| self.why_refused(movement(board, role, from, path.to))).collect();
        reasons?.into_iter().next()
    }
}
