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
