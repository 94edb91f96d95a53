//! The modules import one way, in the order of the table in `docs/architecture.md`.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use crate::scratch::ROOT;

/// The modules that the table leaves out, and that may use any other.
const UNRANKED: [&str; 5] = ["lib", "main", "internal", "invariants", "seeded"];

/// Returns the modules that the first section of the page lists in its table, from the top.
fn modules_in_order() -> Vec<&'static str> {
    let page = include_str!("../../docs/architecture.md");
    let first_section = page.split("\n## ").next().unwrap();
    first_section.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

/// Returns the top module that a file belongs to, given its path under `src`.
fn module_of(path: &Path) -> &str {
    let first_part = Path::new(path.iter().next().unwrap());
    first_part.file_stem().unwrap().to_str().unwrap()
}

/// Returns the modules that a path after `crate::` names: one, or each of a list in braces.
fn modules_in(path: &str) -> Vec<&str> {
    let mut name_starts = vec![0];
    let mut depth = 0;
    for (at, symbol) in path.char_indices() {
        match symbol {
            '{' => depth += 1,
            '}' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            break;
        }
        if depth == 1 && matches!(symbol, '{' | ',') {
            name_starts.push(at + 1);
        }
    }
    let name_at = |at: usize| path[at..].trim_start().split(|symbol: char| !symbol.is_alphanumeric()).next();
    name_starts.into_iter().filter_map(name_at).filter(|name| !name.is_empty()).collect()
}

#[test]
fn each_module_uses_only_those_above_it() {
    let order = modules_in_order();
    let rank = |module: &str| order.iter().position(|&known| known == module);
    let src = Path::new(ROOT).join("src");
    for entry in WalkDir::new(&src) {
        let file = entry.unwrap().into_path();
        if file.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let module = module_of(file.strip_prefix(&src).unwrap());
        let Some(own_rank) = rank(module) else {
            assert!(UNRANKED.contains(&module), "{module} is not in the table");
            continue;
        };
        for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
            for used in modules_in(path) {
                assert!(rank(used).is_none_or(|rank| rank <= own_rank), "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn a_list_of_imports_is_taken_apart() {
    assert_eq!(modules_in("{cli::{a, b}, text::c};\nuse d;"), ["cli", "text"]);
    assert_eq!(modules_in("read::{a, b};"), ["read"]);
}
