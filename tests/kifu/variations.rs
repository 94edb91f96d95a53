//! `kifu convert --variations`.

use crate::samples::{OPEN, pgn};
use crate::scratch::{Run, Scratch};

fn merge(input: &str, flags: &str) -> Run {
    Scratch::new().pipe(input, &format!("convert --variations merge --to pgn {flags}"))
}

fn split(input: &str, flags: &str) -> Run {
    Scratch::new().pipe(input, &format!("convert --variations split {flags}"))
}

/// Returns the moves of each game of PGN, on one line.
fn movetexts(run: &Run) -> Vec<String> {
    let parts = run.exits(0).split_terminator("\n\n");
    parts
        .filter(|part| !part.starts_with('['))
        .map(|part| part.replace("(\n", "(").replace('\n', " "))
        .collect()
}

fn games(movetexts: &[&str]) -> String {
    movetexts.iter().map(|movetext| pgn(&[], movetext)).collect()
}

#[test]
fn the_first_record_is_the_main_line_and_splitting_gives_all_back() {
    let merged = merge("e4 e5 Nf3\ne4 c5\nd4\ne4 e5 Bc4\ne4 c5 Nf3\ne4 c5 c3\n", "");
    let expected = "1. e4 (1. d4) 1... e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 (2. Bc4) *";
    assert_eq!(movetexts(merged.says("merged 6 records into 1, which lost none")), [expected]);
    let lines = split(&merged.out, "--to compact --notation san");
    assert_eq!(
        lines.says("split the 1 record with variations into 5 lines").out,
        "e4 e5 Nf3\ne4 e5 Bc4\ne4 c5 Nf3\ne4 c5 c3\nd4\n"
    );
}

#[test]
fn comments_and_glyphs_are_kept_once_each() {
    let input = games(&[
        "{Plans} 1. e4! {Best} e5 ({Or} 1... c5) *",
        "{Plans} 1. e4! {Best} {By test} c5 $5 {Sharp} ({Solid} 1... e5) ({Or} 1... c5) ({Odd} 1... a6) *",
    ]);
    let expected =
        "{Plans} 1. e4 $1 {Best} {By test} {Solid} 1... e5 ({Or} 1... c5 $5 {Sharp}) ({Odd} 1... a6) *";
    assert_eq!(movetexts(&merge(&input, "")), [expected]);
}

#[test]
fn tags_that_differ_are_left_out_and_named() {
    let first = pgn(&[("White", "Quell"), ("Black", "Orsolt"), ("Site", "Tarnholm")], "1. e4 e5 1-0");
    let second = pgn(&[("White", "Quell"), ("Black", "Okonde"), ("Mood", "calm")], "1. e4 c5 0-1");
    let run = merge(&(first.clone() + &second), "");
    run.says("differ in: the tags Black and Mood, and the result");
    run.prints("[Site \"Tarnholm\"]").prints("[White \"Quell\"]\n[Black \"?\"]\n[Result \"*\"]");
    let expected = "1. e4 e5 {Quell - Orsolt, Club night, White wins} (1... c5 {Quell - Okonde, Club night, Black wins}) *";
    assert_eq!(movetexts(&run), [expected]);
    merge(&(first + &second), "--lossless").says("differ in the tags Black and Mood").exits(2);
}

#[test]
fn a_result_stays_unless_the_main_line_has_outgrown_it() {
    assert_eq!(movetexts(&merge(&games(&["1. e4 e5 1-0", "1. d4 *"]), "")), ["1. e4 (1. d4) 1... e5 1-0"]);
    let longer = merge(&games(&["1. e4 1-0", "1. e4 e5 *"]), "");
    assert_eq!(movetexts(&longer), ["1. e4 {Club night, White wins} 1... e5 {Club night} *"]);
}

#[test]
fn each_start_gets_a_record_whatever_its_counters() {
    let from =
        |counters: &str, moves| pgn(&[("FEN", &format!("4k3/8/8/8/8/8/8/R3K3 w - - {counters}"))], moves);
    let input = [from("0 1", "1. Ra2 *"), pgn(&[], "1. e4 *"), from("7 30", "30. Ra3 *")].concat();
    assert_eq!(movetexts(merge(&input, "").says("3 records into 2")), ["1. Ra2 (1. Ra3) *", "1. e4 *"]);
    merge("e4 e5\n", "").says("--variations merge changed nothing");
}

#[test]
fn records_are_edited_before_they_are_merged_and_after_they_are_split() {
    let merged = merge("f5d6c3d3\nc4e3f6b4\ne6f6f5\n", "--orient f5 --truncate 3");
    assert_eq!(split(&merged.out, "--to compact --orient c4").exits(0), "c4e3f6\nc4c3d3\n");
    let named = split(&games(&["1. e4 (1. d4 f5) c5 *"]), "--add-opening --to jsonl");
    named.prints("Sicilian Defense").prints("Dutch Defense");
}

#[test]
fn a_side_line_has_only_the_tags_that_are_true_of_it() {
    let tags = [("Termination", "time forfeit"), ("PlyCount", "3"), ("ECO", "C20"), ("White", "Quell")];
    let run = split(&pgn(&tags, "1. e4 {Best} e5 ({Or} 1... c5!) 2. h4 (2. h3) 1-0"), "--to pgn");
    assert_eq!(
        movetexts(&run),
        ["1. e4 {Best} 1... e5 2. h4 1-0", "1. e4 {Best} 1... e5 2. h3 *", "1. e4 {Best} {Or} 1... c5 $1 *"]
    );
    let counts = ["Termination", "PlyCount \"3", "PlyCount \"2", "ECO", "Quell"]
        .map(|tag| run.out.matches(tag).count());
    assert_eq!(counts, [1, 2, 1, 2, 3]);
}

#[test]
fn records_with_no_variations_are_not_changed_by_splitting() {
    let scratch = Scratch::new();
    let plain = scratch.pipe("e4 e5 1-0\n", "convert --to pgn");
    assert_eq!(split("e4 e5 1-0\n", "--to pgn").says("no record has a variation").out, plain.out);
}

#[test]
fn each_line_can_have_a_file() {
    let scratch = Scratch::new();
    scratch.write("study.pgn", games(&["1. e4 (1. d4) (1. c4) *", "1. g3 *"]));
    scratch.run("convert study.pgn --variations split --to lines --out-dir out --split").exits(0);
    let stems = ["study-000001-2", "study-000001-3", "study-000001", "study-000002"];
    assert_eq!(scratch.files("out"), stems.map(|stem| format!("{stem}.record")));
}

#[test]
fn flags_that_cannot_go_with_merging_are_refused() {
    for (flags, why) in [
        ("--to compact", "no room for variations"),
        ("--to ggf", "no room for variations"),
        ("--to pgn --out-dir out", "writes one file"),
        ("--to pgn --sort date", "sort them first"),
    ] {
        Scratch::new().run(&format!("convert {OPEN} --variations merge {flags}")).says(why).exits(2);
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_merge_past_the_size_of_a_record_stops_where_it_passes_it() {
    let input: String =
        (0..20).map(|number| pgn(&[], &format!("1. e4 {{{number} {}}} *", "x".repeat(1 << 20)))).collect();
    let run = merge(&input, "");
    assert_eq!(run.says("with record 16 in").says("past the limit of 16 MiB").exits(2), "");
}

#[test]
fn a_merge_that_nests_too_deeply_is_refused() {
    // Each record follows the one before until that one's last move, and so is a variation inside it.
    let mut input = String::new();
    for plies in 0..520 {
        let shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle().take(plies);
        let last = if plies % 2 == 0 { "a3" } else { "a6" };
        input += &pgn(&[], &format!("{} {last} *", Vec::from_iter(shuffle).join(" ")));
    }
    merge(&input, "").says("with record 514 in").says("512 variations inside one another").exits(2);
}

#[test]
fn a_record_whose_lines_would_be_too_much_is_not_split() {
    let movetext = format!("1. e4 {{{}}} e5 {} *", "x".repeat(1 << 20), "(1... c5) ".repeat(200));
    let run = split(&games(&[&movetext, "1. d4 *"]), "--to compact");
    assert_eq!(run.says("past the limit of 128 MiB").exits(1), "d2d4\n");
}

#[test]
fn a_longer_main_line_loses_the_tags_that_told_of_the_shorter_one() {
    let first = pgn(&[("Termination", "time forfeit"), ("ECO", "C20")], "1. e4 e5 1-0");
    let run = merge(&(first + &pgn(&[], "1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0")), "");
    run.says("differ in: the tags Termination and ECO");
    assert!(!run.exits(0).contains("C20"));
}

#[test]
fn moves_with_several_clocks_or_verdicts_are_counted() {
    let input = games(&["1. e4! {[%clk 0:01:00]} e5! 2. c3? *", "1. e4! {[%clk 0:03:00]} e5! 2. c3! *"]);
    merge(&input, "").says("evaluations or verdicts for 2 moves");
    assert!(!merge(&input, "--strip clocks,glyphs").err.contains("verdicts"));
}

#[test]
fn a_name_stays_text_in_the_comment_that_cites_it() {
    let input = pgn(&[("Black", "{B} [%eval 9]")], "1. e4 *") + &pgn(&[("Black", "Quell")], "1. d4 *");
    let expected = "1. e4 {? - (B) [ %eval 9], Club night} (1. d4 {? - Quell, Club night}) *";
    assert_eq!(movetexts(&merge(&input, "")), [expected]);
    assert_eq!(movetexts(&merge(&input, "--strip comments")), ["1. e4 (1. d4) *"]);
}

#[test]
fn chess960_is_not_merged_into_chess() {
    let input = pgn(&[], "1. e4 *") + &pgn(&[("Variant", "Chess960")], "1. d4 *");
    merge(&input, "").says("no two records share a start").prints("Chess960");
}
