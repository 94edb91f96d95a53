//! The numbers that people give to moves.

use super::side::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbering {
    /// Each move has a number of its own, from 1.
    #[default]
    Plies,
    /// White's move and Black's share a number. The record's first move has this number, and is by this side.
    Pairs(u32, Side),
}

/// One of the two moves that share a number.
struct PairedMove {
    number: u64,
    side: Side,
}

impl Numbering {
    /// Returns the number and the side of move `ply`, counted from 1, if moves are numbered in pairs.
    fn paired_move(self, ply: usize) -> Option<PairedMove> {
        let Numbering::Pairs(first_number, first_side) = self else { return None };
        // Turns are counted from White's move of the first number, even if the record begins with Black's.
        let turn = ply.saturating_sub(1) as u64 + u64::from(first_side == Side::Black);
        let side = if turn.is_multiple_of(2) { Side::White } else { Side::Black };
        Some(PairedMove { number: u64::from(first_number) + turn / 2, side })
    }

    /// Returns the number that a score sheet gives move `ply`.
    pub fn number(self, ply: usize) -> u64 {
        self.paired_move(ply).map_or(ply as u64, |paired| paired.number)
    }

    /// Returns the ply of the first move that has this number, or 0 if the record begins after it.
    pub fn ply_of(self, number: usize) -> usize {
        let Numbering::Pairs(first_number, first_side) = self else { return number };
        let Some(pairs_before) = number.checked_sub(first_number as usize) else { return 0 };
        let whites_ply = 2 * pairs_before + usize::from(first_side == Side::White);
        // If the record begins with Black's move, White's move of that number is not in it.
        whites_ply.max(1)
    }

    /// Puts its number before the text of a move, as in `2. Bb4` or `10...gxh6`, if moves are numbered in pairs.
    pub fn before(self, ply: usize, text: &str) -> Option<String> {
        let PairedMove { number, side } = self.paired_move(ply)?;
        Some(match side {
            Side::White => format!("{number}. {text}"),
            Side::Black => format!("{number}...{text}"),
        })
    }

    /// Names a move for a sentence: "move 17", or "Black's move 9".
    pub fn name(self, ply: usize) -> String {
        match self.paired_move(ply) {
            Some(PairedMove { number, side }) => format!("{}'s move {number}", side.title()),
            None => format!("move {ply}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pairs_go_on_from_the_start() {
        let numbering = Numbering::Pairs(10, Side::Black);
        assert_eq!(numbering.before(1, "x").unwrap(), "10...x");
        assert_eq!(numbering.before(2, "x").unwrap(), "11. x");
        assert_eq!(numbering.name(3), "Black's move 11");
        assert_eq!(Numbering::Plies.name(3), "move 3");
    }
}
