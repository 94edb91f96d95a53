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
    /// Sonneborn-Berger as it can be worked out from a crosstable, with no rule for unplayed rounds.
    PlainSonnebornBerger,
}

impl TieBreak {
    /// The tie-breaks that `--tiebreak` takes.
    pub const PUBLISHED: [TieBreak; 6] = [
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
            TieBreak::SonnebornBerger | TieBreak::PlainSonnebornBerger => "sonneborn-berger",
            TieBreak::Direct => "direct",
            TieBreak::Wins => "wins",
            TieBreak::Discs => "discs",
            TieBreak::Brightwell => "brightwell",
        }
    }

    /// Returns the heading of its column in a table for people.
    pub fn heading(self) -> &'static str {
        match self {
            TieBreak::SonnebornBerger | TieBreak::PlainSonnebornBerger => "S-B",
            _ => self.name(),
        }
    }

    /// Returns the number of decimals that its values need.
    pub fn decimals(self) -> usize {
        match self {
            TieBreak::Wins | TieBreak::Discs | TieBreak::Brightwell => 0,
            TieBreak::Buchholz => 1,
            TieBreak::SonnebornBerger | TieBreak::PlainSonnebornBerger | TieBreak::Direct => 2,
        }
    }

    pub fn is_published(self) -> bool {
        self != TieBreak::PlainSonnebornBerger
    }

    /// Says whether it counts discs, and so is for Othello alone.
    pub fn needs_discs(self) -> bool {
        matches!(self, TieBreak::Discs | TieBreak::Brightwell)
    }
}
