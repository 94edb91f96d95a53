//! A selective search of some depth, with a table. Its values are in parts of a [`DISC`].

use super::discs::Discs;
use super::doubt::{Doubt, Leaning};
use super::kernel::Kernel;
use super::move_order::{MOST_RANKED, MoveOrder, NO_SQUARE, PackedMove};
use super::patterns::Board;
use super::shallow::{BEYOND, Shallow, Window};
use super::squares::count;
use super::weights::DISC;
use crate::games::othello::Squares;

/// A shallower search than this is a plain one.
const SELECTIVE_FROM: u32 = 3;

const FEWEST_PLACES: u64 = 1 << 8;
const MOST_PLACES: u64 = 1 << 18;

/// A position that is searched two moves deep or more takes about as long as this many nodes of an endgame.
const NODES_PER_POSITION: u64 = 2;

/// The result of a search.
#[derive(Clone, Copy)]
pub struct Found {
    /// Our value, or a bound on it if it lies outside the window.
    pub value: i32,
    /// The move that has that value, or [`NO_SQUARE`].
    pub best: u8,
}

/// The result of the latest search of a position.
#[derive(Clone, Copy)]
struct Entry {
    discs: Discs,
    lower: i16,
    upper: i16,
    depth: u8,
    best: u8,
}

impl Entry {
    const EMPTY: Entry = Entry { discs: Discs::NONE, lower: 0, upper: 0, depth: 0, best: NO_SQUARE };

    /// Returns the bound that settles a search of this depth and window, if there is one.
    #[inline(always)]
    fn answer(&self, depth: u32, window: Window) -> Option<i32> {
        if u32::from(self.depth) < depth {
            return None;
        }
        if i32::from(self.lower) >= window.beta {
            return Some(self.lower.into());
        }
        (i32::from(self.upper) <= window.alpha).then_some(self.upper.into())
    }
}

/// All that one search leaves for the next.
pub struct Memory {
    /// Each position has two places. The first keeps the deeper search, and the second the newer.
    table: Vec<[Entry; 2]>,
    /// The work that has been done.
    pub nodes: u64,
}

impl Default for Memory {
    fn default() -> Memory {
        Memory { table: vec![[Entry::EMPTY; 2]; FEWEST_PLACES as usize], nodes: 0 }
    }
}

impl Memory {
    /// Forgets every position, and makes room for a search of about so many nodes.
    pub fn reset(&mut self, nodes: u64) {
        let places = (nodes / 8).clamp(FEWEST_PLACES, MOST_PLACES).next_power_of_two();
        self.table.clear();
        self.table.resize(places as usize, [Entry::EMPTY; 2]);
    }

    #[inline(always)]
    fn place(&self, discs: Discs) -> usize {
        discs.hash() & (self.table.len() - 1)
    }

    #[inline(always)]
    fn get(&self, discs: Discs) -> Entry {
        let entries = &self.table[self.place(discs)];
        entries.iter().copied().find(|entry| entry.discs == discs).unwrap_or(Entry::EMPTY)
    }

    #[inline(always)]
    fn put(&mut self, entry: Entry) {
        let place = self.place(entry.discs);
        let [deeper, newer] = &mut self.table[place];
        if deeper.discs == entry.discs || deeper.depth <= entry.depth {
            *deeper = entry;
        } else {
            *newer = entry;
        }
    }
}

pub struct Midgame<'a, K> {
    pub shallow: Shallow<'a, K>,
    pub memory: &'a mut Memory,
}

impl<K: Kernel> Midgame<'_, K> {
    /// Returns our value after `depth` moves, or a bound on it if it lies outside the window.
    #[inline(always)]
    pub fn value(&mut self, board: &Board, depth: u32, window: Window) -> i32 {
        if depth < SELECTIVE_FROM {
            self.memory.nodes += u64::from(depth / 2) * NODES_PER_POSITION;
            return self.shallow.value(board, depth, window);
        }
        self.shallow.kernel.run(
            #[inline(always)]
            move || self.value_inline(board, depth, window),
        )
    }

    /// Answers by the cheapest means that will do. Only a window that asks yes or no is answered without a search.
    #[inline(always)]
    fn value_inline(&mut self, board: &Board, depth: u32, window: Window) -> i32 {
        self.memory.nodes += NODES_PER_POSITION;
        let kernel = self.shallow.kernel;
        let moves = kernel.moves(board.discs);
        if moves == 0 {
            if !kernel.can_they_move(board.discs) {
                return board.discs.final_margin() * DISC;
            }
            return -self.value(&board.passed(), depth, window.theirs());
        }
        let known = self.memory.get(board.discs);
        if window.beta == window.alpha + 1 {
            if let Some(bound) = known.answer(depth, window) {
                return bound;
            }
            if let Some(bound) = self.likely_bound(board, depth, window) {
                return bound;
            }
        }
        self.search_moves(board, moves, depth, window).value
    }

    /// Returns a bound without proof, if a shallower search lies far enough outside the window.
    #[inline(always)]
    fn likely_bound(&mut self, board: &Board, depth: u32, window: Window) -> Option<i32> {
        let doubt = Doubt::of_midgame(board.discs.empties(), depth, window.alpha);
        Some(match self.clear_leaning(board, doubt)? {
            Leaning::Below => window.alpha,
            Leaning::Above => window.beta,
        })
    }

    /// Returns the side of the doubt's pivot on which a shallow search lies, if it keeps its distance.
    #[inline(always)]
    pub fn clear_leaning(&mut self, board: &Board, doubt: Doubt) -> Option<Leaning> {
        // The patterns alone tell which side is worth a try.
        if self.shallow.estimate(board) > doubt.pivot {
            let far_above = doubt.pivot + doubt.distance;
            let value = self.value(board, doubt.depth, Window::above(far_above));
            (value > far_above).then_some(Leaning::Above)
        } else {
            let far_below = doubt.pivot - doubt.distance;
            let value = self.value(board, doubt.depth, Window::above(far_below - 1));
            (value < far_below).then_some(Leaning::Below)
        }
    }

    /// Returns our value with the best move.
    pub fn search(&mut self, board: &Board, depth: u32, window: Window) -> Found {
        let kernel = self.shallow.kernel;
        if depth == 0 || kernel.moves(board.discs) == 0 {
            return Found { value: self.value(board, depth, window), best: NO_SQUARE };
        }
        kernel.run(
            #[inline(always)]
            move || self.search_moves(board, kernel.moves(board.discs), depth, window),
        )
    }

    /// Tries the moves until one is above the window, and keeps the result. The move that was best before goes first.
    #[inline(always)]
    fn search_moves(&mut self, board: &Board, mut moves: Squares, depth: u32, window: Window) -> Found {
        let favourite = self.memory.get(board.discs).best;
        let mut found = Found { value: -BEYOND, best: NO_SQUARE };
        if favourite != NO_SQUARE {
            self.try_move(board, favourite.into(), depth, window, &mut found);
            moves ^= 1 << favourite;
        }
        if found.value < window.beta || favourite == NO_SQUARE {
            let mut buffer = [PackedMove::default(); MOST_RANKED];
            let mut order = MoveOrder::new(
                moves,
                &mut buffer,
                #[inline(always)]
                |square| self.rank(board, square, depth, window),
            );
            while let Some(square) = order.pop() {
                self.try_move(board, square, depth, window, &mut found);
                if found.value >= window.beta {
                    break;
                }
            }
        }

        let is_upper_bound = found.value <= window.alpha;
        let is_lower_bound = found.value >= window.beta;
        let lower = if is_upper_bound { -BEYOND } else { found.value };
        let upper = if is_lower_bound { BEYOND } else { found.value };
        // When every move has failed, their bounds say little about which is best.
        let best = if is_upper_bound && favourite != NO_SQUARE { favourite } else { found.best };
        let discs = board.discs;
        self.memory.put(Entry { discs, lower: lower as i16, upper: upper as i16, depth: depth as u8, best });
        found
    }

    /// Searches a move, and puts it in `found` if it is better. Of a later move it first asks only whether it is
    /// better, because that is quick, and it seldom is.
    #[inline(always)]
    fn try_move(&mut self, board: &Board, square: u32, depth: u32, window: Window, found: &mut Found) {
        let next = self.shallow.play(board, square);
        let better = Window { alpha: window.alpha.max(found.value), beta: window.beta };
        let first_window = if found.best == NO_SQUARE { better } else { Window::above(better.alpha) };
        let mut value = -self.value(&next, depth - 1, first_window.theirs());
        if value >= first_window.beta && value < better.beta {
            value = -self.value(&next, depth - 1, better.theirs());
        }
        if value > found.value {
            *found = Found { value, best: square as u8 };
        }
    }

    /// Ranks a move. A lower rank is better, and a deeper search is worth a costlier guess.
    #[inline(always)]
    fn rank(&mut self, board: &Board, square: u32, depth: u32, window: Window) -> i32 {
        let next = self.shallow.play(board, square);
        let replies = count(self.shallow.kernel.moves(next.discs));
        let guess_depth = (depth.saturating_sub(4) / 3).min(2);
        // Moves that fall far short of the window need not be told apart.
        let near = Window { alpha: window.alpha - 8 * DISC, beta: BEYOND };
        let their_value = match guess_depth {
            0 => self.shallow.estimate(&next),
            _ => self.value(&next, guess_depth, near.theirs()),
        };
        their_value + DISC / 2 * replies
    }
}
