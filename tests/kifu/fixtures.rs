//! The reading of every fixture: its problems, and all that is taken from it.

use std::fs;
use std::path::MAIN_SEPARATOR;

use crate::scratch::Scratch;

/// Lists the folders in a folder, in the order of their names.
fn folders(scratch: &Scratch, parent: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(scratch.path(parent)).unwrap() {
        names.push(entry.unwrap().file_name().into_string().unwrap());
    }
    names.sort();
    names
}

/// Returns, for each format in a game's folder, the problems and then the valid records as `jsonl`.
fn readings(scratch: &Scratch, game_folder: &str, exit_code: i32) -> String {
    let mut text = String::new();
    for format in folders(scratch, game_folder) {
        let problems = scratch.run(&format!("validate {game_folder}/{format} --format short"));
        let records = scratch.run(&format!("convert {game_folder}/{format} --to jsonl"));
        let report = format!("{}{}", problems.err, problems.exits(exit_code)).replace(MAIN_SEPARATOR, "/");
        text += &format!("## {format}\n{report}{}\n", records.exits(exit_code));
    }
    text
}

#[test]
fn each_fixture_reads_as_recorded() {
    let scratch = Scratch::new();
    for (kind, exit_code) in [("good", 0), ("quirks", 0), ("bad", 1)] {
        for game in folders(&scratch, &format!("fixtures/{kind}")) {
            let game_folder = format!("fixtures/{kind}/{game}");
            insta::assert_snapshot!(format!("{kind}-{game}"), readings(&scratch, &game_folder, exit_code));
        }
    }
}

#[test]
fn every_format_has_good_and_bad_fixtures_and_a_section_in_the_docs() {
    let scratch = Scratch::new();
    let page = include_str!("../../docs/formats.md");
    for format in kifu::Format::all() {
        for folder in ["fixtures/good", "fixtures/bad"] {
            let mut records = kifu::open(scratch.path(folder)).flatten();
            assert!(records.any(|record| record.format() == format), "{format:?} in {folder}");
        }
        let name = format!("`{}`", format.name());
        let mut headings = page.lines().filter(|line| line.starts_with("## "));
        assert!(headings.any(|heading| heading.contains(&name)), "{format:?}");
    }
}

#[test]
fn the_good_fixtures_pass_a_strict_check() {
    let run = Scratch::new().run("validate --strict fixtures/good --format json");
    run.exits(0);
    assert_eq!(run.err, "");
    assert_eq!(run.field("type"), ["summary"]);
}
