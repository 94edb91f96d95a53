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
fn safe_slides_on_other_boards_are_told_apart_by_the_rule_of_thumb() {
    let roomy = tree(GameKind::G2048, Some("0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,4/256,128,0,0,0"), "");
    let search = finished(&roomy, Settings::default());
    let found = values(&search);
    assert_eq!(found.meaning, "all safe, so by rule of thumb");
    assert_eq!(found.moves.len(), 4);
    assert_eq!(found.moves[0].text, "~0");
    assert!(found.moves[3].text.starts_with("~-"));
    assert!(found.moves.iter().all(|each| each.is_best == (each.text == "~0")));
}

#[test]
fn a_board_in_danger_has_chances_of_lasting_and_one_best_slide() {
    let doomed = tree(GameKind::G2048, Some("0,64/32,16"), "");
    let search = finished(&doomed, Settings::default());
    let found = values(&search);
    assert_eq!(found.meaning, "chance of lasting 6 more slides");
    assert!(found.moves.iter().all(|each| each.text == "~0%"));
    assert_eq!(Vec::from_iter(found.moves.iter().map(|each| each.is_best)), [true, false]);

    let stuck = tree(GameKind::G2048, Some("2,4/4,2"), "");
    assert_eq!(failure(&finished(&stuck, Settings::default())), "the game is over");
}

#[test]
fn a_score_takes_at_most_six_columns() {
    let scores = [0, 99_999, 100_000, 999_999, 1_020_000, i32::MAX];
    assert_eq!(scores.map(short_score), ["0", "99,999", "100.0k", "999.9k", "1.020M", "2147M"]);
}
