//! A description of a board, from which the text, the viewer, the picture and the page are drawn.

use crate::model::Side;

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    pub(crate) const ALL: [Role; 6] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// The capital that stands for it in English notation.
    #[inline]
    pub(crate) fn letter(self) -> u8 {
        b"PNBRQK"[self as usize]
    }

    pub(crate) fn from_letter(letter: u8) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// `pawn`, `knight` and so on.
    pub fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }
}

/// What can stand on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// An Othello disc.
    Disc(Side),
    /// A chess piece or pawn.
    Chess(Side, Role),
    /// A 2048 tile of this value.
    Tile(u64),
}

/// What the last move did to a cell, or what the next one could do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A piece arrived.
    Last,
    /// A piece left, or a disc was flipped.
    Changed,
    /// A legal move ends here.
    Legal,
    /// The best move begins or ends here.
    Best,
}

/// A side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Right,
    Bottom,
    Left,
}

/// How a move that has not been played is shown on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Footprint {
    /// By their indexes in [`Board::cells`].
    Cells(Vec<usize>),
    Towards(Edge),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub piece: Option<Piece>,
    pub mark: Option<Mark>,
}

/// How the empty board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Green,
    Chequered,
    Tiles,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub surface: Surface,
    /// The labels, left to right.
    pub columns: Vec<char>,
    /// The labels, top to bottom.
    pub rows: Vec<char>,
    /// Row by row from the top left.
    pub cells: Vec<Cell>,
    /// In a game with drops, the pieces that may be put on the board, each with their number.
    pub in_hand: Option<Vec<(Piece, u8)>>,
    /// The disc count, the material or the score, in words.
    pub standing: String,
    /// Each side's share of that in a few characters, by [`Side`].
    pub tallies: [String; 2],
    /// Where the best slide goes.
    pub best_edge: Option<Edge>,
}

impl Board {
    /// An empty board with a1 at the top left.
    pub fn new(surface: Surface, columns: usize, rows: usize) -> Board {
        Board {
            surface,
            columns: ('a'..).take(columns).collect(),
            rows: ('1'..).take(rows).collect(),
            cells: vec![Cell::default(); columns * rows],
            in_hand: None,
            standing: String::new(),
            tallies: Default::default(),
            best_edge: None,
        }
    }

    /// Each row with its label.
    pub fn lines(&self) -> impl Iterator<Item = (char, &[Cell])> {
        self.rows.iter().copied().zip(self.cells.chunks(self.columns.len()))
    }

    /// A side's pieces in hand, as in `Q 2P`.
    pub fn hand(&self, side: Side) -> String {
        let held = self.in_hand.iter().flatten().filter_map(|&(piece, count)| match piece {
            Piece::Chess(owner, role) if owner == side && count == 1 => {
                Some(char::from(role.letter()).to_string())
            }
            Piece::Chess(owner, role) if owner == side => {
                Some(format!("{count}{}", char::from(role.letter())))
            }
            _ => None,
        });
        Vec::from_iter(held).join(" ")
    }

    /// Turns the board half way round.
    pub fn turn(&mut self) {
        self.columns.reverse();
        self.rows.reverse();
        self.cells.reverse();
        self.best_edge =
            self.best_edge.map(|edge| [Edge::Bottom, Edge::Left, Edge::Top, Edge::Right][edge as usize]);
    }

    pub fn mark_best(&mut self, best: &Footprint) {
        match best {
            Footprint::Cells(cells) => {
                cells.iter().for_each(|&cell| self.cells[cell].mark = Some(Mark::Best))
            }
            Footprint::Towards(edge) => self.best_edge = Some(*edge),
        }
    }
}
