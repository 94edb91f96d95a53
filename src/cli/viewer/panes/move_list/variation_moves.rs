//! The moves of a variation and of those inside it, in the order that the move list shows them.

use crate::tree::{NodeId, Tree};

/// The most moves of one variation that are listed at a time.
pub const MOST_VARIATION_MOVES: usize = 1000;

/// The way in which a move joins the one that is listed before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    /// It is the first move of a variation.
    Opens,
    /// Its line goes on after other moves, or after some that are left out.
    Resumes,
    Follows,
}

#[derive(Clone, Copy)]
pub struct VariationMove {
    pub node: NodeId,
    /// The number of variations around the one that it is in.
    pub depth: usize,
    pub joint: Joint,
}

/// The part of a variation that is listed.
pub struct VariationMoves {
    pub left_out_before: usize,
    pub listed: Vec<VariationMove>,
    pub left_out_after: usize,
}

impl VariationMoves {
    /// Lists the variation that opens with `first`. Of a very long one, it lists a part, which has `current` if any does.
    pub fn of(tree: &Tree, first: NodeId, current: NodeId) -> VariationMoves {
        let all = all_moves(tree, first);
        let current_index = all.iter().position(|listed| listed.node == current).unwrap_or(0);
        // The part moves on in long strides, so that its rows stay as they are from one step to the next.
        let stride = MOST_VARIATION_MOVES / 2;
        let start = current_index.saturating_sub(stride / 2) / stride * stride;
        let end = all.len().min(start + MOST_VARIATION_MOVES);
        let mut listed = all[start..end].to_vec();
        if listed[0].joint == Joint::Follows {
            listed[0].joint = Joint::Resumes;
        }
        VariationMoves { left_out_before: start, listed, left_out_after: all.len() - end }
    }
}

fn all_moves(tree: &Tree, first: NodeId) -> Vec<VariationMove> {
    let mut all = Vec::new();
    let mut waiting = vec![VariationMove { node: first, depth: 0, joint: Joint::Opens }];
    while let Some(listed) = waiting.pop() {
        all.push(listed);
        let VariationMove { node, depth, .. } = listed;
        if let Some(next) = tree.next(node) {
            let joint = if tree.variations(node).next().is_some() { Joint::Resumes } else { Joint::Follows };
            waiting.push(VariationMove { node: next, depth, joint });
        }
        for inner in tree.variations(node).rev() {
            waiting.push(VariationMove { node: inner.first, depth: depth + 1, joint: Joint::Opens });
        }
    }
    all
}
