//! The values of slides.

use super::*;
use crate::ops::values::wording::short_score;

#[test]
fn each_legal_slide_on_4x4_has_a_score_to_expect() {
    let tree = tree(GameKind::G2048, Some("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,2"), "");
    let search = finished(&tree, to_depth(2));
    let found = values(&search);
    assert_eq!(found.meaning, "expected final score");
    assert_eq!(found.moves.len(), tree.start().choices().len());
    assert!(found.moves[0].is_best);
    assert!(
        found.moves.iter().all(|each| !each.is_exact && each.text.starts_with('~') && each.text.len() <= 7)
    );
}

#[test]
fn other_boards_have_a_chance_of_lasting() {
    let roomy = tree(GameKind::G2048, Some("2,0,0/0,0,0/0,0,0"), "");
    let search = finished(&roomy, Settings::default());
    assert_eq!(values(&search).meaning, "chance of lasting 6 more slides");
    assert_eq!(listed(&roomy, &search).len(), 2);
    assert!(values(&search).moves.iter().all(|each| each.text == "~100%" && each.is_best));

    let stuck = tree(GameKind::G2048, Some("2,4/4,2"), "");
    assert_eq!(failure(&finished(&stuck, Settings::default())), "the game is over");
}

#[test]
fn a_score_takes_at_most_six_columns() {
    let scores = [0, 99_999, 100_000, 999_999, 1_020_000, i32::MAX];
    assert_eq!(scores.map(short_score), ["0", "99,999", "100.0k", "999.9k", "1.020M", "2147M"]);
}
