//! `kifu positions`.

use serde_json::{Value, json};

use crate::samples::{ONLINE, WIPE_OUT};
use crate::scratch::Scratch;

/// Returns one column of the positions of `input`, as an array.
fn column(input: &str, flags: &str, name: &str) -> Value {
    let run = Scratch::new().pipe(input, &format!("positions --format json {flags}"));
    run.exits(0);
    run.field(name).into()
}

#[test]
fn a_row_gives_the_position_before_its_move() {
    let rows = Scratch::new().pipe(WIPE_OUT, "positions --format json").objects();
    let empty_squares = "-".repeat(27);
    let start = format!("{empty_squares}OX------XO{empty_squares} X");
    let first = json!({"game": "othello", "file": "<stdin>", "record": 1, "ply": 1, "position": start,
        "side": "black", "move": "c4", "winner": "black", "white_score": 0, "black_score": 64, "score": null});
    assert_eq!(rows.len(), 9);
    assert_eq!(rows[0], first);
}

#[test]
fn unique_drops_a_position_that_was_seen_before() {
    assert_eq!(column("g1f3 g8f6 f3g1 f6g8 g1f3 e7e5", "--unique", "ply"), json!([1, 2, 3, 4]));
    assert_eq!(column("f5d6\nc4e3\n", "--unique", "move"), json!(["f5", "d6", "e3"]));
    assert_eq!(column("f5d6\nc4e3\n", "--unique --symmetry", "move"), json!(["f5", "d6"]));
}

#[test]
fn every_row_of_csv_shows_that_cells_may_be_quoted() {
    let scratch = Scratch::new();
    scratch.write("=a.txt", "e2e4 1-0\n2x2:a1=2b1=2Lb2\n");
    let table = scratch.run("positions =a.txt").out;
    assert_eq!(
        table.lines().skip(1).collect::<Vec<_>>(),
        [
            r#"chess,"'=a.txt",1,1,rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1,white,e2e4,white,,,"#,
            r#"2048,"'=a.txt",2,1,"2,2/0,0",,Lb2=2,none,,,4"#,
        ]
    );
}

#[test]
fn clocks_and_evaluations_are_those_after_the_move() {
    let flags = format!("{ONLINE} --min-ply 9 --max-ply 13 --columns san,clock,eval,mate");
    assert_eq!(column("", &flags, "san"), json!(["Nxe5", "Bxd1", "Bxf7+", "Ke7", "Nd5#"]));
    assert_eq!(column("", &flags, "clock"), json!([161.0, 167.0, 162.0, 166.0, 163.0]));
    assert_eq!(column("", &flags, "eval"), json!([2.0, null, null, null, null]));
    assert_eq!(column("", &flags, "mate"), json!([null, 2, 1, 1, null]));
}

#[test]
fn evaluations_are_from_the_first_players_side() {
    let engines =
        "[Event \"A\"]\n\n1. e4 {+0.35/14 0.21s} a6 {-0.80/13 0.18s} 2. d4 {+M5/20 0.1s} h6 {-M4/9 0.1s} *";
    assert_eq!(column(engines, "--columns eval", "eval"), json!([0.35, 0.8, null, null]));
    assert_eq!(column(engines, "--columns mate", "mate"), json!([null, null, 2, 2]));
    assert_eq!(
        column("", "fixtures/good/othello/ggf --max-ply 2 --columns eval", "eval"),
        json!([null, 0.5])
    );
}

#[test]
fn a_value_that_cannot_be_read_is_null_and_noted() {
    let game = "[WhiteElo \"strong\"]\n\n1. e4 {[%clk soon]} *";
    let run = Scratch::new().pipe(game, "positions --format json --columns clock --tags WhiteElo,Absent");
    run.says("WhiteElo could not be read")
        .says("a clock could not be read")
        .says("no record has the tag Absent");
    assert_eq!(run.field("clock"), [Value::Null]);
    assert_eq!(run.field("WhiteElo"), [Value::Null]);
}

#[test]
fn legal_moves_boards_and_rewards_have_columns() {
    assert_eq!(column("f5d6", "--min-ply 2 --columns legal", "legal"), json!([["f4", "d6", "f6"]]));
    let board = &column("e4", "--columns board", "board")[0];
    assert_eq!([&board[0], &board[4], &board[30], &board[48], &board[59]], [-4, -6, 0, 1, 5]);
    let slides = "2x2:a1=2b1=2Lb1Db1";
    assert_eq!(column(slides, "--columns reward", "reward"), json!([4, 0]));
    assert_eq!(column(slides, "--columns board", "board"), json!([[1, 1, 0, 0], [2, 1, 0, 0]]));
    assert_eq!(column(slides, "--min-ply 2 --columns legal", "legal"), json!([["D"]]));
}

#[test]
fn each_augmented_move_is_legal_in_its_position() {
    let run = Scratch::new().pipe(WIPE_OUT, "positions --format json --augment --columns legal");
    assert_eq!(run.objects().len(), 72);
    for row in run.objects() {
        assert!(row["legal"].as_array().unwrap().contains(&row["move"]), "{row}");
    }
}

#[test]
fn an_opening_book_is_epd() {
    let scratch = Scratch::new();
    scratch.pipe("e4 e5\ne4 c5\nd4 d5\n", "positions --min-ply 2 --unique -o book.epd").exits(0);
    let book = scratch.text("book.epd");
    assert_eq!(book.lines().count(), 2);
    for (line, whites_pawns) in book.lines().zip(["4P3/8/PPPP1PPP", "3P4/8/PPP1PPPP"]) {
        let position = format!("rnbqkbnr/pppppppp/8/8/{whites_pawns}/RNBQKBNR b KQkq -");
        assert!(line.starts_with(&position), "{line}");
    }
}
