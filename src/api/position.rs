//! A position of any game, and the moves that can be played in it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::board::Board;
use super::ending::Ending;
use super::error::{Error, Refusal};
use super::moves::Move;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Notate, Notation, Spelling, with_game};
use crate::model::{Fault, Side, Winner};
use crate::render::svg::{self, Look};
use crate::replay::play;
use crate::text::folded;

/// A position of any game, with its rules. It is shown as its position string, such as a FEN.
///
/// Two positions are equal if they have the same game and position string. In chess, that has the move counters.
///
/// ```
/// use kifu::{Game, Notation, Position};
///
/// let start = Position::start(Game::Chess);
/// assert_eq!(start.legal_moves().len(), 20);
///
/// let knight = start.parse_move("Nf3")?;
/// assert_eq!(start.spell(knight, Notation::Uci)?, "g1f3");
/// let after = start.play(knight)?;
/// assert_eq!(after.to_string(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
/// assert!(after.play(knight).is_err());
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position(pub(super) AnyPosition);

impl Position {
    /// Returns the usual start of a game.
    ///
    /// Chance starts 2048, so that is an empty board with no moves. [`Position::parse`] gives one with tiles.
    pub fn start(game: GameKind) -> Position {
        fn start<G: Game>(game: GameKind) -> AnyPosition {
            AnyPosition::new::<G>(G::initial(game))
        }
        Position(with_game!(game, G => start::<G>(game)))
    }

    /// Reads a position string, such as a FEN.
    ///
    /// # Errors
    /// [`Error::Invalid`] with [`Refusal::BadPosition`] if the text is no position of this game.
    pub fn parse(game: GameKind, text: &str) -> Result<Position, Error> {
        fn parse<G: Game>(game: GameKind, text: &str) -> Result<AnyPosition, Fault> {
            let position = G::setup(game, Some(text), None)?.position;
            G::check_start(&position)?;
            Ok(AnyPosition::new::<G>(position))
        }
        match with_game!(game, G => parse::<G>(game, text)) {
            Ok(position) => Ok(Position(position)),
            Err(fault) => Err(Error::invalid(Refusal::BadPosition, fault.message)),
        }
    }

    /// Returns the rules that it is played by.
    pub fn game(&self) -> GameKind {
        self.0.game()
    }

    /// Returns the side that makes the next move, after any forced pass. A game for one player has none.
    pub fn side_to_move(&self) -> Option<Side> {
        self.0.mover()
    }

    /// Returns the pieces on their squares.
    pub fn board(&self) -> Board {
        Board::of(&self.0)
    }

    /// Returns every legal move, in a fixed order. In 2048, that is each slide with each tile that could follow it.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.0.legal_moves().into_iter().map(|played| Move::of(&self.0, played)).collect()
    }

    /// Reads one move, in any notation that a record may use.
    ///
    /// # Errors
    /// [`Error::Invalid`] with [`Refusal::UnreadableMove`], [`Refusal::AmbiguousMove`] or [`Refusal::IllegalMove`].
    pub fn parse_move(&self, text: &str) -> Result<Move, Error> {
        Ok(Move::of(&self.0, self.read_move(text)?))
    }

    /// Spells a move that is played here. Only chess has a choice of notation.
    ///
    /// # Errors
    /// [`Error::Invalid`] with [`Refusal::IllegalMove`] if the move cannot be played here.
    pub fn spell(&self, played: Move, notation: Notation) -> Result<String, Error> {
        Ok(self.0.move_string(self.find(played)?, Spelling { notation, ..Spelling::PLAIN }))
    }

    /// Returns the position after a move.
    ///
    /// # Errors
    /// [`Error::Invalid`] with [`Refusal::IllegalMove`] if the move cannot be played here.
    pub fn play(&self, played: Move) -> Result<Position, Error> {
        Ok(Position(self.0.after(self.find(played)?)))
    }

    /// Returns the way in which the rules have ended the game, if they have.
    ///
    /// ```
    /// use kifu::{Ending, Game, Record, Winner};
    ///
    /// let end = Record::from_moves(Game::Chess, "1. f3 e5 2. g4 Qh4#")?.end();
    /// assert_eq!((end.ending(), end.winner()), (Some(Ending::Checkmate), Winner::Black));
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(self.0.ending())
    }

    /// Returns the winner by the board alone. That is [`Winner::None`] until the game has an ending.
    pub fn winner(&self) -> Winner {
        self.0.board_winner()
    }

    /// Draws the board as an SVG document, as `kifu render` does, but with no captions.
    ///
    /// ```
    /// let svg = kifu::Position::start(kifu::Game::Othello).to_svg();
    /// assert_eq!(svg.matches("<circle").count(), 4);
    /// ```
    pub fn to_svg(&self) -> String {
        svg::position(&self.0, Look::default())
    }

    /// Returns a position string that reads back as this position, as that of Chess960 may not with no tag beside it.
    fn standalone_string(&self) -> String {
        let unusual = with_game!(self.game(), G => G::unusual_start(self.0.typed::<G>()));
        unusual.unwrap_or_else(|| self.0.position_string())
    }

    /// Returns the rules' own form of a move, if it can be played here.
    pub(super) fn find(&self, wanted: Move) -> Result<AnyMove, Error> {
        let found = if wanted == Move::Null {
            self.read_move("--").ok()
        } else {
            self.0.legal_moves().into_iter().find(|&legal| Move::of(&self.0, legal) == wanted)
        };
        found.ok_or_else(|| Error::invalid(Refusal::IllegalMove, format!("that move is not legal in {self}")))
    }

    fn read_move(&self, text: &str) -> Result<AnyMove, Error> {
        match read_moves(&self.0, &[&folded(text)]).map_err(Error::of_move)?[..] {
            [played] => Ok(played),
            _ => Err(Error::invalid(Refusal::IllegalMove, "a pass is forced, so it is not played as a move")),
        }
    }
}

/// Reads moves that are played one after another from `position`. Passes are left out.
pub(super) fn read_moves(position: &AnyPosition, written: &[&str]) -> Result<Vec<AnyMove>, Fault> {
    fn read_moves<G: Game>(position: &AnyPosition, written: &[&str]) -> Result<Vec<AnyMove>, Fault> {
        let texts = written.iter().map(|text| text.trim().as_bytes());
        let moves = play::<G>(*position.typed::<G>(), texts, None)?;
        Ok(moves.into_iter().map(AnyMove::new::<G>).collect())
    }
    with_game!(position.game(), G => read_moves::<G>(position, written))
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.game() == other.game() && self.standalone_string() == other.standalone_string()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game().hash(state);
        self.standalone_string().hash(state);
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.standalone_string())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.game()).field(&self.standalone_string()).finish()
    }
}
