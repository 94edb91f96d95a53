//! `kifu convert`: what it writes, what it says was lost, and where its files go.

use crate::scratch::{Scratch, WIPE_OUT};

#[test]
fn each_format_is_written_as_recorded() {
    let scratch = Scratch::new();
    let written = |input: &str, formats: &str| -> String {
        let one = |format: &str| {
            let run = scratch.run(&format!("convert fixtures/good/{input} --to {format}"));
            format!("## {format}\n{}{}", run.exits(0), run.err)
        };
        formats.split(',').map(one).collect()
    };
    insta::assert_snapshot!("written-othello", written("othello/sgf", "compact,lines,pgn,csv,ggf,sgf,grid"));
    insta::assert_snapshot!(
        "written-chess",
        written("chess/pgn", "pgn,compact,compact --notation lan,csv --tags WhiteElo")
    );
    insta::assert_snapshot!("written-2048", written("2048/jsonl", "compact,lines,csv"));
}

#[test]
fn a_mixed_directory_reads_back_as_its_own_games() {
    let scratch = Scratch::new();
    let original = scratch.run("convert fixtures/good --to jsonl");
    for format in ["compact", "lines", "csv", "jsonl"] {
        let copy = scratch
            .pipe(scratch.run(&format!("convert fixtures/good --to {format}")).out, "convert --to jsonl");
        for field in ["game", "start", "moves"] {
            assert_eq!(copy.field(field), original.field(field), "{format}");
        }
    }
}

#[test]
fn chess_after_othello_in_one_pgn_reads_back_as_chess() {
    let scratch = Scratch::new();
    let othello = scratch.run("generate --game othello -n 20 --seed 1 --to pgn").out;
    let chess = "[Variant \"Chess960\"]\n\n1. c4 *\n\n[Event \"?\"]\n\n1. c4 c5 *\n\n";
    let unnamed = othello.replace("[Game \"Othello\"]\n", "");
    let run = scratch.pipe([&othello, chess, &unnamed].concat(), "stats --format json");
    assert_eq!((run.code, &*run.err), (0, ""));
    assert_eq!(run.field("records"), [40, 2]);
}

#[test]
fn names_survive_every_format_that_has_room_for_them() {
    let scratch = Scratch::new();
    let summary = |path: &str| scratch.run(&format!("convert {path} --to csv")).out;
    let original = summary("fixtures/good/othello/wthor");
    assert!(original.contains(r#"Halvorn Teo,Marrowby Ines,white,35,29,,2031.??.??,"Trophée du ""Héron""""#));
    for extension in ["pgn", "ggf", "sgf", "csv", "jsonl", "wtb"] {
        scratch.run(&format!("convert fixtures/good/othello/wthor -o copy.{extension}")).exits(0);
        assert_eq!(summary(&format!("copy.{extension}")), original, "{extension}");
    }
}

#[test]
fn lossless_refuses_and_leaves_the_old_file() {
    let scratch = Scratch::new();
    scratch.write("out.txt", "old");
    scratch.run("convert fixtures/good/chess/pgn -o out.txt --lossless").says("no room").exits(2);
    assert_eq!((scratch.files(""), scratch.text("out.txt")), (vec!["out.txt".to_owned()], "old".to_owned()));
    scratch.run("convert fixtures/good -o out.jsonl --lossless").exits(0);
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

#[test]
fn an_input_is_never_the_output() {
    let scratch = Scratch::new();
    scratch.write("in/games.txt", "F5D6\n");
    for input in ["in/games.txt", "in"] {
        scratch.run(&format!("convert {input} -o in/../in/games.txt")).says("also an input").exits(2);
    }
    assert_eq!(scratch.text("in/games.txt"), "F5D6\n");
}

#[test]
fn formulas_are_guarded_and_read_back() {
    let scratch = Scratch::new();
    let table = scratch.pipe("[White \"=1+1\"]\n[Black \"'@a\"]\n\n1. e4 *\n", "convert --to csv").out;
    assert!(table.contains("chess,'=1+1,''@a,"), "{table}");
    assert_eq!(
        scratch.pipe(table, "convert --to jsonl").field("tags"),
        [serde_json::json!({"White": "=1+1", "Black": "'@a"})]
    );
}

#[test]
fn wthor_spares_shared_name_files_and_invents_no_theoretical_score() {
    let (scratch, folder) = (Scratch::new(), "fixtures/good/othello/wthor");
    let players = scratch.bytes(&format!("{folder}/WTHOR.JOU"));
    scratch.run(&format!("convert fixtures/good/othello/pgn -o {folder}/club.wtb")).exits(0);
    assert_eq!(scratch.bytes(&format!("{folder}/WTHOR.JOU")), players);
    assert_eq!(scratch.bytes(&format!("{folder}/club.wtb"))[16 + 6..16 + 9], [27, 255, 56]);
    assert_eq!(
        scratch.run(&format!("convert {folder}/club.wtb --to jsonl")).field("tags")[0]["Black"],
        "Ines Marrowby"
    );
}
