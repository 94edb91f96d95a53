//! A record as a tree of steps that can be shown without knowing its game.

use super::heading::Heading;
use crate::games::GameKind;
use crate::games::board::{Board, Mark};
use crate::model::{Problem, Readings, Side};

/// The start, or a move. Steps refer to one another by index, and the start is step 0.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub previous: usize,
    pub next: Option<usize>,
    /// The first step of each variation that replaces this move.
    pub variations: &'a [usize],
    /// In a variation: the move that the variation replaces.
    pub replaces: Option<usize>,
    pub ply: usize,
    pub numbering: crate::model::Numbering,
    pub side: Option<Side>,
    /// Whether the other side had to pass before it.
    pub follows_pass: bool,
    /// The move with its marks, such as `Nf3!?`.
    pub text: String,
    pub comment: &'a str,
    pub readings: Readings,
    /// The first player's lead, or the score.
    pub measure: i64,
}

impl Node<'_> {
    /// The move after its number, in a game that numbers moves in pairs.
    pub fn numbered(&self) -> Option<String> {
        self.numbering.before(self.ply, &self.text).filter(|_| self.ply > 0)
    }

    /// "move 3: Black c3", or "move 2. Nf3".
    pub fn title(&self) -> String {
        if let Some(numbered) = self.numbered() {
            return format!("move {numbered}");
        }
        match (self.ply, self.side) {
            (0, _) => "start".to_owned(),
            (ply, None) => format!("move {ply}: {}", self.text),
            (ply, Some(side)) if self.follows_pass => {
                format!("move {ply}: {} passes, {} {}", side.other().title(), side.title(), self.text)
            }
            (ply, Some(side)) => format!("move {ply}: {} {}", side.title(), self.text),
        }
    }
}

/// The board after a step.
pub struct BoardView {
    pub board: Board,
    /// "White to move", "checkmate".
    pub state: String,
    /// The legal moves, in words.
    pub choices: Vec<String>,
    pub(super) targets: Vec<usize>,
    pub(super) has_many_moves: bool,
}

impl BoardView {
    pub fn mark_legal_moves(&mut self) {
        self.targets.iter().for_each(|&cell| self.board.cells[cell].mark = Some(Mark::Legal));
    }

    /// Chess has so many legal moves that their marks would hide the position.
    pub fn mark_legal_moves_if_few(&mut self) {
        if !self.has_many_moves {
            self.mark_legal_moves();
        }
    }

    /// "Black 4, White 1; White to move".
    pub fn summary(&self) -> String {
        if self.state.is_empty() {
            self.board.standing.clone()
        } else {
            format!("{}; {}", self.board.standing, self.state)
        }
    }
}

pub trait GameTree {
    fn game(&self) -> GameKind;

    fn heading(&self) -> &Heading;

    /// How many steps there are, with the start and the variations.
    fn steps(&self) -> usize;

    fn node(&self, step: usize) -> Node<'_>;

    /// The step after each number of moves of the main line, from none.
    fn main_line(&self) -> &[usize];

    /// The error that stops the main line.
    fn fault(&self) -> Option<&Problem>;

    fn scene(&self, step: usize) -> BoardView;

    fn position_string(&self, step: usize) -> String;

    fn last_step(&self) -> usize {
        self.main_line().last().copied().unwrap_or(0)
    }
}
