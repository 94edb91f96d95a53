//! `positions`, Parquet and `npy`.

use serde_json::{Value, json};

use crate::scratch::{Scratch, WIPE_OUT};

const ONLINE: &str = "fixtures/good/chess/pgn/online.pgn";

fn column(input: &str, flags: &str, name: &str) -> Value {
    let run = Scratch::new().pipe(input, &format!("positions --format json {flags}"));
    run.exits(0);
    run.field(name).into()
}

#[test]
fn clocks_and_evaluations_are_those_after_the_move() {
    let of =
        |name| column("", &format!("{ONLINE} --min-ply 9 --max-ply 13 --columns san,clock,eval,mate"), name);
    assert_eq!(of("san"), json!(["Nxe5", "Bxd1", "Bxf7+", "Ke7", "Nd5#"]));
    assert_eq!(of("clock"), json!([161.0, 167.0, 162.0, 166.0, 163.0]));
    assert_eq!(of("eval"), json!([2.0, null, null, null, null]));
    assert_eq!(of("mate"), json!([null, 2, 1, 1, null]));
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
        .says("a clock or an evaluation")
        .says("no record has the tag Absent");
    assert_eq!([run.field("clock"), run.field("WhiteElo")], [[Value::Null], [Value::Null]]);
}

#[test]
fn legal_moves_boards_and_rewards() {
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
    assert_eq!(column("f5d6\nc4e3\n", "--unique", "move"), json!(["f5", "d6", "e3"]));
    assert_eq!(column("f5d6\nc4e3\n", "--unique --symmetry", "move"), json!(["f5", "d6"]));
}

#[test]
fn an_opening_book_is_epd() {
    let scratch = Scratch::new();
    scratch.pipe("e4 e5\ne4 c5\nd4 d5\n", "positions --min-ply 2 --unique -o book.epd").exits(0);
    let boards = ["4P3/8/PPPP1PPP", "3P4/8/PPP1PPPP"];
    assert_eq!(scratch.text("book.epd").lines().count(), 2);
    for (line, board) in scratch.text("book.epd").lines().zip(boards) {
        assert!(line.starts_with(&format!("rnbqkbnr/pppppppp/8/8/{board}/RNBQKBNR b KQkq -")), "{line}");
    }
}

#[test]
fn parquet_is_the_same_for_any_number_of_jobs_and_whole_or_absent() {
    let scratch = Scratch::new();
    scratch.run("generate --game othello -n 3000 --seed 1 -o games.txt").exits(0);
    for command in ["positions --columns legal", "convert"] {
        scratch.run(&format!("{command} games.txt -j 1 -o one.parquet")).exits(0);
        scratch.run(&format!("{command} games.txt -j 4 -o four.parquet")).exits(0);
        assert!(scratch.bytes("one.parquet") == scratch.bytes("four.parquet"));
        scratch.run(&format!("{command} games.txt missing.txt -o part.parquet")).exits(2);
        assert!(!scratch.path("part.parquet").exists());
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python with pandas, Polars, DuckDB and NumPy"]
fn the_tables_and_arrays_load_with_no_options() {
    let scratch = Scratch::new();
    scratch
        .run(&format!("positions {ONLINE} --columns clock,legal,board --tags WhiteElo -o p.parquet"))
        .exits(0);
    scratch.run(&format!("convert {ONLINE} --tags BlackElo -o g.parquet")).exits(0);
    scratch.pipe("f5d6c3\nd3\n", "convert -o t.npy").exits(0);
    let script = r#"
import duckdb, numpy, pandas, polars
rows = pandas.read_parquet("p.parquet")
print(len(rows), len(rows.legal[0]), rows.board[0][4], rows.clock[8])
rows = polars.read_parquet("p.parquet")
print(rows["WhiteElo"].dtype, rows["WhiteElo"].null_count(), rows["board"].dtype)
print(duckdb.sql("SELECT sum(len(moves)), max(BlackElo) FROM 'g.parquet'").fetchall()[0])
print(numpy.load("t.npy").dtype, numpy.load("t.npy")[:, :4].tolist())
"#;
    scratch.write("load.py", script);
    let expected = "17 20 -6 161.0\nInt64 4 List(Int8)\n(17, 1588)\nint8 [[34, 40, 19, 0], [20, 0, 0, 0]]\n";
    assert_eq!(scratch.shell("python3 load.py").exits(0), expected);
}

#[test]
fn an_array_of_another_shape_or_type_is_refused_with_the_cause() {
    let scratch = Scratch::new();
    let good = scratch.bytes("fixtures/good/othello/npy/tokens.npy");
    let changed = |old: &str, new: &str| {
        let at = good.windows(old.len()).position(|found| found == old.as_bytes()).unwrap();
        scratch.write("t.npy", [&good[..at], new.as_bytes(), &good[at + new.len()..]].concat());
        scratch.run("validate t.npy")
    };
    changed("|i1", "<i8").says("not int8").exits(2);
    changed("(2, 60)", "(3, 40)").says("not [N, 60]").exits(2);
    changed("False", "True ").says("Fortran order").exits(2);
    let too_many = changed("(2, 60)", "(999999999999, 60)}");
    assert!(too_many.code != 0 && (too_many.out + &too_many.err).contains("999999999999"));
}
