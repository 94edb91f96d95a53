//! The modules import one way, in the order of the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::scratch::ROOT;

#[test]
fn each_module_uses_only_those_above_it() {
    let page = include_str!("../../docs/architecture.md");
    let table = page.split("\n## ").next().unwrap();
    let order: Vec<&str> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let rank = |module: &str| order.iter().position(|&known| known == module);

    let root = Path::new(ROOT).join("src");
    let files = WalkDir::new(&root).into_iter().map(|found| found.unwrap().into_path());
    for file in files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")) {
        let module = Path::new(file.strip_prefix(&root).unwrap().iter().next().unwrap()).file_stem().unwrap();
        let Some(own) = rank(module.to_str().unwrap()) else {
            assert!(
                ["lib", "main", "invariants", "seeded"].iter().any(|&known| module == known),
                "{module:?}"
            );
            continue;
        };
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            for used in modules_in(path) {
                assert!(rank(used) <= Some(own), "{} uses {used}", file.display());
            }
        }
    }
}

/// The modules that a path after `crate::` names: one, or each of a list in braces.
fn modules_in(path: &str) -> Vec<&str> {
    let (mut depth, mut starts) = (0, vec![0]);
    for (at, found) in path.char_indices() {
        depth += i32::from(found == '{') - i32::from(found == '}');
        match (depth, found) {
            (0, _) => break,
            (1, '{' | ',') => starts.push(at + 1),
            _ => {}
        }
    }
    let name = |at: usize| path[at..].trim_start().split(|found: char| !found.is_alphanumeric()).next();
    starts.into_iter().filter_map(name).filter(|name| !name.is_empty()).collect()
}

#[test]
fn a_list_of_imports_is_taken_apart() {
    assert_eq!(modules_in("{cli::{a, b}, text::c};\nuse d;"), ["cli", "text"]);
    assert_eq!(modules_in("read::{a, b};"), ["read"]);
}
