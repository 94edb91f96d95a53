//! Values from engines, which are shell scripts here.

use tempfile::TempDir;

use super::*;
use crate::search::EngineOption;

/// Black has three moves here: Kg8, h6 and h5.
const ENDING: &str = "7k/7p/5K2/8/8/8/8/R7 b - - 0 1";

/// An engine that knows `ENDING`. The file `habit` may redefine its functions.
/// It adds each command that it is given to the file `commands`.
const ENGINE: &str = r#"cd "$(dirname "$0")"
introduce() { echo "option name MultiPV type spin default 1 min 1 max 500"; }
stop() { :; }
line() { echo "info depth $1 multipv $2 score $3 pv $4"; }
wide() { line 10 1 "cp -500" "h7h6 a1a8 h8h7"; line 10 2 "cp -600" h7h5; line 10 3 "mate -1" "h8g8 a1a8"; }
deep() { line 26 1 "cp -700" "h7h5 f6g5"; }
search() { if [ "$1" = 10 ]; then wide; else deep; fi; echo "bestmove h7h6"; }
. ./habit
while read -r command; do
    echo "$command" >> commands
    case $command in
        uci) echo "id name Mock"; introduce; echo uciok;;
        isready) echo readyok;;
        go*) search "${command##* }";;
        stop) stop;;
    esac
done"#;

struct Mock {
    folder: TempDir,
}

impl Mock {
    fn new(habit: &str) -> Mock {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("engine"), ENGINE).unwrap();
        std::fs::write(folder.path().join("habit"), habit).unwrap();
        Mock { folder }
    }

    fn settings(&self) -> Settings {
        let engine = format!("sh '{}'", self.folder.path().join("engine").display());
        Settings { engine: Some(engine), ..Settings::default() }
    }

    /// Returns the settings for one deep line.
    fn one_line(&self) -> Settings {
        Settings { options: vec![EngineOption::parse("multipv=1").unwrap()], ..self.settings() }
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn count(&self, command: &str) -> usize {
        self.read("commands").lines().filter(|line| *line == command).count()
    }
}

fn ending() -> Tree {
    tree(GameKind::Chess, Some(ENDING), "")
}

#[test]
fn every_move_has_a_value_for_white_and_a_mate_is_exact() {
    let mock = Mock::new("deep() { :; }");
    let search = finished(&ending(), mock.settings());
    assert_eq!(listed(&ending(), &search), ["h6 +5.00", "h5 +6.00", "Kg8 #1"]);
    let found = values(&search);
    assert_eq!(found.meaning, "for White");
    assert_eq!(found.engine.as_deref(), Some("Mock"));
    assert_eq!(found.progress, "depth 10");
    assert_eq!(found.moves[0].line.as_deref(), Some("1...h6 2. Ra8+ Kh7"));
    assert_eq!(Vec::from_iter(found.moves.iter().map(|each| each.is_exact)), [false, false, true]);
    assert_eq!(Vec::from_iter(found.moves.iter().map(|each| each.is_best)), [true, false, false]);
}

#[test]
fn a_shallow_value_never_looks_better_than_a_deep_line() {
    let mock = Mock::new("");
    let search = finished(&ending(), mock.one_line());
    assert_eq!(listed(&ending(), &search), ["h5 +7.00", "h6 +7.00 at best", "Kg8 #1"]);
    let found = values(&search);
    assert_eq!(found.progress, "depth 26");
    assert_eq!(found.lesser_depth, Some(10));
    assert!(!found.moves[1].is_best && found.moves[1].line.is_none());
    assert_eq!(mock.count("setoption name MultiPV value 3"), 1);
}

#[test]
fn an_engine_without_multi_pv_gives_its_best_line_and_the_reason() {
    let mock = Mock::new("introduce() { :; }; wide() { deep; }");
    let search = finished(&ending(), mock.settings());
    assert_eq!(listed(&ending(), &search), ["h5 +7.00"]);
    assert!(values(&search).warning.as_ref().unwrap().contains("lacks the option MultiPV"));
}

#[test]
fn each_failure_has_its_reason() {
    for (habit, reason) in [
        ("search() { echo broken >&2; exit 3; }", "stopped before it answered"),
        ("search() { echo bestmove h7h6; }", "gave no score for this position"),
        ("wide() { line 1 1 'cp 0' e2e4; }", "named the illegal move \"e2e4\""),
    ] {
        let mock = Mock::new(habit);
        let search = finished(&ending(), mock.settings());
        assert!(failure(&search).contains(reason), "{}", failure(&search));
    }
    let atomic = tree(GameKind::Atomic, None, "");
    assert!(failure(&finished(&atomic, Mock::new("").settings())).contains("such as Fairy-Stockfish"));
    let missing = Settings { engine: Some("./no-such-engine".to_owned()), ..Settings::default() };
    assert!(failure(&finished(&ending(), missing)).contains("cannot be started"));
}

#[test]
fn an_engine_that_dies_is_started_once_more_and_its_values_stay() {
    let once = Mock::new("[ -e died ] || deep() { touch died; exit 3; }");
    let search = finished(&ending(), once.one_line());
    assert_eq!(values(&search).progress, "depth 26");
    assert_eq!(values(&search).warning, None);

    let always = Mock::new("deep() { exit 3; }");
    let search = finished(&ending(), always.one_line());
    assert_eq!(values(&search).progress, "depth 10");
    assert!(values(&search).warning.as_ref().unwrap().contains("stopped before it answered"));
    assert_eq!(always.count("uci"), 2);
}

#[test]
fn a_search_that_is_left_gives_no_line_to_the_next_even_if_the_engine_ignores_stop() {
    let tree = tree(GameKind::Chess, Some(ENDING), "h6");
    let search_forever_once = r#"search() {
        if [ -e begun ]; then line 26 1 "cp 900" a1a8; echo bestmove a1a8; else touch begun; wide; fi; }"#;
    for stop in ["line 30 1 'cp 0' h7h5; echo bestmove h7h5", ":"] {
        let mock = Mock::new(&format!("{search_forever_once}\nstop() {{ {stop}; }}"));
        let mut search = search_with(mock.settings());
        search.look_at(&tree, NodeId::START);
        wait_until(&mut search, has_values);
        finish(&mut search, &tree, tree.end());
        assert_eq!(listed(&tree, &search), ["Ra8+ +9.00"]);
        assert!(mock.count(&format!("position fen {ENDING} moves h7h6")) > 0);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn dropping_the_search_kills_the_engine() {
    let mock = Mock::new("search() { echo $$ > pid; wide; sleep 1000; }");
    let mut search = search_with(mock.settings());
    search.look_at(&ending(), NodeId::START);
    wait_until(&mut search, has_values);
    let process = std::path::Path::new("/proc").join(mock.read("pid").trim());
    assert!(process.exists());
    drop(search);
    for _ in 0..6000 {
        if !process.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the engine lives on");
}
