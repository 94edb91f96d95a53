//! Selecting records by their numbers in their files.

use crate::samples::{CLUB, WTHOR_FOLDER};
use crate::scratch::Scratch;

/// The second of these games is invalid.
const THREE: &str = "e4 e5 Nf3\ne4 e5 Ke3\nd4 d5 c4\n";

#[test]
fn a_number_names_the_record_that_list_prints_with_it() {
    let scratch = Scratch::new();
    let run = scratch.pipe(THREE, "list --number 3,1,3 --format json");
    assert_eq!(run.field("record"), [1, 3]);
    assert_eq!(run.code, 0);
    assert_eq!(run.err, "");
    assert_eq!(scratch.pipe(THREE, "filter --number 3").exits(0), "d4 d5 c4\n");
    assert_eq!(scratch.run(&format!("list {WTHOR_FOLDER} --number 4 --format json")).field("record"), [4]);
    scratch.pipe(THREE, "list --number 0").says("numbered from 1").exits(2);
}

#[test]
fn each_file_has_its_own_numbers() {
    let scratch = Scratch::new();
    scratch.write("games/a.txt", "e4 e5\ne3 d5\n");
    scratch.write("games/b.txt", "d4 d5\n");
    scratch.write("games/c.txt", "c4 e5\nc3 d5\n");
    assert_eq!(scratch.run("list games --number 2 --format json").field("record"), [2, 2]);
    let replay = "replay games --number 2 --ply end --format position";
    scratch.run(replay).says("a.txt is the first of 2 records").prints("/4P3/").exits(0);
    scratch.run(&format!("{replay} --record 2")).prints("/2P5/").exits(0);
    scratch.run(&format!("{replay} --record 3")).says("no record 3 among those that are selected").exits(2);
}

#[test]
fn numbers_combine_with_other_flags_and_can_be_inverted() {
    let scratch = Scratch::new();
    let selected = |flags: &str| scratch.pipe(CLUB, &format!("list --format json {flags}")).field("record");
    assert_eq!(selected("--number 1,2 --white Quell"), [1]);
    assert_eq!(selected("--number 2 --invert"), [1, 3]);
    assert_eq!(selected("--number 1,2 --white Quell --invert"), [2, 3]);
    assert_eq!(selected("--number 1,2 --winner white --invert"), [2, 3]);
    assert_eq!(selected("--number 2,3 --skip 1"), [3]);
    assert_eq!(scratch.pipe(THREE, "filter --number 2 --invert").exits(0), "e4 e5 Nf3\nd4 d5 c4\n");
    scratch.pipe(CLUB, "list --number 1,2,3 --invert").says("matches nothing").exits(0);
}

#[test]
fn a_number_that_no_file_has_gets_a_note() {
    let scratch = Scratch::new();
    let note = "no file has a record 4 or 9; the longest has 3 records";
    scratch.pipe(CLUB, "list --number 9,4").says(note).exits(0);
    scratch.pipe(CLUB, "stats --number 9,1,4").says(note).exits(0);
    scratch.pipe(CLUB, "list --number 9,4 --invert").says(note).exits(0);
    scratch.pipe(CLUB, "replay --number 9,4").says(note).exits(2);
    scratch.pipe(CLUB, "replay --number 9,1,4").says(note).exits(0);
    assert_eq!(scratch.pipe(CLUB, "list --number 1,9 --limit 1").err, "");
    scratch.run("list --number 1").says("no game records").exits(2);
}

#[test]
fn an_invalid_record_tells_its_fault() {
    let scratch = Scratch::new();
    for command in ["list", "analyze", "replay", "render -o game.svg"] {
        let run = scratch.pipe(THREE, &format!("{command} --number 2"));
        run.says("illegal-move").exits(1);
        assert!(!run.err.contains("matches nothing"), "{}", run.err);
    }
    let by_place = scratch.pipe(THREE, "replay --record 2");
    assert_eq!(scratch.pipe(THREE, "replay --number 2"), by_place);
}

#[test]
fn a_large_file_gives_the_same_records_with_any_number_of_jobs() {
    let scratch = Scratch::new();
    let games = scratch.generate("--game othello --count 5000 --seed 1");
    scratch.write("games.txt", &games);
    scratch.run("filter games.txt -o games.txt.gz").exits(0);
    let lines = Vec::from_iter(games.lines());
    // These numbers lie on both sides of the end of the first chunk, and well short of the end of the file.
    let numbers = Vec::from_iter((780..850).chain([1, 3000]));
    let flag = Vec::from_iter(numbers.iter().map(usize::to_string)).join(",");
    let expected =
        Vec::from_iter((1..=5000).filter(|number| numbers.contains(number)).map(|number| lines[number - 1]));
    for input in ["games.txt --jobs 1", "games.txt --jobs 4", "games.txt.gz --jobs 4"] {
        let run = scratch.run(&format!("filter {input} --number {flag}"));
        assert_eq!(Vec::from_iter(run.exits(0).lines()), expected);
        assert_eq!(run.err, "");
    }
    scratch.run("list games.txt --number 5000,5001").says("the longest has 5000 records").prints(" 5000 ");
    let by_place = scratch.run("replay games.txt --record 3000");
    assert_eq!(scratch.run("replay games.txt --number 3000"), by_place);
}
