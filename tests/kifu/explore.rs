//! `kifu explore` with no terminal.

use crate::samples::{CLUB, pgn};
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

const LINES: &str = "e4 e5 Nf3 Nc6\ne4 c5 Nf3\ne4 e5 Bc4\nd4 d5\ne4 e5 Nf3 Nf6\n";

/// Describes each row of a tree by its line, its move, its count and any line that it transposes to.
fn rows(input: &str, flags: &str) -> Vec<String> {
    let run = Scratch::new().pipe(input, &format!("explore {flags} --format json"));
    run.exits(0);
    let mut descriptions = Vec::new();
    for row in run.objects() {
        let text = |name: &str| row[name].as_str().unwrap();
        let mut description = format!("{}: {} {}", text("line"), text("move"), row["records"]);
        if let Some(line) = row["transposes_to"].as_str() {
            description += &format!(" -> {line}");
        }
        descriptions.push(description);
    }
    descriptions
}

#[test]
fn each_move_of_a_tree_is_followed_by_all_beneath_it() {
    let expected = [": e2e4 4", "e2e4: e7e5 3", "e2e4: c7c5 1", ": d2d4 1", "d2d4: d7d5 1"];
    assert_eq!(rows(LINES, "--depth 2"), expected);
    assert_eq!(rows(LINES, "--after e4 --depth 9 --min-records 2"), ["e2e4: e7e5 3", "e2e4 e7e5: g1f3 2"]);
}

#[test]
fn a_share_counts_the_moves_that_were_left_out() {
    let run = Scratch::new().pipe(LINES, "explore --min-records 2 --format json");
    assert_eq!(run.field("share"), [0.8]);
    Scratch::new()
        .pipe(LINES, "explore --min-records 5")
        .says("no move is played there in 5 records or more");
}

#[test]
fn a_transposition_is_counted_together_and_shown_once() {
    let games = "d4 Nf6 c4 e6\nd4 Nf6 c4 e6\nc4 Nf6 d4 g6\n";
    let expected = [
        ": d2d4 2",
        "d2d4: g8f6 2",
        "d2d4 g8f6: c2c4 2",
        "d2d4 g8f6 c2c4: e7e6 2",
        "d2d4 g8f6 c2c4: g7g6 1",
        ": c2c4 1",
        "c2c4: g8f6 1",
        "c2c4 g8f6: d2d4 1 -> d2d4 g8f6 c2c4",
    ];
    assert_eq!(rows(games, "--depth 4"), expected);
}

#[test]
fn a_record_counts_however_late_it_reaches_a_position() {
    let games = "e4 e5 Nf3\nNf3 Nf6 Ng1 Ng8 e3 e6 e4 e5 Bc4\n";
    let expected = ["e2e4: e7e5 1", "e2e4 e7e5: f1c4 1", "e2e4 e7e5: g1f3 1"];
    assert_eq!(rows(games, "--after e4 --depth 2"), expected);
}

#[test]
fn a_line_that_comes_back_to_a_position_ends_there() {
    let found = rows("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4\n", "--depth 500");
    assert_eq!(found[3..], ["g1f3 g8f6 f3g1: f6g8 1 -> "]);
}

#[test]
fn othellos_first_moves_are_one_in_a_tree() {
    assert_eq!(
        rows("c4e3\nc4e3\nf5d6\ne6f6\n", "--depth 2 --game othello"),
        [": f5 4", "f5: d6 3", "f5: f6 1"]
    );
}

#[test]
fn the_last_date_is_the_latest_in_any_spelling() {
    let dates = ["2019.12.31", "9 March 2021", "2021.??.??", "soon"];
    let games = dates.map(|date| pgn(&[("Date", date)], "1. e4 e5 *")).concat();
    let run = Scratch::new().pipe(games, "explore --depth 2 --format json");
    assert_eq!(run.says("\"soon\"").field("last_date"), ["2021.03.09", "2021.03.09"]);
}

#[test]
fn a_tree_is_one_record_with_its_counts_as_comments() {
    let scratch = Scratch::new();
    scratch.pipe(CLUB, "explore --depth 7 -o tree.pgn").exits(0);
    insta::assert_snapshot!("record", scratch.text("tree.pgn"));
    scratch.run("validate --strict tree.pgn").exits(0);
    assert_eq!(scratch.run("filter tree.pgn --has eval").exits(0), "");
}

#[test]
fn a_record_of_a_tree_begins_with_the_moves_that_were_given() {
    let scratch = Scratch::new();
    scratch.pipe("f5d6c3\nc4e3f6\nf5d6c5\n", "explore --after f5 --depth 2 -o tree.sgf").exits(0);
    assert_eq!(scratch.run("convert tree.sgf --variations split --to compact").exits(0), "f5d6c3\nf5d6c5\n");
    scratch.pipe(LINES, "explore --depth 2 --to sgf").says("sgf cannot hold the tree of chess").exits(2);
}

#[test]
fn a_tree_that_a_lichess_study_would_refuse_gets_a_note() {
    let scratch = Scratch::new();
    let games = scratch.generate("--game chess -n 200 --seed 1 --to compact");
    let run = scratch.pipe(&games, "explore --depth 20 --to pgn");
    run.says("a Lichess study takes 3,000 moves").says("try --min-records 2").exits(0);
    assert_eq!(scratch.pipe(&games, "explore --depth 20 --min-records 2 --to pgn").err, "");
}
