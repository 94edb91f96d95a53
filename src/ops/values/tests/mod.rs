//! The search for values, from a tree to the words that are shown.

#[cfg(unix)]
mod engines;
mod g2048;
mod othello;

use std::num::NonZeroUsize;
use std::time::Duration;

use super::{MoveValues, ValueSearch, ValuesSoFar};
use crate::games::{AnyPosition, GameKind, Notate, Spelling, with_game};
use crate::search::any::choice;
use crate::search::{Limit, Settings};
use crate::tree::{NodeId, Tree};

/// Returns a tree of these moves, spelt as people write them, from a position or else the usual start.
fn tree(game: GameKind, start: Option<&str>, moves: &str) -> Tree {
    let start = with_game!(game, G => AnyPosition::new::<G>(G::setup(game, start, None).unwrap().position));
    let mut tree = Tree::new(start);
    for word in moves.split_whitespace() {
        let position = tree.position(tree.end());
        let mut legal = position.legal_moves().into_iter();
        let played = legal.find(|&played| position.move_string(played, Spelling::HUMAN) == word).expect(word);
        tree.extend(tree.end(), played);
    }
    tree
}

fn to_depth(depth: u32) -> Settings {
    Settings { limit: Some(Limit::Depth(depth)), ..Settings::default() }
}

fn search_with(settings: Settings) -> ValueSearch {
    ValueSearch::new(settings, NonZeroUsize::new(2).unwrap())
}

/// Polls until the search has ended or `is_enough` holds.
fn wait_until(search: &mut ValueSearch, is_enough: impl Fn(&ValuesSoFar) -> bool) {
    while search.poll() && !is_enough(search.found()) {
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn finish(search: &mut ValueSearch, tree: &Tree, node: NodeId) {
    search.look_at(tree, node);
    wait_until(search, |_| false);
}

/// Returns a search that has ended at the end of a tree.
fn finished(tree: &Tree, settings: Settings) -> ValueSearch {
    let mut search = search_with(settings);
    finish(&mut search, tree, tree.end());
    search
}

fn has_values(found: &ValuesSoFar) -> bool {
    matches!(found, ValuesSoFar::Found(_))
}

#[track_caller]
fn values(search: &ValueSearch) -> &MoveValues {
    match search.found() {
        ValuesSoFar::Found(values) => values,
        other => panic!("there are no values: {other:?}"),
    }
}

#[track_caller]
fn failure(search: &ValueSearch) -> &str {
    match search.found() {
        ValuesSoFar::Failed(reason) => reason,
        other => panic!("the search has not failed: {other:?}"),
    }
}

/// Lists each move from the end of a tree with its value.
fn listed(tree: &Tree, search: &ValueSearch) -> Vec<String> {
    let position = tree.position(tree.end());
    let moves = values(search).moves.iter();
    moves.map(|each| format!("{} {}", choice(&position, each.choice, Spelling::HUMAN), each.text)).collect()
}
