//! The flags of `convert` that edit, sort and split records.

use crate::scratch::Scratch;

const NOTED: &str = "[White \"Quell,M\"]\n[Extra \"x\"]\n\n1. e4! {[%clk 0:03:00] [%eval 0.2] Sharp} e5 (1... c5) 2. Nf3 1-0\n";

#[test]
fn each_edit_changes_what_it_names() {
    let scratch = Scratch::new();
    scratch.write("names.csv", "\u{feff}from;to\r\nQuell,M;Quell, Marit\r\n");
    for (source, flags, wanted) in [
        (NOTED, "--strip all --lossless", "1. e4 e5 2. Nf3 1-0"),
        (NOTED, "--strip clocks,variations,glyphs", "1. e4 {[%eval 0.2] Sharp} 1... e5 2. Nf3"),
        (NOTED, "--truncate 1 --strip comments", "1. e4 $1 1-0"),
        (NOTED, "--rename names.csv", "[White \"Quell, Marit\"]"),
        (NOTED, "--keep-tags white --set-tag A=b --add-opening", "\"1-0\"]\n[A \"b\"]\n[ECO \"C40\"]"),
        ("[Date \"25 Dec 2021\"]\n\n1. f3 e5 2. g4 Qh4# 1-0", "--fix results", "Qh4# 0-1"),
        ("[Date \"25 Dec 2021\"]\n\n1. f3 *", "--fix dates", "2021.12.25"),
        ("[Game \"Othello\"]\n\n1. c4 e3 (1... c3) *", "--orient f5", "1. f5 d6 (1... f6)"),
    ] {
        let run = scratch.pipe(source, &format!("convert --to pgn {flags}"));
        assert!(run.exits(0).contains(wanted), "{flags}: {}", run.out);
    }
}

#[test]
fn a_date_that_cannot_be_mended_is_left_and_counted() {
    let dates = ["04-09-2031", "25 Dec 2021", "last spring", "????.??.??"];
    let games = dates.map(|date| format!("[Date \"{date}\"]\n\n1. e4 *\n\n")).concat();
    let run = Scratch::new().pipe(games, "convert --to pgn --fix dates");
    assert!(run.exits(0).contains("[Date \"04-09-2031\"]"), "{}", run.out);
    assert!(run.err.contains("corrected the dates of 1 record\n"), "{}", run.err);
    assert!(run.err.contains("left 2 dates that cannot be mended, such as \"04-09-2031\""), "{}", run.err);
}

/// Returns five games whose rounds are out of order, and whose events would make bad names for files.
/// The site of each is its place among them.
fn games_to_arrange() -> String {
    let rounds_and_events = [("10", "../x"), ("?", "a/b"), ("9.2", "A_b"), ("10", "a/b"), ("9.10", "?")];
    let mut games = String::new();
    for (site, (round, event)) in (1..).zip(rounds_and_events) {
        games += &format!("[Round \"{round}\"][Event \"{event}\"][Site \"{site}\"]\n\n1. e4 *\n\n");
    }
    games
}

#[test]
fn sorting_is_stable() {
    let scratch = Scratch::new();
    scratch.pipe(games_to_arrange(), "convert --sort round -o sorted.pgn").exits(0);
    let sites = scratch.run("list sorted.pgn --tags Site --format json").field("Site");
    assert_eq!(sites, ["3", "5", "1", "4", "2"]);
}

#[test]
fn a_label_is_never_a_path() {
    let scratch = Scratch::new();
    scratch.pipe(games_to_arrange(), "convert --to pgn --out-dir out --split-by event").exits(0);
    assert_eq!(scratch.files("out"), ["A_b.pgn", "___x.pgn", "a_b~3.pgn", "unknown.pgn"]);
}

#[test]
fn the_last_part_of_a_split_takes_the_records_that_are_left() {
    let scratch = Scratch::new();
    scratch.pipe(games_to_arrange(), "convert --to pgn --out-dir parts --split-every 2").exits(0);
    assert_eq!(scratch.run("stats parts --by file --format json").field("records"), [2, 2, 1]);
}
