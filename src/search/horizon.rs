//! The distance that a search looks ahead, and the care that it takes on the way.

/// The distance that a search looks ahead. A greater one gives the more trustworthy value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Horizon {
    Depth(u32),
    End(Confidence),
}

impl Horizon {
    pub const EXACT: Horizon = Horizon::End(Confidence::Certain);

    /// Returns the same horizon as it is seen one move later.
    pub fn after_move(self) -> Horizon {
        match self {
            Horizon::Depth(depth) => Horizon::Depth(depth.saturating_sub(1)),
            Horizon::End(_) => self,
        }
    }
}

/// The care that a search to the end of the game takes before it leaves a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    Low,
    Fair,
    High,
    VeryHigh,
    /// Nothing is left without proof.
    Certain,
}

impl Confidence {
    pub fn next(self) -> Option<Confidence> {
        match self {
            Confidence::Low => Some(Confidence::Fair),
            Confidence::Fair => Some(Confidence::High),
            Confidence::High => Some(Confidence::VeryHigh),
            Confidence::VeryHigh => Some(Confidence::Certain),
            Confidence::Certain => None,
        }
    }
}
