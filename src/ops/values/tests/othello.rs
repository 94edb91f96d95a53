//! Othello's values, against a plain search by the rules.

use fastrand::Rng;

use super::*;
use crate::games::AnyMove;
use crate::games::othello::Othello;
use crate::model::Side;
use crate::search::Horizon;
use crate::search::StopSignal;
use crate::search::appraisal::{Appraisal, Listener};
use crate::search::othello::appraise;

/// Returns a random game, which stops at so many empty squares unless it has ended sooner.
fn random_game(seed: u64, empties: usize) -> Tree {
    let mut rng = Rng::with_seed(seed);
    let mut tree = tree(GameKind::Othello, None, "");
    for _ in empties..60 {
        if let Some(played) = rng.choice(tree.position(tree.end()).legal_moves()) {
            tree.extend(tree.end(), played);
        }
    }
    tree
}

/// Returns the final margin of `side` after perfect play, by trying every line.
fn plain_margin(position: &AnyPosition, side: Side) -> i32 {
    let margins =
        position.legal_moves().into_iter().map(|played| plain_margin(&position.after(played), side));
    let best = if position.mover() == Some(side) { margins.max() } else { margins.min() };
    best.unwrap_or_else(|| {
        let ours = i32::from(position.typed::<Othello>().count(side));
        let theirs = i32::from(position.typed::<Othello>().count(side.other()));
        ours - theirs + (ours - theirs).signum() * (64 - ours - theirs)
    })
}

#[test]
fn exact_values_are_those_of_a_plain_search_across_passes() {
    let mut passes_before = 0;
    let mut passes_after = 0;
    for seed in 0..40 {
        let tree = random_game(seed, 0);
        let mut search = search_with(Settings::default());
        for &node in tree.main_line().iter().rev().skip(1).take(7) {
            finish(&mut search, &tree, node);
            let position = tree.position(node);
            let mover = position.mover().unwrap();
            let margin = |played: AnyMove| plain_margin(&position.after(played), mover);
            let found = values(&search);
            assert_eq!(found.moves.len(), position.legal_moves().len());
            assert_eq!(found.progress, "exact");
            let pass = if position.must_pass() { " after a pass" } else { "" };
            assert_eq!(found.meaning, format!("discs for {}{pass}", mover.title()));
            let best = plain_margin(&position, mover);
            assert!(found.moves.is_sorted_by_key(|each| -margin(each.choice)));
            for each in &found.moves {
                assert_eq!(each.text.parse(), Ok(margin(each.choice)), "{}", position.position_string());
                assert_eq!(each.is_best, margin(each.choice) == best);
                assert!(each.is_exact);
                passes_after += usize::from(position.after(each.choice).must_pass());
            }
            passes_before += usize::from(position.must_pass());
        }
    }
    assert!(passes_before > 0 && passes_after > 0);
}

#[test]
fn mirrored_moves_have_one_estimate_which_is_marked() {
    let tree = tree(GameKind::Othello, None, "");
    let search = finished(&tree, to_depth(6));
    let found = values(&search);
    assert_eq!(found.progress, "depth 6");
    assert_eq!(found.moves.len(), 4);
    assert!(found.moves.iter().all(|each| each.is_best && !each.is_exact && each.text.starts_with('~')));
}

#[test]
fn a_move_that_ends_the_game_is_exact_at_once_and_then_the_game_is_over() {
    let moves = "e6 f4 e3 f6 g5 d6 e7 f5";
    let before = tree(GameKind::Othello, None, moves);
    let found = listed(&before, &finished(&before, to_depth(2)));
    assert_eq!(found[0], "c5 +64");
    assert!(found[1].contains('~'));

    let after = tree(GameKind::Othello, None, &format!("{moves} c5"));
    assert_eq!(failure(&finished(&after, to_depth(2))), "the game is over");
}

#[test]
fn a_solve_that_would_take_years_holds_up_no_other_position_and_is_remembered() {
    let tree = random_game(1, 4);
    let early = tree.main_line()[4];
    let mut search = search_with(Settings { empties: Some(60), ..to_depth(2) });
    search.look_at(&tree, early);
    wait_until(&mut search, has_values);
    assert!(values(&search).is_deepening);

    finish(&mut search, &tree, tree.end());
    assert_eq!(values(&search).progress, "exact");
    search.look_at(&tree, early);
    assert_eq!(values(&search).progress, "depth 2");
    search.look_at(&tree, tree.end());
    assert!(!values(&search).is_deepening);
}

#[test]
fn a_search_that_is_stopped_goes_on_from_what_was_known() {
    let tree = random_game(2, 12);
    let position = tree.position(tree.end());
    let solved =
        |appraisal: &Appraisal| appraisal.moves.iter().filter(|each| each.horizon == Horizon::EXACT).count();
    let (sender, reports) = crossbeam_channel::unbounded();
    let stop = StopSignal::default();
    let report = |appraisal: Appraisal| {
        if solved(&appraisal) == 2 {
            stop.raise();
        }
        sender.send(appraisal).unwrap();
    };
    appraise(
        position.typed::<Othello>(),
        &Settings::default(),
        &Listener { known: &[], stop: &stop, report: &report },
    );
    let stopped = reports.try_iter().last().unwrap();
    assert_eq!(solved(&stopped), 2);

    let listener = Listener { known: &stopped.moves, stop: &StopSignal::default(), report: &report };
    appraise(position.typed::<Othello>(), &Settings::default(), &listener);
    let counts = Vec::from_iter(reports.try_iter().map(|appraisal| solved(&appraisal)));
    assert_eq!(counts, Vec::from_iter(3..=position.legal_moves().len()));
    assert!(!counts.is_empty());
}
