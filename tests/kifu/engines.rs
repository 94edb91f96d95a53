//! Engines that bend the protocol, or fail.

use serde_json::{Value, json};

use crate::scratch::{Run, Scratch};

/// A game in which Black's second move is forced.
const FORCED: &str = "e4 f5 Qh5+ g6";

/// An engine that knows the positions of `FORCED`. The file `habit` may redefine its functions.
/// It adds each command that it is given to the file `commands`.
const ENGINE: &str = r#"introduce() { :; }
stop() { :; }
answer() { echo "info depth 1 nodes 1 score cp $score pv $move"; echo "bestmove $move"; }
search() { answer; }
. ./habit
while read -r line; do
    echo "$line" >> commands
    case $line in
        uci) introduce; echo uciok;;
        isready) echo readyok;;
        position*g7g6) move=h5e2 score=50;;
        position*d1h5) move=g7g6 score=-40;;
        position*f7f5) move=d1h5 score=30;;
        position*e2e4) move=f7f5 score=-20;;
        position*) move=e2e4 score=10;;
        go*) search;;
        stop) stop;;
    esac
done"#;

/// Returns a folder with the engine in it, which has this habit.
pub fn with_engine(habit: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("engine", ENGINE);
    scratch.write("habit", habit);
    scratch
}

fn analyze(scratch: &Scratch, game: &str) -> Run {
    scratch.pipe(game, "analyze --engine 'sh engine' --format json -j 1")
}

#[test]
fn an_engine_that_ignores_its_limit_is_told_to_stop() {
    let habit = r#"search() { echo "info nodes 1 score cp $score pv $move"; echo "info nodes 900000 score cp 999"; }
        stop() { echo "bestmove $move"; }"#;
    assert_eq!(analyze(&with_engine(habit), FORCED).field("after"), [20, 30, 40, 50]);
}

#[test]
fn a_forced_move_with_no_score_is_worth_what_follows_it() {
    let habit = r#"search() { if [ $move = g7g6 ]; then echo "bestmove $move"; else answer; fi; }"#;
    let run = analyze(&with_engine(habit), FORCED);
    assert_eq!(run.field("after"), [20, 30, 50, 50]);
    assert_eq!(run.err, "");
}

#[test]
fn a_mate_that_is_named_with_no_score_is_a_mate_in_one() {
    let scratch = with_engine(r#"search() { echo "bestmove a1a8"; }"#);
    let run = analyze(&scratch, "[FEN \"7k/8/6K1/8/8/8/8/R7 w - - 0 1\"]\n\n1. Ra8# 1-0");
    assert_eq!(run.field("before"), [9999]);
}

#[test]
fn positions_with_no_score_at_all_are_counted() {
    let habit = r#"search() { if [ $move = h5e2 ]; then answer; else echo "bestmove $move"; fi; }"#;
    let run = analyze(&with_engine(habit), FORCED);
    run.says("gave no score for 1 position").exits(0);
    assert_eq!(run.field("before"), [Value::Null, json!(50), json!(50), json!(50)]);
}

#[test]
fn a_position_in_which_the_engine_finds_no_move_is_not_judged() {
    let habit = r#"search() { if [ $move = d1h5 ]; then echo "bestmove (none)"; else answer; fi; }"#;
    let run = analyze(&with_engine(habit), FORCED);
    run.says("gave no score for 1 position").exits(0);
    assert_eq!(run.field("after"), [json!(20), Value::Null, json!(40), json!(50)]);
}

#[test]
fn an_engine_that_dies_is_started_again() {
    let scratch =
        with_engine("search() { if [ -e died-$move ]; then answer; else touch died-$move; exit; fi; }");
    let run = analyze(&scratch, FORCED);
    run.says("stopped in 5 positions, and answered when it was started again").exits(0);
    assert_eq!(run.field("after"), [20, 30, 40, 50]);
}

#[test]
fn a_second_death_names_the_record_and_the_position() {
    let scratch = with_engine("search() { [ $move != d1h5 ] || exit; answer; }");
    let run = analyze(&scratch, &format!("e4\n{FORCED}\n"));
    run.says("record 2 in <stdin>, after Black's move 1: the engine sh engine stopped").exits(2);
    run.says("rnbqkbnr/ppppp1pp/8/5p2/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
    assert_eq!(scratch.text("commands").lines().filter(|&line| line == "uci").count(), 2);
}

#[test]
fn a_death_is_noticed_behind_a_child_and_the_engines_last_words_are_shown() {
    let scratch = with_engine("sleep 600 2>&- &\nsearch() { echo 'no net' >&2; exit 3; }");
    analyze(&scratch, FORCED)
        .says("stopped before it answered (exit status: 3, it wrote \"no net\")")
        .exits(2);
}

#[test]
fn an_engine_that_floods_is_given_up() {
    for habit in
        ["search() { yes 'info depth 1'; }", "search() { cat /dev/zero; }", "introduce() { yes ''; }"]
    {
        analyze(&with_engine(habit), FORCED).says("flood").exits(2);
    }
}

#[test]
fn an_engine_that_fails_is_named_and_stopped_with_its_children() {
    let scratch = with_engine("sleep 600 & echo $! > pid\nsearch() { echo 'bestmove e2e5'; }");
    analyze(&scratch, FORCED).says("the engine sh engine named the illegal move \"e2e5\"").exits(2);
    // This waits for the engine's child to be stopped too.
    #[cfg(target_os = "linux")]
    scratch.shell("while grep -qs sleep /proc/$(cat pid)/cmdline; do sleep 0.01; done").exits(0);
    scratch.pipe(FORCED, "analyze --engine ./absent").says("./absent cannot be started").exits(2);
}

#[test]
fn the_book_is_turned_off_before_the_users_options_are_set() {
    let scratch = with_engine(
        r"introduce() { printf 'option\tname\tOwnBook\ttype check\noption name Hash type spin\n'; }",
    );
    scratch.pipe("e4", "analyze --engine 'sh engine' --option hash=4 -j 1").exits(0);
    let opening = "uci\nsetoption name OwnBook value false\nsetoption name Hash value 4\nisready\n";
    assert!(scratch.text("commands").starts_with(opening));
}

#[test]
fn a_record_whose_rules_the_engine_lacks_is_passed_over() {
    let chess960 = "[Variant \"Chess960\"]\n[FEN \"4k3/8/8/8/8/8/8/5KR1 w G - 0 1\"]\n\n1. O-O *\n\n";
    let games = format!("{chess960}[Variant \"Atomic\"]\n\n1. e4 *\n\n[Event \"?\"]\n\n1. e4 *\n");
    let run = analyze(&with_engine(""), &games);
    run.says("1 record not analysed, because the engine sh engine cannot play Chess960").exits(1);
    run.says("such as Fairy-Stockfish");
    assert_eq!(run.field("record"), [3, 3]);

    let old_fairy = with_engine("introduce() { echo 'id name Fairy-Stockfish 11.1'; }");
    analyze(&old_fairy, &games).says("such as a later version of it");
}

#[test]
fn play_fails_with_an_engine_that_will_not_do_but_keeps_the_game() {
    let scratch = with_engine("search() { echo 'bestmove e2e5'; }");
    let flags = "--black computer --engine 'sh engine'";
    assert_eq!(scratch.pipe("e4", &format!("play atomic {flags}")).says("cannot play Atomic").exits(2), "");
    scratch.pipe("e4", &format!("play chess {flags} -o game.txt")).says("illegal move").exits(2);
    assert_eq!(scratch.text("game.txt"), "e2e4\n");
}

/// An engine that values three of White's first moves. Its first search has a move that later drops out.
const THREE_LINES: &str = r#"introduce() { echo 'id name Triple 1'; echo 'option name MultiPV type spin min 1 max 3'; }
    search() {
        [ $move = e2e4 ] || { answer; return; }
        echo 'info multipv 1 score cp 90 pv h2h4'
        echo 'info multipv 1 score cp 10 pv e2e4'
        echo 'info multipv 2 score cp 5 pv d2d4'
        echo 'info multipv 3 score mate -9 pv g2g4'
        echo 'bestmove e2e4'
    }"#;

#[test]
fn lines_are_the_engines_last_ones_and_only_there_when_asked_for() {
    let scratch = with_engine(THREE_LINES);
    let run = scratch.pipe("e4 f5", "analyze --engine 'sh engine' --format json -j 1 --lines 3");
    let rows = run.objects();
    let lines = json!([
        {"move": "e2e4", "value": 10, "exact": false},
        {"move": "d2d4", "value": 5, "exact": false},
        {"move": "g2g4", "value": -9991, "exact": false, "mate": -9},
    ]);
    assert_eq!(rows[0]["lines"], lines);
    assert_eq!(rows[1]["lines"], json!([{"move": "f7f5", "value": 20, "exact": false}]));
    assert_eq!(rows[2]["source"], "Triple 1");
    run.says("fewer lines than were asked for in 2 positions");
    assert_eq!(analyze(&scratch, "e4").objects()[0].get("lines"), None);

    let report = scratch.pipe("e4", "analyze --engine 'sh engine' -j 1 --lines 3");
    report.prints("Judged by Triple 1.").prints("1. e4  e4 +0.10  d4 +0.05  g4 #-9");
}

#[test]
fn lines_are_the_best_ones_of_more_or_of_an_unfinished_iteration() {
    let moves = |habit: &str, count: usize| {
        let command = format!("analyze --engine 'sh engine' --format json -j 1 --lines {count}");
        let rows = with_engine(habit).pipe("e4", &command).objects();
        Vec::from_iter(rows[0]["lines"].as_array().unwrap().iter().map(|line| line["move"].clone()))
    };
    assert_eq!(moves(THREE_LINES, 2), ["e2e4", "d2d4"]);
    let new_best = "echo 'info multipv 1 score cp 30 pv c2c4'; echo 'bestmove c2c4'";
    assert_eq!(moves(&THREE_LINES.replace("echo 'bestmove e2e4'", new_best), 3), ["c2c4", "e2e4", "d2d4"]);
}

#[test]
fn lines_are_the_same_for_any_number_of_jobs_and_after_a_stop() {
    let tiles = "a1=1024 b1=512 c1=256 d1=128 a2=4 b2=8 c2=16 d2=64 a3=2 b3=4 c3=2 a4=4 Dd1 Ud4";
    for (game, flags, field) in [(FORCED, "--engine 'sh engine'", "mate"), (tiles, "--depth 1", "chance")] {
        let scratch = with_engine(THREE_LINES);
        scratch.write("game.txt", game);
        let command = format!("analyze game.txt later {flags} --lines all --format json");
        // A run fails at its very end if one of its inputs is missing.
        scratch.run(&format!("{command} -o rows")).says("run again, goes on from").exits(2);
        scratch.shell("mkdir later").exits(0);
        scratch.run(&format!("{command} -o rows")).says("going on from").exits(0);
        let resumed = scratch.text("rows");
        assert!(resumed.contains(field), "{resumed}");
        for jobs in [1, 4] {
            assert_eq!(scratch.run(&format!("{command} -j {jobs}")).exits(0), resumed);
        }
    }
}

#[test]
fn an_engine_is_asked_for_no_more_lines_than_it_offers() {
    let scratch = with_engine(THREE_LINES);
    scratch.pipe("e4", "analyze --engine 'sh engine' -j 1 --lines all").says("it gives 3 at the most");
    assert!(scratch.text("commands").contains("setoption name MultiPV value 3\n"));
    with_engine("")
        .pipe("e4", "analyze --engine 'sh engine' -j 1 --lines 2")
        .says("lacks the option MultiPV");
}

#[test]
fn a_best_move_that_the_engine_has_given_up_is_no_second_line() {
    let habit = "search() { [ $move != e2e4 ] || echo 'info score cp 3 pv h2h4'; answer; }";
    let run = with_engine(habit).pipe("e4", "analyze --engine 'sh engine' --format json -j 1 --lines 2");
    assert_eq!(run.objects()[0]["lines"], json!([{"move": "e2e4", "value": 10, "exact": false}]));
}

#[test]
fn the_lines_of_a_position_are_valued_for_its_side() {
    let habit = "search() { echo 'info score cp -30 pv e8d8'; echo 'bestmove e8d8'; }";
    let suite = "4k3/8/8/8/8/8/4P3/4K3 b - - bm Kd8; id \"first\";\n";
    let scratch = with_engine(habit);
    let row = &scratch.pipe(suite, "analyze --engine 'sh engine' --format json --lines 1").objects()[0];
    assert_eq!(row["lines"], json!([{"move": "e8d8", "value": -30, "exact": false}]));
    assert_eq!([&row["side"], &row["id"], &row["passed"]], [&json!("black"), &json!("first"), &json!(true)]);
    scratch
        .pipe(suite, "analyze --engine 'sh engine' --lines 1")
        .prints("Test \"first\" passed: the suite asks for Kd8.")
        .prints("Kd8   -0.30");
}

#[test]
fn the_effort_sets_the_nodes_unless_a_limit_is_given() {
    for (flags, command) in [
        ("--effort quick", "go nodes 100000\n"),
        ("", "go nodes 250000\n"),
        ("--effort deep", "go nodes 2000000\n"),
        ("--lines 2", "go nodes 500000\n"),
        ("--effort deep --lines 2 --nodes 7", "go nodes 7\n"),
    ] {
        let scratch = with_engine("");
        scratch.pipe("e4", &format!("analyze --engine 'sh engine' -j 1 {flags}")).exits(0);
        assert!(scratch.text("commands").contains(command), "{flags}");
    }
}

#[test]
#[ignore = "needs toga2, gnuchess and glaurung"]
fn real_engines_find_the_blunder() {
    let scratch = Scratch::new();
    for engine in ["toga2", "gnuchess --uci", "glaurung"] {
        let command = format!("analyze --engine '{engine}' --nodes 20000 --format json");
        let run = scratch.pipe("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", &command);
        assert_eq!(run.objects()[5]["judgement"], "blunder", "{engine}");
        assert!(run.field("before").iter().all(Value::is_number), "{engine}");
    }
}

#[test]
fn a_long_analysis_says_how_long_it_takes_and_what_is_quicker() {
    let scratch = with_engine("search() { exit 1; }");
    let games = scratch.generate("--game chess -n 20 --seed 1");
    let slow = scratch.pipe(&games, "analyze --engine 'sh engine' -j 1");
    slow.says("the analysis will take roughly").says("--effort quick is quicker").exits(2);

    let quick = scratch.pipe(&games, "analyze --engine 'sh engine' -j 1 --effort quick");
    assert!(quick.err.contains("will take roughly") && !quick.err.contains("quicker"), "{}", quick.err);
    for (games, engine) in [("e4 e5", "'sh engine'"), (&games, "no-such-engine")] {
        let run = scratch.pipe(games, &format!("analyze --engine {engine}"));
        assert!(!run.err.contains("will take"), "{}", run.err);
    }
}

#[test]
fn records_that_the_engine_refuses_take_no_time() {
    let games = "[Variant \"Atomic\"]\n\n1. e4 e5 2. Nf3 *\n\n".repeat(100);
    let run = analyze(&with_engine(""), &games);
    run.says("100 records not analysed");
    assert!(!run.err.contains("will take"), "{}", run.err);
}
