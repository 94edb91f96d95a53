//! `kifu list`.

use crate::samples::{CLUB, OPEN, WTHOR_FOLDER, pgn};
use crate::scratch::Scratch;

#[test]
fn the_table_is_printed_as_recorded() {
    insta::assert_snapshot!("table", Scratch::new().pipe(CLUB, "list").exits(0));
}

/// Returns the names of the columns in the first line of a table.
fn header(table: &str) -> String {
    Vec::from_iter(table.lines().next().unwrap().split([' ', ',']).filter(|name| !name.is_empty())).join(" ")
}

#[test]
fn a_table_of_othello_has_black_first() {
    let scratch = Scratch::new();
    let game =
        pgn(&[("Game", "Othello"), ("White", "Quell"), ("Black", "Okonde"), ("Result", "40-24")], "1. f5 d6");
    let table = scratch.pipe(&game, "list");
    table.prints("black   white").prints("Okonde  Quell");
    table.prints("black_score  white_score").prints("40           24");

    let columns = |flags: &str| header(scratch.run(&format!("list {WTHOR_FOLDER} {flags}")).exits(0));
    assert!(columns("fixtures/good/2048/compact").contains("black white"));
    for flags in ["--format csv", OPEN] {
        assert!(columns(flags).contains("white black"));
        assert!(columns(flags).contains("white_score black_score"));
    }
}
