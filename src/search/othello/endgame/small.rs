//! The search of a small endgame. It is always exact, and its table is one thread's own.

use super::bounds::{BestSoFar, Bounds, their_alpha};
use super::own_table::OwnTable;
use super::stability::stability_cut;
use super::successors::{MOST_SUCCESSORS, Node, Successors};
use super::{last_moves, ranking};
use crate::search::othello::discs::Discs;
use crate::search::othello::kernel::Kernel;
use crate::search::othello::move_order::NO_SQUARE;
use crate::search::othello::squares::{each, odd_quarters};

/// The most empty squares of a position that is searched here.
pub const MOST_EMPTIES: u32 = MOST_SUCCESSORS as u32 - 1;
/// The fewest empty squares of a position that is kept in the table.
const STORE_FROM: u32 = 7;

pub struct SmallSearch {
    pub table: OwnTable,
    /// The number of positions whose moves have been sorted.
    pub nodes: u64,
}

impl SmallSearch {
    #[inline(always)]
    pub fn search(&mut self, kernel: impl Kernel, discs: Discs, alpha: i32) -> i32 {
        self.search_node(kernel, Node::new(kernel, discs), alpha)
    }

    #[inline(always)]
    fn search_node(&mut self, kernel: impl Kernel, node: Node, alpha: i32) -> i32 {
        if node.discs.empties() == 5 && node.moves != 0 {
            return last_moves::last_five(kernel, node, alpha);
        }
        kernel.run(
            #[inline(always)]
            move || self.search_inline(kernel, node, alpha),
        )
    }

    /// Answers the question by the cheapest means that will do.
    #[inline(always)]
    fn search_inline(&mut self, kernel: impl Kernel, node: Node, alpha: i32) -> i32 {
        let Node { discs, moves } = node;
        if let Some(bound) = stability_cut(discs, discs.empties(), alpha) {
            return bound;
        }
        if moves == 0 {
            let passed = Node::new(kernel, discs.passed());
            if passed.moves == 0 {
                return discs.final_margin();
            }
            return -self.search_node(kernel, passed, their_alpha(alpha));
        }
        if moves.is_power_of_two() {
            return self.search_move(kernel, discs, moves.trailing_zeros(), alpha);
        }

        let is_stored = discs.empties() >= STORE_FROM;
        let known = if is_stored { self.table.get(discs) } else { Bounds::UNKNOWN };
        if let Some(bound) = known.answer(alpha) {
            return bound;
        }
        let best = self.search_moves(kernel, node, known.best, alpha);
        if is_stored {
            self.table.put(discs, known.with(best, alpha));
        }
        best.margin
    }

    /// Returns a bound on our margin after one of our moves.
    #[inline(always)]
    fn search_move(&mut self, kernel: impl Kernel, discs: Discs, square: u32, alpha: i32) -> i32 {
        -self.search(kernel, kernel.play(discs, square), their_alpha(alpha))
    }

    /// Tries the moves until one is above `alpha`. The `favourite` goes first, if there is one.
    #[inline(always)]
    fn search_moves(&mut self, kernel: impl Kernel, node: Node, favourite: u8, alpha: i32) -> BestSoFar {
        self.nodes += 1;
        let Node { discs, mut moves } = node;
        let mut best = BestSoFar::NONE;
        if favourite != NO_SQUARE {
            best.consider(favourite.into(), self.search_move(kernel, discs, favourite.into(), alpha));
            if best.margin > alpha {
                return best;
            }
            moves ^= 1 << favourite;
        }

        let odd = odd_quarters(discs.empty_squares());
        let are_stored = discs.empties() > STORE_FROM;
        let mut successors = Successors::new();
        for square in each(moves) {
            let next = Node::new(kernel, kernel.play(discs, square));
            if are_stored {
                self.table.prefetch(kernel, next.discs);
            }
            successors.push(next, ranking::by_shape(next, 1 << square, odd));
        }
        if are_stored && let Some(good_enough) = self.move_known_to_do(discs, &successors, alpha) {
            return good_enough;
        }
        while let Some(next) = successors.pop() {
            best.consider(square_between(discs, next), -self.search_node(kernel, next, their_alpha(alpha)));
            if best.margin > alpha {
                break;
            }
        }
        best
    }

    /// Returns a move that the table shows to be above `alpha`, if there is one.
    #[inline(always)]
    fn move_known_to_do(&self, discs: Discs, successors: &Successors, alpha: i32) -> Option<BestSoFar> {
        for &next in successors.pushed() {
            let margin = -i32::from(self.table.get(next.discs).upper);
            if margin > alpha {
                return Some(BestSoFar { margin, square: square_between(discs, next) });
            }
        }
        None
    }
}

/// Returns the move that leads from one position to the next.
#[inline(always)]
fn square_between(discs: Discs, next: Node) -> u32 {
    (discs.empty_squares() ^ next.discs.empty_squares()).trailing_zeros()
}
