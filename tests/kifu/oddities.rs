//! Odd records that must still read, and survive being written. Fuzzing is good at finding them.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn our_own_table_is_known_even_if_its_only_move_looks_like_a_number() {
    let scratch = Scratch::new();
    let table = scratch.pipe("[Event \"?\"]\n\n1. Z0 *\n", "convert --to csv").out;
    assert_eq!(scratch.pipe(table, "convert --to jsonl").field("moves"), [json!(["0000"])]);
}

#[test]
fn a_score_that_no_board_can_have_is_ignored_with_a_warning() {
    let run = Scratch::new().pipe("f5d6c3 94-70", "convert --to jsonl");
    run.says("warning[odd-result]: no side can have 94 discs");
    assert_eq!((run.field("winner"), run.field("black_score")), (vec![json!("none")], Vec::new()));
}

#[test]
fn a_margin_that_gives_no_score_leaves_a_finished_game_the_score_of_its_board() {
    let game = "(;GM[2]SZ[8]RE[B+63];B[c4];W[c3];B[c2];W[c5];B[e6];W[d6];B[c6];W[f6];B[g7])";
    let run = Scratch::new().pipe(game, "convert --to jsonl");
    run.says("warning[result-mismatch]");
    assert_eq!((run.field("winner"), run.field("black_score")), (vec![json!("black")], vec![json!(64)]));
}

#[test]
fn a_tag_that_breaks_off_does_not_take_the_moves_for_its_value() {
    let run = Scratch::new().pipe("[Event \"?\"]\n[Date\n\n1. e4 {[%clk 0:01:00]} *\n", "convert --to jsonl");
    run.says("error[syntax]: a tag is written");
}
