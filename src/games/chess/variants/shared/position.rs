//! The ways in which a variant may differ from chess, and its legal moves.

use std::fmt::Debug;

use crate::games::GameKind;
use crate::games::board::{Board, Role};
use crate::games::chess::attacks::between;
use crate::games::chess::castling::{Obstacle, Wing, castle_past};
use crate::games::chess::legal::{self, CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE, movement};
use crate::games::chess::moves::{Kind, Move};
use crate::games::chess::playable::{Check, Playable};
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, Square, Squares};
use crate::games::chess::{fen, reason};
use crate::model::{Ending, Winner};

/// Puts into words why a move is refused. It is called only once a written move has failed.
pub type Reason<V> = fn(&VariantPosition<V>, Move) -> String;

/// Every default is the rule of chess.
pub trait VariantRules: Copy + Debug + Eq + Send + Sync + 'static {
    /// What a position holds beside its board.
    type State: Copy + Debug + Default + Eq + Send + Sync;

    const GAME: GameKind;
    const POSSIBLE_ENDINGS: &'static [Ending];
    const START: Position = Position::START;
    /// What a pawn may become, in the order of their letters.
    const PROMOTIONS: &'static [Role] = &[Role::Bishop, Role::Knight, Role::Queen, Role::Rook];
    /// Whether a captured piece goes to its taker's hand. There is then no fifty-move rule.
    const HAS_DROPS: bool = false;

    /// See [`legal::origins`].
    fn origins(board: &Position, role: Role, to: Square) -> Squares {
        legal::origins(board, role, to)
    }

    /// What would check the mover's king on `square`, given the squares that are occupied.
    fn king_attacker(board: &Position, square: Square, occupied: Squares) -> Option<Square> {
        board.attacker(square, board.theirs, occupied)
    }

    /// Why a move that the piece could make, or a drop on an empty square, is not allowed.
    fn refusal(position: &VariantPosition<Self>, played: Move) -> Option<Reason<Self>> {
        king_safety(position, played)
    }

    fn make(position: &mut VariantPosition<Self>, played: Move) {
        position.board.play_unchecked(played);
    }

    /// The variant's own end of the game, after which no move is legal.
    fn decided(_position: &VariantPosition<Self>) -> Option<(Ending, Winner)> {
        None
    }

    /// How the game ends if the mover has no move.
    fn without_moves(position: &VariantPosition<Self>) -> (Ending, Winner) {
        if position.checker().is_some() {
            (CHECKMATE, position.board.turn.other().winner())
        } else {
            (STALEMATE, Winner::Draw)
        }
    }

    /// Whether the game is drawn because neither side can win.
    fn is_dead(_board: &Position) -> bool {
        false
    }

    /// Refuses a FEN whose kings or pawns cannot be.
    fn check_pieces(board: &Position) -> Result<(), String> {
        fen::check_pieces(board, [1..=1, 1..=1], BACK_RANKS)
    }

    /// Reads the state from the fields of a FEN, and leaves them as chess has them.
    fn take_state(_fields: &mut Vec<String>) -> Result<Self::State, String> {
        Ok(Self::State::default())
    }

    /// Writes the fields of a FEN that come before the move counters.
    fn write_fields(position: &VariantPosition<Self>, out: &mut Vec<u8>) {
        fen::write_pieces(&position.board, out);
        fen::write_state(position, out);
    }

    /// White's lead in pawns, apart from what is on the board.
    fn lead_in_hand(_state: &Self::State) -> i64 {
        0
    }

    /// Adds the state to the description of a board.
    fn show_state(_state: &Self::State, _board: &mut Board) {}
}

/// The rule of chess: no move may leave the mover's king in check.
pub fn king_safety<V: VariantRules>(position: &VariantPosition<V>, played: Move) -> Option<Reason<V>> {
    let is_unsafe = position.after(played).with_other_turn().checker().is_some();
    is_unsafe.then_some(|position, played| reason::king_danger(&position.board, played))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantPosition<V: VariantRules> {
    pub(in crate::games::chess) board: Position,
    pub(in crate::games::chess) state: V::State,
}

impl<V: VariantRules> VariantPosition<V> {
    pub fn of(board: Position) -> Self {
        VariantPosition { board, state: V::State::default() }
    }

    pub fn after(mut self, played: Move) -> Self {
        V::make(&mut self, played);
        self
    }

    pub fn with_other_turn(self) -> Self {
        VariantPosition { board: self.board.with_other_turn(), ..self }
    }

    /// A piece that checks the side to move.
    pub fn checker(&self) -> Option<Square> {
        let king = Square::all_in(self.board.all(Role::King) & self.board.ours).next()?;
        V::king_attacker(&self.board, king, self.board.occupied())
    }

    pub fn can_drop(&self, played: Move) -> bool {
        V::HAS_DROPS && self.board.occupied() & played.to.bit() == 0 && V::refusal(self, played).is_none()
    }

    /// The moves that the rules allow, unless the game is decided. None is promoted yet.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let board = &self.board;
        let moves_of = move |(role, from): (Role, Square)| {
            Square::all_in(legal::targets(board, role, from))
                .filter(move |&to| V::origins(board, role, to) & from.bit() != 0)
                .map(move |to| movement(board, role, from, to))
        };
        let pieces = Role::ALL
            .into_iter()
            .flat_map(|role| Square::all_in(board.all(role) & board.ours).map(move |from| (role, from)));
        let castlings = [Wing::Queen, Wing::King].into_iter().filter_map(|wing| self.castle(wing).ok());
        let empty = Square::all_in(if V::HAS_DROPS { !board.occupied() } else { 0 });
        let drops = empty
            .flat_map(|to| Role::ALL.map(|role| Move::drop(role, to)))
            .filter(|&played| self.can_drop(played));
        pieces.flat_map(moves_of).filter(|&played| self.is_playable(played)).chain(castlings).chain(drops)
    }

    /// Every legal move, in the alphabetical order of standard UCI.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        if V::decided(self).is_none() {
            self.moves().for_each(|played| {
                match played.role == Role::Pawn && played.to.bit() & BACK_RANKS & !played.from.bit() != 0 {
                    true => moves.extend(V::PROMOTIONS.iter().map(|&becomes| Move { becomes, ..played })),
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
        V::decided(self).unwrap_or_else(|| match self.moves().next() {
            None => V::without_moves(self),
            Some(_) if V::is_dead(&self.board) => (INSUFFICIENT_MATERIAL, Winner::Draw),
            Some(_) => (Ending::UNFINISHED, Winner::None),
        })
    }
}

impl<V: VariantRules> Playable for VariantPosition<V> {
    fn board(&self) -> &Position {
        &self.board
    }

    fn is_playable(&self, played: Move) -> bool {
        between(played.from, played.to) & self.board.occupied() == 0 && V::refusal(self, played).is_none()
    }

    fn castle(&self, wing: Wing) -> Result<Move, Obstacle> {
        castle_past(&self.board, wing, |square, occupied| V::king_attacker(&self.board, square, occupied))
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
        Square::all_in(V::origins(&self.board, role, to))
            .map(move |from| movement(&self.board, role, from, to))
            .filter(|&played| self.is_playable(played))
    }
}
