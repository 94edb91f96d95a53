//! The parts of a screen that answer to the mouse.

use ratatui::layout::{Position, Rect};

use crate::games::board::{Edge, Role};
use crate::games::{AnyMove, Coordinates};
use crate::tree::NodeId;

/// Something on the screen that can be clicked or scrolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotspot {
    /// A move in the list or on the graph.
    Node(NodeId),
    Square(Coordinates),
    /// A piece in the hand of the side to move.
    Hand(Role),
    /// A side of the 2048 board, as it is called when the board is not flipped.
    Edge(Edge),
    /// A move that can be played from the current position.
    Move(AnyMove),
    /// The hint for a key, in the footer.
    Key(char),
    /// The remarks, which can be scrolled by as many lines as are hidden.
    Remarks {
        hidden_lines: usize,
    },
    /// A row of a list, by its index.
    Row(usize),
}

/// The hotspots of a screen, each with its area, in the order that they were drawn.
#[derive(Clone, Default)]
pub struct Hotspots(Vec<(Rect, Hotspot)>);

impl Hotspots {
    pub fn add(&mut self, area: Rect, hotspot: Hotspot) {
        self.0.push((area, hotspot));
    }

    pub fn at(&self, position: Position) -> Option<Hotspot> {
        let (_, hotspot) = self.0.iter().find(|(area, _)| area.contains(position))?;
        Some(*hotspot)
    }

    /// Drops the moves that could be clicked, because their position has gone.
    pub fn forget_moves(&mut self) {
        self.0.retain(|(_, hotspot)| !matches!(hotspot, Hotspot::Move(_) | Hotspot::Hand(_)));
    }

    /// Counts the lines of the remarks that are out of sight.
    pub fn hidden_remark_lines(&self) -> usize {
        for &(_, hotspot) in &self.0 {
            if let Hotspot::Remarks { hidden_lines } = hotspot {
                return hidden_lines;
            }
        }
        0
    }

    /// Returns the area of one of the board's squares.
    #[cfg(test)]
    pub fn first_square(&self) -> Option<Rect> {
        let (area, _) = self.0.iter().find(|(_, hotspot)| matches!(hotspot, Hotspot::Square(_)))?;
        Some(*area)
    }
}
