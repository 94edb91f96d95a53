//! The numbers that people give to moves.

use super::outcome::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// Each move has a number of its own, from 1.
    #[default]
    Plies,
    /// White's move and Black's share a number. The record begins with this one.
    Pairs(u32, Side),
}

impl Numbering {
    /// The number and the side of move `ply`, counted from 1, where moves are in pairs.
    fn pair(self, ply: usize) -> Option<(u64, Side)> {
        let Numbering::Pairs(number, side) = self else { return None };
        let turn = ply.saturating_sub(1) as u64 + u64::from(side == Side::Black);
        Some((u64::from(number) + turn / 2, if turn.is_multiple_of(2) { Side::White } else { Side::Black }))
    }

    /// The number that a score sheet gives move `ply`.
    pub fn number(self, ply: usize) -> u64 {
        self.pair(ply).map_or(ply as u64, |(number, _)| number)
    }

    /// The first move that has this number. 0 if the record begins after it.
    pub fn ply_of(self, number: usize) -> usize {
        let Numbering::Pairs(first, side) = self else { return number };
        number
            .checked_sub(first as usize)
            .map_or(0, |later| (2 * later + usize::from(side == Side::White)).max(1))
    }

    /// `2. Bb4` or `10...gxh6`, where moves are in pairs.
    pub fn before(self, ply: usize, text: &str) -> Option<String> {
        self.pair(ply)
            .map(|(number, side)| format!("{number}{}{text}", if side == Side::White { ". " } else { "..." }))
    }

    /// "move 17", or "Black's move 9".
    pub fn name(self, ply: usize) -> String {
        self.pair(ply).map_or_else(
            || format!("move {ply}"),
            |(number, side)| format!("{}'s move {number}", side.title()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_go_on_from_the_start() {
        let numbering = Numbering::Pairs(10, Side::Black);
        assert_eq!([1, 2].map(|ply| numbering.before(ply, "x").unwrap()), ["10...x", "11. x"]);
        assert_eq!([numbering.name(3), Numbering::Plies.name(3)], ["Black's move 11", "move 3"]);
    }
}
