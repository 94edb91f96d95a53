//! Checks that the README and the docs are true and complete.
//!
//! Every `console` block is run, and compared with what it prints. A line `...` stands for the rest of the output.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::help::{commands_in, flags_in};
use crate::scratch::{ROOT, Scratch};

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![Path::new(ROOT).join("README.md")];
    for entry in fs::read_dir(Path::new(ROOT).join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

/// Returns the text of each block of code in this language, from the end of its opening line.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let opening = format!("```{language}");
    page.split(&opening).skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect()
}

/// Says whether a command printed what a page shows.
fn is_as_shown(printed: &str, shown: &str) -> bool {
    match shown.strip_suffix("...") {
        Some(opening) => printed.starts_with(opening) && !printed.starts_with("error: "),
        None => printed.trim_end() == shown.trim_end(),
    }
}

#[test]
fn every_command_prints_what_its_page_shows() {
    let mut commands = 0;
    for page in pages() {
        let scratch = Scratch::new();
        let text = fs::read_to_string(&page).unwrap();
        for block in blocks(&text, "console") {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let printed = scratch.shell(&format!("exec 2>&1; {command}")).out;
                assert!(
                    is_as_shown(&printed, shown),
                    "in {}, `{command}` prints:\n{printed}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 20, "{commands}");
}

/// Returns the anchor of each heading of a page, as GitHub spells it.
fn anchors_in(page: &str) -> Vec<String> {
    let mut anchors = Vec::new();
    let mut is_in_code = false;
    for line in page.lines() {
        if line.starts_with("```") {
            is_in_code = !is_in_code;
        } else if line.starts_with('#') && !is_in_code {
            let heading = line.trim_start_matches('#').trim();
            let mut anchor = heading.to_lowercase().replace(' ', "-");
            anchor.retain(|symbol| symbol.is_alphanumeric() || symbol == '-' || symbol == '_');
            anchors.push(anchor);
        }
    }
    anchors
}

#[test]
fn only_a_heading_outside_code_has_an_anchor() {
    let page = "# By player, date and `tag_name`\n```sh\n# a comment\n```\n### Tie-breaks\n";
    assert_eq!(anchors_in(page), ["by-player-date-and-tag_name", "tie-breaks"]);
}

/// Says whether the file that a link on this page names exists, and has the heading if the link names one.
fn leads_somewhere(link: &str, page: &Path) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_path_buf() } else { page.parent().unwrap().join(file) };
    if anchor.is_empty() {
        return target.exists();
    }
    let text = fs::read_to_string(target).unwrap_or_default();
    anchors_in(&text).iter().any(|found| found == anchor)
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for rest in text.split("](").skip(1) {
            let link = rest.split(')').next().unwrap();
            let is_on_the_web = link.contains("://");
            if !is_on_the_web && !leads_somewhere(link, &page) {
                broken.push(format!("{link} in {}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "these links lead nowhere: {broken:#?}");
}

#[test]
fn every_flag_is_on_some_page() {
    let scratch = Scratch::new();
    let manual: String = pages().iter().map(|page| fs::read_to_string(page).unwrap()).collect();
    let documented: HashSet<&str> = flags_in(&manual).into_iter().collect();

    let overview = scratch.run("-h");
    let commands = commands_in(overview.exits(0));
    assert!(commands.contains(&"validate") && commands.contains(&"play"), "{commands:?}");

    let mut missing = Vec::new();
    for command in commands.into_iter().chain(["selection"]) {
        let help = scratch.run(&format!("help {command}"));
        let flags = flags_in(help.exits(0));
        let surely_listed = if command == "selection" { "--material" } else { "--quiet" };
        assert!(flags.contains(&surely_listed), "the help of {command} lists no flags");
        for flag in flags {
            if flag != "--help" && !documented.contains(flag) {
                missing.push(format!("{command} {flag}"));
            }
        }
    }
    assert!(missing.is_empty(), "no page names these flags: {missing:?}");
}

#[test]
fn a_flag_is_found_only_as_a_whole_word() {
    assert_eq!(flags_in("|---| `--top N`, --out-dir=a -- -o"), ["--top", "--out-dir"]);
}

#[test]
#[ignore = "needs GNU parallel, and Python with DuckDB"]
fn the_recipe_for_several_machines_gives_every_row_once() {
    let scratch = Scratch::new();
    let script = blocks(include_str!("../../docs/training.md"), "sh\n")[0];
    scratch.generate("--game othello -n 200 --seed 1 -o games.txt.zst");
    let rows = scratch.run("positions games.txt.zst").out.lines().skip(1).count();
    assert_eq!(scratch.shell(&format!("set -e\n{script}\n")).exits(0), format!("({rows}, 200)\n"));
}

#[test]
fn the_picture_in_the_readme_is_what_render_draws() {
    let drawn = Scratch::new().run("render fixtures/good/othello/pgn/club.pgn --numbered -o -");
    assert_eq!(drawn.exits(0), include_str!("../../docs/diagram.svg"));
}
