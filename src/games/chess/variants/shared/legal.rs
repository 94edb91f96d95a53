//! The legal moves of a variant's position, by the rules that it names.

use super::position::{BoardResult, VariantPosition};
use super::rules::VariantRules;
use super::state::VariantState;
use crate::games::GameKind;
use crate::games::board::Role;
use crate::games::chess::castling::{Obstacle, castle_past};
use crate::games::chess::endings::INSUFFICIENT_MATERIAL;
use crate::games::chess::legal::{movement, targets};
use crate::games::chess::moves::{Move, MoveKind, Wing, must_promote};
use crate::games::chess::playable::{Check, Playable};
use crate::games::chess::position::Position;
use crate::games::chess::square::Square;
use crate::games::chess::variants::list::rules_of;
use crate::model::Winner;

impl VariantPosition {
    pub fn start_of(game: GameKind) -> VariantPosition {
        VariantPosition { board: rules_of(game).start(), state: VariantState::default(), game }
    }

    #[inline]
    pub fn rules(&self) -> &'static dyn VariantRules {
        rules_of(self.game)
    }

    /// Returns the position after a move that is known to be legal.
    pub fn after(mut self, played: Move) -> VariantPosition {
        self.rules().play(&mut self, played);
        self
    }

    /// Returns a piece that checks the side to move.
    pub fn checker(&self) -> Option<Square> {
        self.rules().checker(&self.board)
    }

    /// Says whether the variant's own rule has ended the game, so that no move is legal.
    #[inline]
    pub fn is_decided(&self) -> bool {
        self.rules().decided(self).is_some()
    }

    pub fn can_drop(&self, played: Move) -> bool {
        let rules = self.rules();
        let is_empty = self.board.occupied() & played.to.bit() == 0;
        rules.has_drops() && is_empty && rules.refusal(self, played).is_none()
    }

    /// Returns the moves that the rules allow the piece on `from`, apart from castling and not yet promoted.
    fn moves_from(&self, role: Role, from: Square) -> impl Iterator<Item = Move> {
        let rules = self.rules();
        let board = &self.board;
        Square::all_in(targets(board, role, from))
            .filter(move |&to| rules.origins(board, role, to) & from.bit() != 0)
            .map(move |to| movement(board, role, from, to))
            .filter(|&played| self.is_playable(played))
    }

    /// Returns the moves that the rules allow all the pieces, apart from castling and not yet promoted.
    pub fn piece_moves(&self) -> impl Iterator<Item = Move> {
        Role::ALL.into_iter().flat_map(move |role| {
            let pieces = Square::all_in(self.board.our(role));
            pieces.flat_map(move |from| self.moves_from(role, from))
        })
    }

    fn castlings(&self) -> impl Iterator<Item = Move> {
        Wing::BOTH.into_iter().filter_map(|wing| self.castle(wing).ok())
    }

    fn drops(&self) -> impl Iterator<Item = Move> {
        let targets = if self.rules().has_drops() { !self.board.occupied() } else { 0 };
        Square::all_in(targets)
            .flat_map(|to| Role::ALL.map(|role| Move::drop(role, to)))
            .filter(|&played| self.can_drop(played))
    }

    /// Returns every legal move, in the alphabetical order of standard UCI.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.is_decided() {
            return moves;
        }
        let promotions = self.rules().promotions();
        for role in Role::ALL {
            for from in Square::all_in(self.board.our(role)) {
                for played in self.moves_from(role, from) {
                    if must_promote(role, played.to) {
                        moves.extend(promotions.iter().map(|&becomes| Move { becomes, ..played }));
                    } else {
                        moves.push(played);
                    }
                }
            }
        }
        moves.extend(self.castlings());
        moves.extend(self.drops());
        moves.sort_by_key(|played| match played.kind {
            MoveKind::Drop => ([played.role.letter(), b'@'], played.to.ascii()),
            _ => (played.from.ascii(), played.landing().ascii()),
        });
        moves
    }

    /// Says whether the rules allow any move, if the game is not decided.
    fn has_move(&self) -> bool {
        self.piece_moves().next().is_some()
            || self.castlings().next().is_some()
            || self.drops().next().is_some()
    }

    pub fn result(&self) -> BoardResult {
        let rules = self.rules();
        if let Some(result) = rules.decided(self) {
            result
        } else if !self.has_move() {
            rules.result_without_moves(self)
        } else if rules.is_dead(&self.board) {
            BoardResult { ending: INSUFFICIENT_MATERIAL, winner: Winner::Draw }
        } else {
            BoardResult::UNFINISHED
        }
    }
}

impl Playable for VariantPosition {
    fn board(&self) -> &Position {
        &self.board
    }

    fn is_playable(&self, played: Move) -> bool {
        self.board.is_clear_between(played.from, played.to) && self.rules().refusal(self, played).is_none()
    }

    fn castle(&self, wing: Wing) -> Result<Move, Obstacle> {
        let rules = self.rules();
        castle_past(&self.board, wing, |square, occupied| rules.king_attacker(&self.board, square, occupied))
    }

    /// Any move that ends the game with a winner is marked as mate is.
    fn check_given(&self, played: Move) -> Option<Check> {
        let after = self.after(played);
        match after.result().winner {
            Winner::White | Winner::Black => Some(Check::Mate),
            Winner::Draw | Winner::None => after.checker().is_some().then_some(Check::Plain),
        }
    }

    fn moves_to(&self, role: Role, to: Square) -> impl Iterator<Item = Move> {
        Square::all_in(self.rules().origins(&self.board, role, to))
            .map(move |from| movement(&self.board, role, from, to))
            .filter(|&played| self.is_playable(played))
    }
}
