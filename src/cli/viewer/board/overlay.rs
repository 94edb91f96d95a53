//! The things that are laid over a board: arrows, marks and values.

use crate::facts::Pen;
use crate::games::Coordinates;
use crate::games::board::{Edge, Piece};

/// The reason for an arrow or a mark, which decides its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The record draws it.
    Drawn(Pen),
    /// The bad move that was played.
    Played,
    /// The move that should have been played instead.
    Better,
    /// The move that analysis found best, where no mistake is in view.
    Hint,
    /// The move with the best value.
    Best,
    /// A move whose value comes soon after the best.
    RunnerUp,
    /// The first half of a move that is being made with the mouse.
    PickedUp,
}

impl Purpose {
    /// Says whether this is one of the two moves of a mistake.
    pub(super) fn is_verdict(self) -> bool {
        matches!(self, Purpose::Played | Purpose::Better)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Square(Coordinates),
    /// A side of the 2048 board.
    Edge(Edge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Coordinates,
    pub to: Coordinates,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceMark {
    pub place: Place,
    pub purpose: Purpose,
    /// The piece that the marked move would drop here.
    pub dropped: Option<Piece>,
}

/// The value of the move that a place stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlaceValue {
    pub place: Place,
    pub text: String,
    pub is_exact: bool,
    pub is_best: bool,
}

/// The arrows and the marks are in the order that they are drawn. Those that name no square of the board are not drawn.
#[derive(Debug, Default)]
pub struct Overlay {
    pub(super) arrows: Vec<Arrow>,
    pub(super) marks: Vec<PlaceMark>,
    pub values: Vec<PlaceValue>,
}

impl Overlay {
    /// Adds an arrow in place of any other between its squares.
    ///
    /// A mistake's two arrows both stay, because they can differ in the piece that a pawn becomes and nothing else.
    pub fn add_arrow(&mut self, arrow: Arrow) {
        self.arrows
            .retain(|other| other.from != arrow.from || other.to != arrow.to || other.purpose.is_verdict());
        self.arrows.push(arrow);
    }

    /// Adds a mark in place of any other there. A mistake's marks stay, because two drops can share a square.
    pub fn add_mark(&mut self, mark: PlaceMark) {
        self.marks.retain(|other| other.place != mark.place || other.purpose.is_verdict());
        self.marks.push(mark);
    }

    pub fn mark(&mut self, place: Place, purpose: Purpose) {
        self.add_mark(PlaceMark { place, purpose, dropped: None });
    }

    /// Turns the edges half way round. A square keeps its name when the board is turned.
    pub fn turn(&mut self) {
        let marked = self.marks.iter_mut().map(|mark| &mut mark.place);
        for place in marked.chain(self.values.iter_mut().map(|value| &mut value.place)) {
            if let Place::Edge(edge) = place {
                *edge = edge.opposite();
            }
        }
    }

    /// Returns the arrows that are drawn as lines of characters, from the lowest.
    pub(super) fn typed_arrows(&self) -> impl DoubleEndedIterator<Item = &Arrow> {
        // Such lines cannot be made faint, so the best move would be lost among the next ones.
        self.arrows.iter().filter(|arrow| arrow.purpose != Purpose::RunnerUp)
    }

    /// Returns the mark that lies on top at a place.
    pub(super) fn mark_at(&self, place: Place) -> Option<PlaceMark> {
        self.marks.iter().rfind(|mark| mark.place == place).copied()
    }

    pub(super) fn value_at(&self, place: Place) -> Option<&PlaceValue> {
        self.values.iter().find(|value| value.place == place)
    }
}
