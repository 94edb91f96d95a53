//! `kifu explore` with no terminal.

use crate::samples::CLUB;
use crate::scratch::Scratch;

#[test]
fn the_table_is_printed_as_recorded() {
    insta::assert_snapshot!("table", Scratch::new().pipe(CLUB, "explore").exits(0));
}

#[test]
fn a_position_is_reached_by_any_order_of_moves() {
    let run = Scratch::new().pipe(CLUB, "explore --after d4,Nf6,c4,e6,Nc3,Bb4 --format json");
    assert_eq!(run.field("move"), ["d1c2", "e2e3"]);
    assert_eq!(run.field("draws"), [0, 1]);
    assert_eq!(run.field("mean_rating"), [2100.0, 2000.0]);
}

#[test]
fn othello_is_followed_under_its_symmetries() {
    let games = "f5d6c3d3c4\nc4e3f6e6f5\ne6f4c3c4d3d6\n";
    let row = &Scratch::new().pipe(games, "explore --after c4e3f6e6 --format json").objects()[0];
    assert_eq!(row["move"], "f5");
    assert_eq!(row["records"], 3);
    assert_eq!(row["opening_name"], "Tiger");
}
