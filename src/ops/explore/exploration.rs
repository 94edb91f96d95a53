//! The explorer's answer for one game, in types that do not name the game.

use std::cmp::Reverse;
use std::ops::Range;

use super::tally::Tally;
use crate::games::{AnyMove, AnyPosition, GameKind, Opening};

/// A position, and the tree of the moves that records played from it.
pub struct Exploration {
    /// The position that [`Exploration::line`] begins in.
    pub start: AnyPosition,
    /// The moves that were given to lead to the position. There are none if the position itself was given.
    pub line: Vec<AnyMove>,
    pub position: AnyPosition,
    pub opening: Option<Opening>,
    /// The number of records that reach the position, those that end in it included.
    pub records: u64,
    /// Every move of the tree. The moves from one position stand together, the commonest first.
    pub(super) moves: Vec<ExploredMove>,
    /// The place of the first moves among all the moves.
    pub(super) first_moves: Range<usize>,
}

/// A position in the tree of an [`Exploration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Node {
    /// The position that was asked about.
    Root,
    /// The position after the move of this index.
    After(usize),
}

pub struct ExploredMove {
    pub played: AnyMove,
    pub tally: Tally,
    /// The move's part, from 0 to 1, of the records that go on from the position before it.
    pub share: f64,
    /// The opening that the line has after this move.
    pub opening: Option<Opening>,
    /// The place at which the tree goes on, if that is another place with the same position.
    pub transposes_to: Option<Node>,
    /// The position in which the move is played.
    pub(super) from: Node,
    /// The place of the replies among all the moves.
    pub(super) replies: Range<usize>,
}

/// A move that is met in a walk through the tree.
pub struct Step<'a> {
    pub explored: &'a ExploredMove,
    pub before: AnyPosition,
    /// The number of moves between the root and this one.
    pub level: usize,
}

impl Exploration {
    pub fn game(&self) -> GameKind {
        self.position.game()
    }

    /// Returns every move of the tree, level by level.
    pub fn moves(&self) -> &[ExploredMove] {
        &self.moves
    }

    /// Returns the lowest number of records to ask of a move that leaves no more than so many of these moves.
    pub fn min_records_to_keep(&self, most_moves: usize) -> u64 {
        let mut counts = Vec::from_iter(self.moves.iter().map(|explored| explored.tally.records()));
        counts.sort_unstable_by_key(|&count| Reverse(count));
        counts.get(most_moves).map_or(0, |&first_left_out| first_left_out) + 1
    }

    /// Returns the moves from the start to a node, those of [`Exploration::line`] first.
    pub fn line_to(&self, mut node: Node) -> Vec<AnyMove> {
        let mut backwards = Vec::new();
        while let Node::After(index) = node {
            backwards.push(self.moves[index].played);
            node = self.moves[index].from;
        }
        self.line.iter().copied().chain(backwards.into_iter().rev()).collect()
    }

    /// Tells people where the tree goes on from a move that transposes to this node.
    pub fn describe_transposition(&self, node: Node) -> String {
        match &self.line_to(node)[..] {
            [] => "returns to the first position".to_owned(),
            line => format!("goes on at {}", self.start.spell_line(line)),
        }
    }

    /// Returns every move of the tree. Each is followed by all that lies beneath it.
    pub fn walk(&self) -> impl Iterator<Item = Step<'_>> {
        let mut waiting = Vec::new();
        self.push_steps(self.first_moves.clone(), self.position, 0, &mut waiting);
        std::iter::from_fn(move || {
            let step = waiting.pop()?;
            let after = step.before.after(step.explored.played);
            self.push_steps(step.explored.replies.clone(), after, step.level + 1, &mut waiting);
            Some(step)
        })
    }

    /// Puts the moves from one position on a stack, with the commonest on top.
    fn push_steps<'a>(
        &'a self,
        moves: Range<usize>,
        before: AnyPosition,
        level: usize,
        stack: &mut Vec<Step<'a>>,
    ) {
        for explored in self.moves[moves].iter().rev() {
            stack.push(Step { explored, before, level });
        }
    }
}
