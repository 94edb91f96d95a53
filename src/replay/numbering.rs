//! Move numbers in a game that has no one way to number its moves.

/// Checks that the numbers of a main line follow one scheme throughout.
#[derive(Clone, Copy, Debug, Default)]
pub struct Numbering {
    /// The passes that have been written.
    pub passes: usize,
    /// For each scheme that still fits, how far the written numbers are ahead of it. `None` before the first number.
    offsets: Option<[Option<i64>; 4]>,
}

impl Numbering {
    /// The number that is due, if `number` is wrong after `plies` moves. After another start than the usual, any first number is right.
    pub fn check(&mut self, number: u32, plies: usize, is_usual_start: bool) -> Option<i64> {
        // A number for each pair or for each move, with written passes counted or not.
        let turns = plies + self.passes;
        let schemes =
            [turns / 2, plies / 2, plies, turns].map(|before| i64::from(number) - before as i64 - 1);
        let known = self.offsets.unwrap_or(if is_usual_start { [Some(0); 4] } else { schemes.map(Some) });
        let fitting: [_; 4] = std::array::from_fn(|nth| known[nth].filter(|&offset| offset == schemes[nth]));
        if fitting.iter().any(Option::is_some) {
            self.offsets = Some(fitting);
            return None;
        }
        // The count goes on from the wrong number, so that one gap gets one warning.
        self.offsets = Some(std::array::from_fn(|nth| known[nth].map(|_| schemes[nth])));
        known.iter().zip(schemes).find_map(|(offset, found)| Some(i64::from(number) - found + (*offset)?))
    }
}

/// The value of a number's token, or the largest there is.
#[inline]
pub fn move_number(digits: &[u8]) -> u32 {
    digits.iter().fold(0u32, |sum, digit| sum.saturating_mul(10).saturating_add(u32::from(digit & 15)))
}
