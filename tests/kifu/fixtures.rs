//! What is made of every fixture: its problems, and all that is read from it.

use std::fs;

use crate::scratch::Scratch;

fn folders(scratch: &Scratch, parent: &str) -> Vec<String> {
    let found = fs::read_dir(scratch.path(parent)).unwrap();
    let mut names: Vec<String> =
        found.map(|found| found.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// For each format's folder of one game: the problems, then the valid records as `jsonl`.
fn readings(scratch: &Scratch, kind: &str, game: &str, code: i32) -> String {
    let slashed = |text: &str| text.replace(std::path::MAIN_SEPARATOR, "/");
    let reading = |format: &String| {
        let folder = format!("fixtures/{kind}/{game}/{format}");
        let problems = scratch.run(&format!("validate {folder} --format short"));
        let records = scratch.run(&format!("convert {folder} --to jsonl"));
        format!(
            "## {format}\n{}{}{}\n",
            slashed(&problems.err),
            slashed(problems.exits(code)),
            records.exits(code)
        )
    };
    folders(scratch, &format!("fixtures/{kind}/{game}")).iter().map(reading).collect()
}

#[test]
fn each_fixture_reads_as_recorded() {
    let scratch = Scratch::new();
    for (kind, code) in [("good", 0), ("quirks", 0), ("bad", 1)] {
        for game in folders(&scratch, &format!("fixtures/{kind}")) {
            insta::assert_snapshot!(format!("{kind}-{game}"), readings(&scratch, kind, &game, code));
        }
    }
}

#[test]
fn every_format_has_good_and_bad_fixtures_and_a_section_in_the_docs() {
    let (scratch, page) = (Scratch::new(), include_str!("../../docs/formats.md"));
    for format in kifu::Format::all() {
        let found = |kind: &str| {
            kifu::open(scratch.path("fixtures").join(kind)).flatten().any(|record| record.format() == format)
        };
        assert!(found("good") && found("bad"), "{format:?}");
        let is_its_heading =
            |line: &str| line.starts_with("## ") && line.contains(&format!("`{}`", format.name()));
        assert!(page.lines().any(is_its_heading), "{format:?}");
    }
}

#[test]
fn the_good_fixtures_pass_a_strict_check() {
    let run = Scratch::new().run("validate --strict fixtures/good --format json");
    assert_eq!((run.code, &*run.err), (0, ""));
    assert_eq!(run.field("type"), ["summary"]);
}
