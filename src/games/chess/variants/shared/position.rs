//! The position of a variant, and its legal moves.

use super::rules::VariantRules;
use super::state::VariantState;
use crate::games::GameKind;
use crate::games::board::Role;
use crate::games::chess::attacks::between;
use crate::games::chess::castling::{Obstacle, Wing, castle_past};
use crate::games::chess::legal::{self, INSUFFICIENT_MATERIAL, movement};
use crate::games::chess::moves::{Kind, Move};
use crate::games::chess::playable::{Check, Playable};
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, Square};
use crate::games::chess::variants::rules_of;
use crate::model::{Ending, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantPosition {
    pub(in crate::games) board: Position,
    pub(in crate::games::chess) state: VariantState,
    /// The variant whose rules hold.
    pub(in crate::games::chess) game: GameKind,
}

impl VariantPosition {
    pub fn start_of(game: GameKind) -> VariantPosition {
        VariantPosition { board: rules_of(game).start(), state: VariantState::default(), game }
    }

    #[inline]
    pub fn rules(&self) -> &'static dyn VariantRules {
        rules_of(self.game)
    }

    pub fn after(mut self, played: Move) -> VariantPosition {
        self.rules().make(&mut self, played);
        self
    }

    pub fn with_other_turn(self) -> VariantPosition {
        VariantPosition { board: self.board.with_other_turn(), ..self }
    }

    /// Returns a piece that checks the side to move.
    pub fn checker(&self) -> Option<Square> {
        self.rules().checker(&self.board)
    }

    pub fn can_drop(&self, played: Move) -> bool {
        self.rules().has_drops()
            && self.board.occupied() & played.to.bit() == 0
            && self.rules().refusal(self, played).is_none()
    }

    /// The moves that the rules allow, unless the game is decided. None is promoted yet.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let board = &self.board;
        let moves_of = move |(role, from): (Role, Square)| {
            Square::all_in(legal::targets(board, role, from))
                .filter(move |&to| self.rules().origins(board, role, to) & from.bit() != 0)
                .map(move |to| movement(board, role, from, to))
        };
        let pieces = Role::ALL
            .into_iter()
            .flat_map(|role| Square::all_in(board.all(role) & board.ours).map(move |from| (role, from)));
        let castlings = [Wing::Queen, Wing::King].into_iter().filter_map(|wing| self.castle(wing).ok());
        let empty = Square::all_in(if self.rules().has_drops() { !board.occupied() } else { 0 });
        let drops = empty
            .flat_map(|to| Role::ALL.map(|role| Move::drop(role, to)))
            .filter(|&played| self.can_drop(played));
        pieces.flat_map(moves_of).filter(|&played| self.is_playable(played)).chain(castlings).chain(drops)
    }

    /// Every legal move, in the alphabetical order of standard UCI.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.rules().decided(self).is_none() {
            self.moves().for_each(|played| {
                match played.role == Role::Pawn && played.to.bit() & BACK_RANKS & !played.from.bit() != 0 {
                    true => moves
                        .extend(self.rules().promotions().iter().map(|&becomes| Move { becomes, ..played })),
                    false => moves.push(played),
                }
            });
        }
        moves.sort_by_key(|played| match played.kind {
            Kind::Drop => ([played.role.letter(), b'@'], played.to.ascii()),
            _ => (played.from.ascii(), played.landing().ascii()),
        });
        moves
    }

    pub fn result(&self) -> (Ending, Winner) {
        self.rules().decided(self).unwrap_or_else(|| match self.moves().next() {
            None => self.rules().without_moves(self),
            Some(_) if self.rules().is_dead(&self.board) => (INSUFFICIENT_MATERIAL, Winner::Draw),
            Some(_) => (Ending::UNFINISHED, Winner::None),
        })
    }
}

impl Playable for VariantPosition {
    fn board(&self) -> &Position {
        &self.board
    }

    fn is_playable(&self, played: Move) -> bool {
        between(played.from, played.to) & self.board.occupied() == 0
            && self.rules().refusal(self, played).is_none()
    }

    fn castle(&self, wing: Wing) -> Result<Move, Obstacle> {
        castle_past(&self.board, wing, |square, occupied| {
            self.rules().king_attacker(&self.board, square, occupied)
        })
    }

    /// Any move that ends the game with a winner is marked as mate is.
    fn check_given(&self, played: Move) -> Option<Check> {
        let after = self.after(played);
        match after.result().1 {
            Winner::White | Winner::Black => Some(Check::Mate),
            Winner::Draw | Winner::None => after.checker().map(|_| Check::Plain),
        }
    }

    fn moves_to(&self, role: Role, to: Square) -> impl Iterator<Item = Move> {
        Square::all_in(self.rules().origins(&self.board, role, to))
            .map(move |from| movement(&self.board, role, from, to))
            .filter(|&played| self.is_playable(played))
    }
}
