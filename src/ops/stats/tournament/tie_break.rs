//! The tie-breaks that can be asked for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    Buchholz,
    SonnebornBerger,
    /// The games among the players who are still tied.
    Direct,
    Wins,
    Discs,
    Brightwell,
}

impl TieBreak {
    pub const ALL: [TieBreak; 6] = [
        TieBreak::Buchholz,
        TieBreak::SonnebornBerger,
        TieBreak::Direct,
        TieBreak::Wins,
        TieBreak::Discs,
        TieBreak::Brightwell,
    ];

    /// Returns the name that `--tiebreak` takes.
    pub fn name(self) -> &'static str {
        match self {
            TieBreak::Buchholz => "buchholz",
            TieBreak::SonnebornBerger => "sonneborn-berger",
            TieBreak::Direct => "direct",
            TieBreak::Wins => "wins",
            TieBreak::Discs => "discs",
            TieBreak::Brightwell => "brightwell",
        }
    }

    /// Returns the heading of its column in a table for people.
    pub fn heading(self) -> &'static str {
        if self == TieBreak::SonnebornBerger { "S-B" } else { self.name() }
    }

    /// Says whether it counts discs, and so is for Othello alone.
    pub fn needs_discs(self) -> bool {
        matches!(self, TieBreak::Discs | TieBreak::Brightwell)
    }
}
