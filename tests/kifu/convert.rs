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
    std::fs::remove_dir_all(scratch.path("fixtures/good/variants")).unwrap();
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
        // GGF has no property for an event.
        let lost = if extension == "ggf" { r#""Trophée du ""Héron""""# } else { "\0" };
        let kept = |table: &str| Vec::from_iter(table.lines().take(2).map(|row| row.replace(lost, "")));
        assert_eq!(kept(&summary(&format!("copy.{extension}"))), kept(&original), "{extension}");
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
fn a_repeated_tag_is_set_apart_in_json_among_any_number_of_others() {
    let scratch = Scratch::new();
    for count in [1, 60, 2000] {
        let tags = String::from_iter((0..count).map(|nth| format!("[Tag{nth} \"first\"]\n")));
        let run = scratch.pipe(format!("{tags}[Tag0 \"second\"]\n\n1. e4 *\n"), "convert --to jsonl");
        assert_eq!(run.field("tags")[0]["Tag0"], "first");
        assert_eq!(
            run.field("repeated_tags"),
            [serde_json::json!([{"index": count, "name": "Tag0", "value": "second"}])]
        );
    }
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

#[test]
fn ggf_has_only_the_properties_that_other_programs_know() {
    let scratch = Scratch::new();
    let game = "[Event \"Open\"]\n[Black \"a]b\"]\n[BlackElo \"?\"]\n[Date \"2031.02.01\"]\n[Time \"12:30:00\"]\n[Game \"Othello\"]\n\n\
                1. f5 {[%eval 2.00] [%emt 0:01:20.97]} d6 {Best [%eval 3.5]} *\n";
    let run = scratch.pipe(game, "convert --to ggf");
    let written = run.says("no room for the tag Event of").says("the comments").says("characters").exits(0);
    assert!(
        written.starts_with("(;GM[Othello]PB[a)b]DT[2031.02.01_12:30:00]TY[8]")
            && written.ends_with("B[f5/2.00/80.97]W[d6/-3.5];)\n"),
        "{written}"
    );
    assert!(
        scratch
            .pipe(written, "convert --to pgn")
            .out
            .contains("{[%eval 2.00] [%emt 0:01:20.97]} 1... d6 {[%eval 3.5]}")
    );
}

#[test]
fn sgf_comes_out_as_it_went_in() {
    let scratch = Scratch::new();
    for result in ["B+3", "W+2.5", "B+F", "W+R", "B+T", "0"] {
        let game = format!(
            "(;FF[4]GM[2]CA[UTF-8]SZ[8]RU[WOF]TM[600]AB[e4][d5]AW[d4][e5]PL[B]RE[{result}];B[f5]BL[590]TR[aa][bb]N[Start];W[d6])\n"
        );
        assert_eq!(scratch.pipe(&game, "convert --to sgf --lossless").exits(0), game);
    }
    let old = "(;GM[2]TAG[Club:Quillbury];B[f5]NAG[14])";
    assert!(scratch.pipe(old, "convert --to pgn").out.contains("[Club \"Quillbury\"]\n\n1. f5 $14"));
}

#[test]
fn lossless_refuses_to_lose_a_margin_a_forfeit_or_the_order_of_tiles() {
    let scratch = Scratch::new();
    for (text, format, what) in [
        ("(;GM[2]RE[B+3];B[f5])", "csv", "Margin"),
        ("(;GM[2]RE[B+F];B[f5])", "ggf", "Termination"),
        ("c1=2a1=2Ld4", "csv", "order"),
    ] {
        scratch.pipe(text, &format!("convert --to {format} --lossless")).says(what).exits(2);
    }
    let run = scratch.pipe("+f5-d6+c3: -04 10\n", "convert --to jsonl");
    assert_eq!(
        (run.field("tags"), run.field("black_score")),
        (vec![serde_json::json!({"Margin": "-4"})], Vec::new())
    );
}

#[test]
fn wthor_keeps_the_indexes_of_its_folder_and_gives_each_person_their_own() {
    let scratch = Scratch::new();
    let table = |black: &str, white: &str| format!("black,white,moves\n{black},{white},{WIPE_OUT}\n");
    let players =
        |path: &str| scratch.run(&format!("convert {path} --to csv")).out.lines().nth(1).unwrap().to_owned();
    scratch.pipe(table("Ames", "Brook"), "convert -o a.wtb").says("WTHOR.JOU").says("255").exits(0);
    scratch
        .pipe(table("Corin", "Ames"), "convert -o b.wtb")
        .says("1 player added after")
        .says("b.JOU")
        .exits(0);
    assert!(scratch.bytes("b.JOU")[16..].starts_with(&scratch.bytes("WTHOR.JOU")[16..]));
    std::fs::rename(scratch.path("b.wtb"), scratch.path("renamed.wtb")).unwrap();
    assert!(players("renamed.wtb").starts_with("othello,Ames,#3,"));
    scratch
        .run("validate renamed.wtb --format json")
        .exits(0)
        .contains("past the end")
        .then_some(())
        .unwrap();

    let long = ["Featherstonehaugh Alice", "Featherstonehaugh Albert"];
    scratch.pipe(table(long[0], long[1]), "convert -o c.wtb").says("2 players cut or respelt").exits(0);
    assert!(players("c.wtb").starts_with("othello,Featherstonehaugh~2,Featherstonehaugh A,"));
    let mut dated = scratch.command("convert a.wtb --to wthor");
    assert_eq!(dated.env("SOURCE_DATE_EPOCH", "1640426400").output().unwrap().stdout[..4], [20, 21, 12, 25]);
}

#[test]
fn a_margin_that_contradicts_the_board_is_a_lost_result_in_ggf_and_sgf() {
    for format in ["ggf", "sgf"] {
        let run =
            Scratch::new().pipe("+c4-c3+c2-c5+e6-d6+c6-f6+g7: +04 10\n", &format!("convert --to {format}"));
        run.says("no room for the results").exits(0);
    }
}
