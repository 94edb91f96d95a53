//! `kifu stats`.

use serde_json::json;

use crate::samples::{CLUB, OPEN};
use crate::scratch::Scratch;

#[test]
fn results_are_counted_by_record_or_by_board() {
    let scratch = Scratch::new();
    let row = |white_wins, black_wins, draws, undecided| {
        json!({"game": "chess", "records": 4, "moves": 78, "finished": 1,
            "white_wins": white_wins, "black_wins": black_wins, "draws": draws, "undecided": undecided})
    };
    let by_record = scratch.run(&format!("stats {OPEN} --format json"));
    assert_eq!(by_record.objects(), [row(2, 1, 1, 0)]);
    let by_board = scratch.run(&format!("stats {OPEN} --format json --outcome board"));
    assert_eq!(by_board.objects(), [row(1, 0, 0, 3)]);
}

#[test]
fn tables_are_printed_as_recorded() {
    let scratch = Scratch::new();
    let mut tables = Vec::new();
    for arguments in [
        "othello/compact",
        "2048/compact",
        "chess/pgn/open.pgn --by player",
        "chess/pgn/open.pgn --by player --format csv",
        "chess/pgn/open.pgn --by year,tag:Round --top 2",
        "chess/pgn/open.pgn --by opening --opening e4",
        "othello/compact --by opening --depth 3 --format csv",
    ] {
        let run = scratch.run(&format!("stats fixtures/good/{arguments}"));
        tables.push(format!("## {arguments}\n{}", run.exits(0)));
    }
    insta::assert_snapshot!("tables", tables.join("\n"));
}

#[test]
fn standings_and_openings_are_printed_as_recorded() {
    let scratch = Scratch::new();
    let table = |flags| scratch.pipe(CLUB, &format!("stats {flags}")).exits(0).to_owned();
    let tables =
        ["--by player", "--crosstable", "--by opening --player quell", "--by eco --sort eco"].map(table);
    insta::assert_snapshot!("standings", tables.join("\n"));
}

#[test]
fn unusual_odds_of_a_four_are_pointed_out() {
    let scratch = Scratch::new();
    let is_pointed_out = |odds: f64| {
        let games = scratch.generate(&format!("--game 2048 -n 50 --seed 1 --four-odds {odds}"));
        scratch.pipe(games, "stats").out.contains(" far ")
    };
    assert!(!is_pointed_out(0.1));
    assert!(is_pointed_out(0.3));
}
