//! An exploration as one record, whose comments hold the counts.

use super::exploration::{Exploration, ExploredMove, Node};
use crate::games::players;
use crate::model::{ParsedRecord, Span, Winner, tag};
use crate::read::OwnedRecord;
use crate::text::plural;
use crate::tree::{NodeId, Tree};

/// Returns a record with the commonest move of each position in its line, and the others as variations.
pub fn of(exploration: &Exploration) -> OwnedRecord {
    let mut tags = ParsedRecord::default();
    tags.store_tag(tag::EVENT, title(exploration), Span::default());
    let mut record = OwnedRecord::standalone(exploration.game(), "", tags);
    record.set_tree(&tree(exploration));
    record
}

fn title(exploration: &Exploration) -> String {
    let title = format!("Tree of {}", plural(exploration.records, "record"));
    if exploration.line.is_empty() {
        return title;
    }
    format!("{title} after {}", exploration.start.spell_line(&exploration.line))
}

fn tree(exploration: &Exploration) -> Tree {
    let mut tree = Tree::of_moves(exploration.start, exploration.line.iter().copied());
    let root = tree.end();
    tree.add_comment(root, &legend(exploration));
    let mut nodes: Vec<NodeId> = Vec::new();
    for explored in exploration.moves() {
        let from = match explored.from {
            Node::Root => root,
            Node::After(index) => nodes[index],
        };
        let node = tree.branch(from, explored.played);
        tree.add_comment(node, &counts(exploration, explored));
        nodes.push(node);
    }
    tree
}

/// Explains the comments that follow.
fn legend(exploration: &Exploration) -> String {
    let records = plural(exploration.records, "record");
    match players(exploration.game()).sides() {
        Some([first, _]) => {
            format!("{records}. Counts are by any order of moves, and results are {}'s.", first.title())
        }
        None => records,
    }
}

/// Sums up a move: `12 records, +5 =4 -3, last 2024`. It is short, because other programs limit a record's size.
fn counts(exploration: &Exploration, explored: &ExploredMove) -> String {
    let tally = &explored.tally;
    let mut parts = vec![plural(tally.records(), "record")];
    if let Some([first, second]) = players(exploration.game()).sides()
        && tally.won_by(Winner::None) < tally.records()
    {
        let wins = tally.won_by(first.winner());
        let losses = tally.won_by(second.winner());
        parts.push(format!("+{wins} ={} -{losses}", tally.won_by(Winner::Draw)));
    }
    if let Some(margin) = tally.margin.value() {
        parts.push(format!("margin {margin:+.1}"));
    }
    if let Some(date) = tally.last_date {
        parts.push(format!("last {}", date.year));
    }
    if let Some(transposition) = explored.transposition {
        parts.push(exploration.describe(transposition));
    }
    parts.join(", ")
}
