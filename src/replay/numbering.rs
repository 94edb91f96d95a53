//! Move numbers in a game that has no one way to number its moves.

/// A way to number moves. A written pass may take a turn in the count, or not.
#[derive(Clone, Copy)]
enum Scheme {
    PairsWithPasses,
    Pairs,
    Moves,
    MovesWithPasses,
}

/// Where several schemes fit, the earliest says which number is due.
const SCHEMES: [Scheme; 4] = [Scheme::PairsWithPasses, Scheme::Pairs, Scheme::Moves, Scheme::MovesWithPasses];

impl Scheme {
    /// Returns the number of the move that follows so many moves and written passes.
    fn number_after(self, plies: usize, passes: usize) -> i64 {
        let numbers_used = match self {
            Scheme::PairsWithPasses => (plies + passes) / 2,
            Scheme::Pairs => plies / 2,
            Scheme::Moves => plies,
            Scheme::MovesWithPasses => plies + passes,
        };
        numbers_used as i64 + 1
    }
}

/// For each scheme that still fits, the amount by which the written numbers are ahead of it.
type Leads = [Option<i64>; SCHEMES.len()];

/// Checks that the numbers of a main line follow one scheme throughout.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumberChecker {
    /// The number of passes that have been written.
    pub passes: usize,
    /// There are no leads before the first number.
    leads: Option<Leads>,
}

impl NumberChecker {
    /// Says whether no number has been checked yet.
    pub fn is_at_start(&self) -> bool {
        self.leads.is_none()
    }

    /// Requires the count to begin at 1. Without this, any first number is right.
    pub fn count_from_one(&mut self) {
        self.leads = Some([Some(0); SCHEMES.len()]);
    }

    /// Takes the number that is written after `plies` moves. If it is wrong, returns the one that is due.
    pub fn check(&mut self, written: u32, plies: usize) -> Option<i64> {
        let counted = SCHEMES.map(|scheme| scheme.number_after(plies, self.passes));
        let found = counted.map(|counted| i64::from(written) - counted);
        let leads = self.leads.get_or_insert(found.map(Some));
        let is_right = (0..SCHEMES.len()).any(|scheme| leads[scheme] == Some(found[scheme]));
        let mut due = None;
        for (scheme, lead) in leads.iter_mut().enumerate() {
            let Some(old_lead) = *lead else { continue };
            if !is_right {
                due = due.or(Some(counted[scheme] + old_lead));
                // The count goes on from the wrong number, so that one gap gets one warning.
                *lead = Some(found[scheme]);
            } else if old_lead != found[scheme] {
                *lead = None;
            }
        }
        due
    }
}

/// Returns the value of a number's token, or the largest `u32` if it is larger.
#[inline]
pub fn move_number(digits: &[u8]) -> u32 {
    let mut number = 0u32;
    for digit in digits {
        // The low four bits of an ASCII digit are its value.
        number = number.saturating_mul(10).saturating_add(u32::from(digit & 0x0F));
    }
    number
}
