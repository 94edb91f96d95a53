//! Positions, moves and lines whose types do not name their game. All code outside the hot path uses these.

use super::board::Board;
use super::dispatch::{AnyGame, Family, Game, with_game};
use super::kind::GameKind;
use super::move_parts::MoveParts;
use super::notate::Notate;
use super::present::Present;
use super::rules::{Line, Rules};
use super::spelling::Spelling;
use crate::model::{Ending, Numbering, Side, Winner};
use crate::text::decode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct MoveOf;

impl Family for MoveOf {
    type Of<G: Game> = G::Move;
}

/// A move of any game. It means something only in the position that it was played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyMove(AnyGame<MoveOf>);

impl AnyMove {
    pub fn new<G: Game>(played: G::Move) -> AnyMove {
        AnyMove(G::wrap(played))
    }

    /// Returns the move in its game's own type, which `G` must be.
    pub fn typed<G: Game>(self) -> G::Move {
        *G::unwrap(&self.0).expect("a move is asked for as its own game's")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PositionOf;

impl Family for PositionOf {
    type Of<G: Game> = G::Position;
}

/// A position of any game. A method with no comment does what the one of its name does in the game's traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyPosition {
    game: GameKind,
    position: AnyGame<PositionOf>,
}

impl AnyPosition {
    pub fn new<G: Game>(position: G::Position) -> AnyPosition {
        AnyPosition { game: G::game(&position), position: G::wrap(position) }
    }

    /// Returns the position in its game's own type, which `G` must be.
    pub fn typed<G: Game>(&self) -> &G::Position {
        G::unwrap(&self.position).expect("a position is asked for as its own game's")
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Returns the position after a move that is known to be legal.
    pub fn after(&self, played: AnyMove) -> AnyPosition {
        fn after<G: Game>(before: &AnyPosition, played: AnyMove) -> AnyPosition {
            let mut position = *before.typed::<G>();
            G::play(&mut position, played.typed::<G>());
            AnyPosition::new::<G>(position)
        }
        with_game!(self.game, G => after::<G>(self, played))
    }

    /// Returns every legal move, in a fixed order.
    pub fn legal_moves(&self) -> Vec<AnyMove> {
        fn legal_moves<G: Game>(position: &AnyPosition) -> Vec<AnyMove> {
            G::legal_moves(position.typed::<G>()).into_iter().map(AnyMove::new::<G>).collect()
        }
        with_game!(self.game, G => legal_moves::<G>(self))
    }

    /// Returns the parts of a move that is played in this position.
    pub fn describe(&self, played: AnyMove) -> MoveParts {
        with_game!(self.game, G => G::describe(self.typed::<G>(), played.typed::<G>()))
    }

    pub fn mover(&self) -> Option<Side> {
        with_game!(self.game, G => G::mover(self.typed::<G>()))
    }

    pub fn must_pass(&self) -> bool {
        with_game!(self.game, G => G::must_pass(self.typed::<G>()))
    }

    pub fn ending(&self) -> Ending {
        with_game!(self.game, G => G::ending(self.typed::<G>()))
    }

    /// Returns the winner by the board alone.
    pub fn board_winner(&self) -> Winner {
        with_game!(self.game, G => G::board_outcome(self.typed::<G>(), self.ending()).winner)
    }

    pub fn numbering(&self) -> Numbering {
        with_game!(self.game, G => G::numbering(self.typed::<G>()))
    }

    pub fn position_string(&self) -> String {
        with_game!(self.game, G => G::position_string(self.typed::<G>()))
    }

    /// Spells a move that is played in this position.
    pub fn move_string(&self, played: AnyMove, how: Spelling) -> String {
        with_game!(self.game, G => G::move_string(self.typed::<G>(), played.typed::<G>(), how))
    }

    /// Spells moves from this position as people write them, with their numbers.
    pub fn spell_line(&self, moves: &[AnyMove]) -> String {
        fn spell_line<G: Game>(start: &AnyPosition, moves: &[AnyMove]) -> String {
            let moves = Vec::from_iter(moves.iter().map(|played| played.typed::<G>()));
            G::spell_line(start.typed::<G>(), &moves)
        }
        with_game!(self.game, G => spell_line::<G>(self, moves))
    }

    /// Returns the choices that a player has, as people say them.
    pub fn choices(&self) -> Vec<String> {
        let mut text = Vec::new();
        with_game!(self.game, G => G::write_choices(self.typed::<G>(), Spelling::HUMAN, &mut text));
        decode(&text).split_whitespace().map(str::to_owned).collect()
    }

    pub fn targets(&self) -> Vec<usize> {
        with_game!(self.game, G => G::targets(self.typed::<G>()))
    }

    pub fn measure(&self) -> i64 {
        with_game!(self.game, G => G::measure(self.typed::<G>()))
    }

    pub fn board(&self) -> Board {
        with_game!(self.game, G => G::board(self.typed::<G>(), None))
    }

    /// Returns the board after a move that is played in this position, with that move marked.
    pub fn board_after(&self, played: AnyMove) -> Board {
        fn board_after<G: Game>(before: &AnyPosition, played: AnyMove) -> Board {
            let last = (before.typed::<G>(), played.typed::<G>());
            G::board(before.after(played).typed::<G>(), Some(last))
        }
        with_game!(self.game, G => board_after::<G>(self, played))
    }
}

struct LineOf;

impl Family for LineOf {
    type Of<G: Game> = Line<G>;
}

/// A line of moves in any game.
pub struct AnyLine(AnyGame<LineOf>);

impl AnyLine {
    pub fn empty(start: &AnyPosition) -> AnyLine {
        with_game!(start.game(), G => AnyLine(G::wrap(Line::<G>::new(*start.typed::<G>()))))
    }

    /// Returns the line in its game's own type, which `G` must be.
    pub fn typed<G: Game>(&self) -> &Line<G> {
        G::unwrap(&self.0).expect("a line is asked for as its own game's")
    }

    pub fn typed_mut<G: Game>(&mut self) -> &mut Line<G> {
        G::unwrap_mut(&mut self.0).expect("a line is asked for as its own game's")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::board::{Edge, Role};
    use crate::games::{Coordinates, Played};

    fn square(name: &str) -> Coordinates {
        Coordinates { column: name.as_bytes()[0] - b'a', row: name.as_bytes()[1] - b'1' }
    }

    fn position(game: GameKind, text: Option<&str>) -> AnyPosition {
        fn position<G: Game>(game: GameKind, text: Option<&str>) -> AnyPosition {
            AnyPosition::new::<G>(G::setup(game, text, None).unwrap().position)
        }
        with_game!(game, G => position::<G>(game, text))
    }

    fn describe(before: &AnyPosition, written: &str) -> MoveParts {
        fn read_move<G: Game>(before: &AnyPosition, written: &str) -> AnyMove {
            let mut position = *before.typed::<G>();
            match G::step(&mut position, written.as_bytes()) {
                Some((Played::Move(played), _)) => AnyMove::new::<G>(played),
                _ => panic!("{written} is not a legal move"),
            }
        }
        before.describe(with_game!(before.game, G => read_move::<G>(before, written)))
    }

    #[test]
    fn the_legal_moves_of_othello_are_discs() {
        let start = position(GameKind::Othello, None);
        let found = Vec::from_iter(start.legal_moves().into_iter().map(|played| start.describe(played)));
        assert_eq!(found, ["d3", "c4", "f5", "e6"].map(|name| MoveParts::Disc { square: square(name) }));
    }

    #[test]
    fn a_chess_move_says_what_it_takes_and_what_it_becomes() {
        for game in [GameKind::Chess, GameKind::Atomic] {
            let before = position(game, Some("r3k3/1P6/8/3pP3/8/8/8/4K1N1 w - d6"));
            for (written, role, from, to, capture, promotion, is_en_passant) in [
                ("Nf3", Role::Knight, "g1", "f3", None, None, false),
                ("exd6", Role::Pawn, "e5", "d6", Some(Role::Pawn), None, true),
                ("bxa8=N", Role::Pawn, "b7", "a8", Some(Role::Rook), Some(Role::Knight), false),
            ] {
                let from = square(from);
                let to = square(to);
                let expected = MoveParts::Piece { role, from, to, capture, promotion, is_en_passant };
                assert_eq!(describe(&before, written), expected);
            }
        }
    }

    #[test]
    fn castling_a_drop_and_a_null_move_are_told_apart() {
        let before = position(GameKind::Crazyhouse, Some("4k3/8/8/8/8/8/8/R3K3[N] w Q -"));
        assert_eq!(
            describe(&before, "O-O-O"),
            MoveParts::Castling { king: square("e1"), rook: square("a1") }
        );
        assert_eq!(describe(&before, "N@c6"), MoveParts::Drop { role: Role::Knight, to: square("c6") });
        assert_eq!(describe(&before, "--"), MoveParts::Null);
    }

    #[test]
    fn a_slide_gives_its_edge_and_its_new_tile() {
        let before = position(GameKind::G2048, Some("2,0,2/0,0,0"));
        let expected =
            MoveParts::Slide { towards: Edge::Bottom, new_tile_square: square("c1"), new_tile_value: 4 };
        assert_eq!(describe(&before, "Dc1=4"), expected);
    }
}
