//! The value that a search finds for a position.

/// The worth of a position to the first player, in its game's unit, such as discs or centipawns.
pub type Value = i32;

/// A value, and whether it is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub value: Value,
    pub is_exact: bool,
}

impl Worth {
    pub fn estimate(value: Value) -> Worth {
        Worth { value, is_exact: false }
    }
}

/// The values at the bottom and the top of a graph.
#[derive(Clone, Copy, Debug)]
pub struct GraphRange {
    pub low: Value,
    pub high: Value,
}

/// The value of a position and the best play from it, in moves of the type `M`.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<M> {
    pub value: Value,
    /// The best move and the moves that follow it, as far as they are known.
    pub line: Vec<M>,
    pub is_exact: bool,
    /// In a game with chance, the value of the move that was played, before chance had its turn.
    pub played: Option<Value>,
}

impl<M> Evaluation<M> {
    pub fn exact(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation { value, line, is_exact: true, played: None }
    }

    pub fn estimate(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation { value, line, is_exact: false, played: None }
    }

    pub fn worth(&self) -> Worth {
        Worth { value: self.value, is_exact: self.is_exact }
    }

    /// Returns the same evaluation with its moves in another type.
    pub fn map_moves<N>(self, convert: impl FnMut(M) -> N) -> Evaluation<N> {
        let line = self.line.into_iter().map(convert).collect();
        Evaluation { value: self.value, line, is_exact: self.is_exact, played: self.played }
    }
}
