//! The edits of `convert`, sorting, splitting, and the choice among duplicates.

use crate::scratch::Scratch;

const NOTED: &str = "[White \"Quell,M\"]\n[Extra \"x\"]\n\n1. e4! {[%clk 0:03:00] [%eval 0.2] Sharp} e5 (1... c5) 2. Nf3 1-0\n";
const LONG: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7";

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
fn sorting_is_stable_and_a_label_is_never_a_path() {
    let scratch = Scratch::new();
    let games = [("10", "../x"), ("?", "a/b"), ("9.2", "A_b"), ("10", "a/b"), ("9.10", "?")];
    let text = String::from_iter(games.iter().zip(1..).map(|((round, event), site)| {
        format!("[Round \"{round}\"][Event \"{event}\"][Site \"{site}\"]\n\n1. e4 *\n\n")
    }));
    scratch.pipe(&text, "convert --sort round -o sorted.pgn").exits(0);
    assert_eq!(
        scratch.run("list sorted.pgn --tags Site --format json").field("Site"),
        ["3", "5", "1", "4", "2"]
    );
    scratch.pipe(&text, "convert --to pgn --out-dir out --split-by event").exits(0);
    assert_eq!(scratch.files("out"), ["A_b.pgn", "___x.pgn", "a_b~3.pgn", "unknown.pgn"]);
    scratch.pipe(&text, "convert --to pgn --out-dir parts --split-every 2").exits(0);
    assert_eq!(scratch.run("stats parts --by file --format json").field("records"), [2, 2, 1]);
}

#[test]
fn duplicates_are_chosen_and_listed() {
    let scratch = Scratch::new();
    let game = |white: &str, date: &str, more: &str| {
        format!("[White \"{white}\"]\n[Date \"{date}\"]\n\n{LONG} {more} *\n\n")
    };
    let text = [
        game("Quell,M", "2020.??.??", ""),
        game("Marit Quell", "2020.05.01", "11. c4"),
        game("Quell,M", "2011.??.??", "{Noted}"),
    ]
    .concat();
    let kept = |flags: &str| {
        scratch
            .pipe(scratch.pipe(&text, &format!("dedupe {flags}")).exits(0), "list --format json")
            .field("date")
    };
    scratch.pipe(&text, "dedupe").says("1 duplicate had another date");
    assert_eq!(kept("--also Date").len(), 3);
    assert_eq!(kept("--keep best"), ["2020.05.01", "2011.??.??"]);
    assert_eq!(kept("--near --duplicates pairs.csv"), ["2020.05.01", "2011.??.??"]);
    assert!(
        scratch
            .text("pairs.csv")
            .ends_with("\n<stdin>,1,<stdin>,2,\"Quell,M\",,2020.??.??,Marit Quell,,2020.05.01\n")
    );
}
