//! Runs every `console` block of the README and the docs, and compares what it prints.
//!
//! A line `...` stands for the rest of a command's output.

use std::fs;
use std::path::{Path, PathBuf};

use crate::scratch::{ROOT, Scratch};

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|found| found.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|end| end == "md"))
        .chain([Path::new(ROOT).join("README.md")])
        .collect()
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let mut commands = 0;
    for page in pages() {
        let (text, scratch) = (fs::read_to_string(&page).unwrap(), Scratch::new());
        let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = scratch.shell(&format!("exec 2>&1; {command}")).out;
            let is_right = match shown.strip_suffix("...") {
                Some(opening) => printed.starts_with(opening) && !printed.starts_with("error: "),
                None => printed.trim_end() == shown.trim_end(),
            };
            assert!(is_right, "in {}, `{command}` prints:\n{printed}", page.display());
            commands += 1;
        }
    }
    assert!(commands > 20, "{commands}");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://")) {
            assert!(page.parent().unwrap().join(target).exists(), "{target} in {}", page.display());
        }
    }
}

#[test]
fn every_flag_is_on_some_page() {
    let scratch = Scratch::new();
    let manual: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let commands = "validate convert stats list explore analyze replay filter dedupe positions generate repair render play";
    for command in commands.split(' ') {
        let help = scratch.run(&format!("{command} -h")).out;
        let words = help.split(|found: char| !found.is_ascii_alphabetic() && found != '-');
        for flag in words.filter(|word| word.starts_with("--") && *word != "--help") {
            assert!(manual.contains(flag), "{command} {flag}");
        }
    }
}

/// The commands of the blocks that need other programs, each of which must succeed.
#[test]
#[ignore = "needs GNU parallel, and Python with DuckDB"]
fn the_recipe_for_several_machines_gives_every_row_once() {
    let (scratch, page) = (Scratch::new(), include_str!("../../docs/training.md"));
    let script = page.split("```sh\n").nth(1).unwrap().split("```").next().unwrap();
    scratch.run("generate --game othello -n 200 --seed 1 -o games.txt.zst").exits(0);
    let rows = scratch.run("positions games.txt.zst").out.lines().count() - 1;
    assert_eq!(scratch.shell(&format!("set -e\n{script}")).exits(0), format!("({rows}, 200)\n"));
}

#[test]
fn the_picture_in_the_readme_is_what_render_draws() {
    let drawn = Scratch::new().run("render fixtures/good/othello/pgn/club.pgn --numbered -o -");
    assert_eq!(drawn.exits(0), include_str!("../../docs/diagram.svg"));
}
