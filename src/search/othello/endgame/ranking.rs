//! The order in which an endgame's moves are tried. The best to try is one that is likely to be good enough, and that
//! leaves few replies, because those make a small tree. A lower rank is better.
//!
//! The factors are those that made the fewest nodes in endgames from tournaments.

use super::successors::Node;
use crate::games::othello::Squares;
use crate::search::othello::discs::Discs;
use crate::search::othello::kernel::Kernel;
use crate::search::othello::midgame::Midgame;
use crate::search::othello::patterns::Board;
use crate::search::othello::shallow::Window;
use crate::search::othello::squares::{CORNERS, X_SQUARES, around, count};
use crate::search::othello::weights::DISC;

/// Ranks the move to `placed`, which gives `next`, by rules of thumb.
/// `odd_quarters` are those with an odd number of empty squares before the move.
#[inline(always)]
pub fn by_shape(next: Node, placed: Squares, odd_quarters: Squares) -> i32 {
    let mobility = count(next.moves) + count(next.moves & CORNERS);
    let drawbacks = 16 * mobility + 3 * frontier(next.discs) + 6 * count(placed & X_SQUARES);
    let merits = 6 * count(placed & odd_quarters) + 12 * count(placed & CORNERS);
    drawbacks - merits
}

/// Ranks a move by a search of this depth, which may be 0.
#[inline(always)]
pub fn by_search(
    midgame: &mut Midgame<impl Kernel>,
    board: &Board,
    square: u32,
    alpha: i32,
    depth: u32,
) -> i32 {
    /// A move that beats `alpha` by this much is likely to be good enough, so more than that counts for less.
    const ENOUGH: i32 = 3 * DISC;
    let shallow = midgame.shallow;
    let next = shallow.play(board, square);
    let replies = shallow.kernel.moves(next.discs);
    let their_value = if depth == 0 {
        shallow.weights.estimate(shallow.kernel, &next, replies)
    } else {
        // Moves that are far from `alpha` need not be told apart.
        let near_alpha = Window { alpha: (alpha - 8) * DISC, beta: (alpha + 16) * DISC };
        midgame.value(&next, depth, near_alpha.theirs())
    };
    let surplus = -their_value - alpha * DISC;
    let drawbacks = 64 * count(replies) + 36 * count(replies & CORNERS) + 3 * frontier(next.discs);
    let merits = 4 * surplus.min(ENOUGH) + 5 * surplus / 4;
    drawbacks - merits
}

/// Counts the empty squares beside our discs after our move. The other side may later play there.
#[inline(always)]
fn frontier(next: Discs) -> i32 {
    count(around(next.theirs) & next.empty_squares())
}
