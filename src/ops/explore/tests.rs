//! A tree must say of each position what a question about that position alone says.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::exploration::Node;
use super::{Exploration, Explorer, ExplorerCounts, Scope};
use crate::games::{AnyPosition, GameKind, Notate, Spelling, with_game};
use crate::model::ParsedRecord;
use crate::ops::identity::StandardForm;
use crate::read::OwnedRecord;
use crate::tree::Tree;

/// So few pieces come back to a position often. They can castle, take en passant and promote.
const SPARSE_BOARD: &str = "4k2r/6P1/8/3pP3/8/8/8/R3K3 w Qk d6 0 1";

/// Each record of a test chooses its moves by one of these lists of numbers.
fn choices() -> impl Strategy<Value = Vec<Vec<usize>>> {
    prop::collection::vec(prop::collection::vec(0..4usize, 0..14), 1..40)
}

fn start(game: GameKind, text: Option<&str>) -> AnyPosition {
    with_game!(game, G => AnyPosition::new::<G>(G::setup(game, text, None).unwrap().position))
}

/// Plays a record in which only the legal moves whose spellings pass `is_wanted` are chosen from.
fn record(start: AnyPosition, choices: &[usize], is_wanted: fn(&str) -> bool) -> OwnedRecord {
    let mut tree = Tree::new(start);
    for &choice in choices {
        let position = tree.position(tree.end());
        let mut moves = position.legal_moves();
        moves.retain(|&played| is_wanted(&position.move_string(played, Spelling::HUMAN)));
        let Some(&played) = moves.iter().cycle().nth(choice) else { break };
        tree.extend(tree.end(), played);
    }
    let mut record = OwnedRecord::standalone(start.game(), "", ParsedRecord::default());
    record.set_tree(&tree);
    record
}

fn explore(position: &AnyPosition, scope: Scope, records: &[OwnedRecord]) -> Option<Exploration> {
    let mut explorer = Explorer::at_position(position);
    explorer.scope = scope;
    let mut counts = ExplorerCounts::default();
    for batch in records.chunks(7) {
        let mut batch_counts = ExplorerCounts::default();
        for record in batch {
            with_game!(record.game(), G => explorer.count(&record.as_game::<G>(), &mut batch_counts));
        }
        counts.merge(batch_counts);
    }
    explorer.findings(&mut counts).unwrap().explorations.pop()
}

/// Counts the records that go from a node's position to each next one, so that mirrored moves count together.
fn counts_from(exploration: &Exploration, node: Node, position: &AnyPosition) -> BTreeMap<u64, u64> {
    let mut counts = BTreeMap::new();
    for explored in exploration.moves().iter().filter(|explored| explored.from == node) {
        *counts.entry(StandardForm::of_any(&position.after(explored.played)).key.0).or_default() +=
            explored.tally.records();
    }
    counts
}

/// Compares each position of a tree that is not at its last level with a question about that position alone.
fn check_tree(root: &AnyPosition, depth: usize, records: &[OwnedRecord]) {
    let Some(tree) = explore(root, Scope { depth, min_records: 1 }, records) else {
        assert!(explore(root, Scope::ALL_NEXT_MOVES, records).is_none());
        return;
    };
    let mut nodes = vec![Node::Root];
    for (index, explored) in tree.moves().iter().enumerate() {
        nodes.extend(explored.transposition.is_none().then_some(Node::After(index)));
    }
    for node in nodes {
        let line = tree.line_to(node);
        if line.len() < depth {
            let position = line.iter().fold(*root, |position, &played| position.after(played));
            let alone = explore(&position, Scope::ALL_NEXT_MOVES, records).unwrap();
            assert_eq!(
                counts_from(&tree, node, &position),
                counts_from(&alone, Node::Root, &position),
                "{}",
                root.spell_line(&line)
            );
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(24))]

    #[test]
    fn chess_is_counted_as_each_position_alone_is(choices in choices(), depth in 2..7usize) {
        let is_wanted = |san: &str| ["Nf3", "Ng1", "e3", "e4", "Nf6", "Ng8", "e6", "e5", "Nxe5"].contains(&san);
        let start = start(GameKind::Chess, None);
        let records = Vec::from_iter(choices.iter().map(|choices| record(start, choices, is_wanted)));
        let first = records[0].tree();
        for &node in first.main_line().iter().take(3) {
            check_tree(&first.position(node), depth, &records);
        }
    }

    #[test]
    fn moves_that_empty_two_squares_stay_in_the_tree(choices in choices(), depth in 2..5usize) {
        let is_wanted = |san: &str| san.contains(['O', 'x']) || san.starts_with("Kd") || san.starts_with("Ke");
        let start = start(GameKind::Chess, Some(SPARSE_BOARD));
        let records = Vec::from_iter(choices.iter().map(|choices| record(start, choices, is_wanted)));
        check_tree(&start, depth, &records);
    }

    #[test]
    fn othello_is_counted_as_each_position_alone_is(choices in choices(), depth in 2..4usize) {
        let start = start(GameKind::Othello, None);
        let records = Vec::from_iter(choices.iter().map(|choices| record(start, choices, |_| true)));
        let first = records[0].tree();
        for &node in first.main_line().iter().take(3) {
            check_tree(&first.position(node), depth, &records);
        }
    }
}
