//! `kifu convert`: what it writes, what it says was lost, and where its files go.

use crate::samples::{WIPE_OUT, WTHOR_FOLDER};
use crate::scratch::Scratch;

/// Returns all that `convert` prints for a good fixture in each of these formats, under their names.
fn written(scratch: &Scratch, fixture: &str, formats: &[&str]) -> String {
    let mut text = String::new();
    for format in formats {
        let run = scratch.run(&format!("convert fixtures/good/{fixture} --to {format}"));
        text += &format!("## {format}\n{}{}", run.exits(0), run.err);
    }
    text
}

#[test]
fn each_format_is_written_as_recorded() {
    let scratch = Scratch::new();
    let formats = ["compact", "lines", "pgn", "csv", "ggf", "sgf", "grid"];
    insta::assert_snapshot!("written-othello", written(&scratch, "othello/sgf", &formats));
    let formats = ["pgn", "compact", "compact --notation lan", "csv --tags WhiteElo"];
    insta::assert_snapshot!("written-chess", written(&scratch, "chess/pgn", &formats));
    let formats = ["compact", "lines", "csv"];
    insta::assert_snapshot!("written-2048", written(&scratch, "2048/jsonl", &formats));
}

#[test]
fn a_mixed_directory_reads_back_as_its_own_games() {
    let scratch = Scratch::new();
    std::fs::remove_dir_all(scratch.path("fixtures/good/variants")).unwrap();
    let original = scratch.run("convert fixtures/good --to jsonl");
    for format in ["compact", "lines", "csv", "jsonl"] {
        let written = scratch.run(&format!("convert fixtures/good --to {format}")).out;
        let copy = scratch.pipe(written, "convert --to jsonl");
        for field in ["game", "start", "moves"] {
            assert_eq!(copy.field(field), original.field(field), "{format}");
        }
    }
}

#[test]
fn names_survive_every_format_that_has_room_for_them() {
    const EVENT: &str = r#""Trophée du ""Héron""""#;
    let scratch = Scratch::new();
    let header_and_first_row = |path: &str| {
        let table = scratch.run(&format!("convert {path} --to csv")).out;
        String::from_iter(table.split_inclusive('\n').take(2))
    };
    let original = header_and_first_row(WTHOR_FOLDER);
    assert!(original.contains(&format!("Halvorn Teo,Marrowby Ines,white,35,29,,2031.??.??,{EVENT}")));
    for extension in ["pgn", "ggf", "sgf", "csv", "jsonl", "wtb"] {
        scratch.run(&format!("convert {WTHOR_FOLDER} -o copy.{extension}")).exits(0);
        // GGF has no property for an event.
        let expected = if extension == "ggf" { original.replace(EVENT, "") } else { original.clone() };
        assert_eq!(header_and_first_row(&format!("copy.{extension}")), expected, "{extension}");
    }
}

#[test]
fn moves_can_be_an_argument() {
    let run = Scratch::new().run("convert --moves '1. e4 c5' --to compact");
    assert_eq!(run.exits(0), "e2e4 c7c5\n");
}

#[test]
fn lossless_refuses_and_leaves_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("out.txt", "old");
    scratch.run("convert fixtures/good/chess/pgn -o out.txt --lossless").says("no room").exits(2);
    assert_eq!(scratch.files(""), ["out.txt"]);
    assert_eq!(scratch.text("out.txt"), "old");
    scratch.run("convert fixtures/good -o out.jsonl --lossless").exits(0);
}

#[test]
fn lossless_refuses_to_lose_a_margin_a_forfeit_or_the_order_of_tiles() {
    let scratch = Scratch::new();
    for (text, format, loss) in [
        ("(;GM[2]RE[B+3];B[f5])", "csv", "Margin"),
        ("(;GM[2]RE[B+F];B[f5])", "ggf", "Termination"),
        ("c1=2a1=2Ld4", "csv", "order"),
    ] {
        scratch.pipe(text, &format!("convert --to {format} --lossless")).says(loss).exits(2);
    }
}

#[test]
fn the_margin_of_an_unfinished_game_is_kept_as_a_tag_and_gives_no_score() {
    let run = Scratch::new().pipe("+f5-d6+c3: -04 10\n", "convert --to jsonl");
    assert_eq!(run.field("tags"), [serde_json::json!({"Margin": "-4"})]);
    assert!(run.field("black_score").is_empty());
}

#[test]
fn a_margin_that_contradicts_the_board_is_a_lost_result_in_ggf_and_sgf() {
    let scratch = Scratch::new();
    for format in ["ggf", "sgf"] {
        let run = scratch.pipe("+c4-c3+c2-c5+e6-d6+c6-f6+g7: +04 10\n", &format!("convert --to {format}"));
        run.says("no room for the results").exits(0);
    }
}

#[test]
fn rejects_are_saved_as_they_were_written() {
    let scratch = Scratch::new();
    let run = scratch.pipe("F5 D6\nF5 D6 A1\nc4c3d3\n", "convert --to compact --rejects bad.txt");
    assert_eq!(run.says("a1 flips no disc").exits(1), "f5d6\nc4c3d3\n");
    assert_eq!(scratch.text("bad.txt"), "F5 D6 A1\n");
}

#[test]
fn a_game_that_the_format_cannot_carry_is_unsupported() {
    let run = Scratch::new().run("convert fixtures/good/2048/lines --to pgn");
    assert_eq!(run.says("error[unsupported]: pgn cannot hold a game of 2048").exits(1), "");
}

#[test]
fn out_dir_mirrors_the_tree_and_never_overwrites_in_silence() {
    let scratch = Scratch::new();
    scratch.write("in/a/one.txt", format!("{WIPE_OUT}\nf5d6c3\n"));
    scratch.run("convert in --to lines --out-dir out --split").exits(0);
    assert_eq!(scratch.files("out"), ["a/one-000001.record", "a/one-000002.record"]);
    assert_eq!(scratch.text("out/a/one-000002.record"), "f5\nd6\nc3\n");
    scratch.run("convert in --to lines --out-dir out --split").says("--force").exits(2);
    scratch.run("convert in --to lines --out-dir out --split --force").exits(0);

    scratch.write("in/a/one.record", "f5\nd6\n");
    scratch.run("convert in --to pgn --out-dir clash").says("both be written").exits(2);
    assert!(!scratch.path("clash").exists());
}

/// Returns a game of Othello in JSON with one tag.
fn othello_with(name: &str, value: &str) -> String {
    format!("{{\"tags\":{{\"{name}\":\"{value}\"}},\"moves\":\"f5d6c3\"}}\n")
}

#[test]
fn a_date_that_is_written_with_less_than_it_said_is_named() {
    let scratch = Scratch::new();
    for format in ["sgf", "ggf", "wthor"] {
        for date in ["03/04/2021", "2011.19.11", "1997.??.11", "2021-03-04 11:13"] {
            let game = othello_with("Date", date);
            let words = format!("{format} has no room for the whole date (such as \"{date}\") of ");
            let run = scratch.pipe(&game, &format!("convert --to {format}"));
            run.says(&format!("{words}1 record")).exits(0);
            assert!(!run.err.contains("characters"), "{}", run.err);
            scratch.pipe(&game, &format!("convert --to {format} --lossless")).says(&words).exits(2);
        }
    }
}

#[test]
fn a_date_or_a_rating_that_is_only_respelt_is_no_loss() {
    for (name, value, flags, wanted) in [
        ("Date", "25 Dec 2021", "sgf", "DT[2021-12-25]"),
        ("Date", "March 2021", "sgf", "DT[2021-03]"),
        ("Date", "2021-12-25", "ggf", "DT[2021.12.25]"),
        ("Date", "03/04/2021", "ggf --day-first", "DT[2021.04.03]"),
        ("WhiteElo", "1.500", "ggf", "RW[1500]"),
        ("BlackElo", "1,500.5", "ggf", "RB[1500.5]"),
        ("WhiteElo", "1720.50", "ggf", "RW[1720.50]"),
        ("WhiteElo", "1.500", "sgf", "WR[1500]"),
        ("BlackElo", "1500?", "sgf", "BR[1500?]"),
    ] {
        let run = Scratch::new().pipe(othello_with(name, value), &format!("convert --lossless --to {flags}"));
        run.prints(wanted).exits(0);
    }
}

#[test]
fn the_dots_of_nested_keys_are_no_loss_unless_two_names_become_one() {
    let scratch = Scratch::new();
    for (format, moves) in [("pgn", r#""e4 e5""#), ("epd", "[]")] {
        let line = format!("convert --from jsonl --to {format} --lossless");
        let game =
            |other| format!(r#"{{"game":"chess","clock":{{"totalTime":60}},"{other}":1,"moves":{moves}}}"#);
        scratch.pipe(game("my_id"), &line).prints("clock_totalTime").exits(0);
        scratch
            .pipe(game("clock_totalTime"), &line)
            .says("characters in the tag clock.totalTime of")
            .exits(2);
    }
}

#[test]
fn a_tag_that_loses_characters_is_named() {
    for (name, value, format) in [
        ("my tag", "x", "pgn"),
        ("Event", "two\\nlines", "pgn"),
        ("Black", "Kit [2]", "ggf"),
        ("White", "Quell of the Harbour at Eastmere", "wthor"),
    ] {
        let run = Scratch::new().pipe(othello_with(name, value), &format!("convert --to {format}"));
        run.says(&format!("no room for some characters in the tag {name} of 1 record")).exits(0);
    }
    let run = Scratch::new().pipe("(;GM[2];B[f5]C[two\nlines])", "convert --to pgn");
    run.says("no room for some characters in the comments of 1 record");
}
