//! `analyze`, the solver in other commands, and the computer's levels.

use serde_json::{Value, json};

use crate::scratch::Scratch;

const SCHOLAR: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#";
/// Black can end the game at once with c1, by one disc to every other.
const LAST_MOVE: &str = "XO-------------------------------------------------------------- X";

fn othello_games(scratch: &Scratch, count: usize) -> String {
    scratch.run(&format!("generate --game othello -n {count} --seed 3 --level 1")).exits(0).to_owned()
}

fn blunders(rows: &[Value]) -> Vec<&Value> {
    rows.iter().filter(|row| row["judgement"] == "blunder").map(|row| &row["ply"]).collect()
}

#[test]
fn exact_losses_add_up_to_the_result_for_any_job_count() {
    let scratch = Scratch::new();
    let games = othello_games(&scratch, 3);
    let run = scratch.pipe(&games, "analyze --empties 10 --depth 2 --format json -j 1");
    assert_eq!(run.exits(0), scratch.pipe(&games, "analyze --empties 10 --depth 2 --format json -j 3").out);
    let (rows, scores) = (run.objects(), scratch.pipe(&games, "convert --to jsonl").field("black_score"));
    for (record, score) in (1..).zip(scores) {
        let exact = Vec::from_iter(rows.iter().filter(|row| row["record"] == record && row["exact"] == true));
        let gain = |row: &&Value| row["loss"].as_i64().unwrap() * if row["side"] == "black" { -1 } else { 1 };
        assert_eq!(exact[0]["ply"], 51);
        assert_eq!(
            exact[0]["before"].as_i64().unwrap() + exact.iter().map(gain).sum::<i64>(),
            2 * score.as_i64().unwrap() - 64
        );
    }
}

#[test]
fn the_report_and_the_annotated_record() {
    let scratch = Scratch::new();
    let games = othello_games(&scratch, 2);
    insta::assert_snapshot!(scratch.pipe(&games, "analyze --empties 12 --depth 3").exits(0));
    for format in ["pgn", "sgf", "ggf", "jsonl"] {
        let written = scratch.pipe(&games, &format!("analyze --empties 8 --depth 2 --to {format}")).out;
        assert_eq!(scratch.pipe(&written, "convert --to compact").exits(0), games);
        assert!(scratch.pipe(&written, "convert --to pgn").out.contains("[%eval"), "{format}");
    }
}

#[test]
fn a_position_is_valued_for_the_side_that_it_names_and_its_scores_are_checked() {
    let problems = format!("{LAST_MOVE}; C1:+62;\n{}O;\n", &LAST_MOVE[..65]);
    let run = Scratch::new().pipe(problems.replace('-', "X").replace("XOX", "XO-"), "analyze --format json");
    run.says("C1 is worth +64, not +62").exits(0);
    assert_eq!(
        (run.field("value"), run.field("best")),
        (vec![json!(64), json!(-64)], vec![json!("c1"), json!("pass")])
    );
}

#[test]
fn theoretical_scores_and_labels_agree_with_the_analysis() {
    let scratch = Scratch::new();
    let game = othello_games(&scratch, 1);
    let margin = scratch.pipe(&game, "analyze --empties 10 --depth 1 --format json").objects()[50]["before"]
        .as_i64()
        .unwrap();
    let rows = scratch.pipe(&game, "positions --solve 10 --format json").objects();
    let sign = if rows[50]["side"] == "black" { 1 } else { -1 };
    assert_eq!((&rows[49]["exact"], &rows[50]["exact"]), (&Value::Null, &json!(sign * margin)));
    let solved = scratch.pipe(&game, "convert --theoretical 10 --to jsonl").out;
    let tag = format!(r#""TheoreticalScore":"{}""#, 32 + margin / 2);
    assert!(solved.contains(&tag), "{solved}");
    scratch
        .pipe(solved.replace(&tag, r#""TheoreticalScore":"99""#), "convert --theoretical 10 --to jsonl")
        .says("not the recorded 99");
}

#[test]
fn chess_is_judged_by_its_own_evaluations() {
    let game = "1. e4 {[%eval 0.2]} e5 {[%eval 0.2]} 2. Ba6 {[%eval -5.0]} Nxa6 {[%eval #-9]} *";
    let rows = Scratch::new().pipe(game, "analyze --format json").objects();
    assert_eq!(blunders(&rows), [3]);
    assert_eq!(
        (&rows[0]["before"], &rows[3]["mate"], &rows[4]["decisive_ply"]),
        (&Value::Null, &json!(-9), &json!(3))
    );
}

#[test]
fn a_mistake_that_was_made_good_little_by_little_is_not_decisive() {
    let decisive = |last: &str| {
        let game = format!(
            "1. e4 {{[%eval 2.5]}} e5 {{[%eval 2.5]}} 2. a3 {{[%eval 1.0]}} a6 {{[%eval 1.5]}} \
             3. h3 {{[%eval 1.5]}} h6 {{[%eval 1.9]}} 4. b3 {{[%eval 1.9]}} b6 {{[%eval {last}]}} *"
        );
        Scratch::new().pipe(game, "analyze --format json").objects()[8]["decisive_ply"].clone()
    };
    assert_eq!([decisive("1.9"), decisive("2.1")], [json!(3), Value::Null]);
}

#[test]
fn a_slide_that_loses_2048_is_a_blunder() {
    // Only a slide to the right or down makes room.
    let game = r#"{"game":"2048","start":"2,4,8,16/4,8,16,32/8,16,32,64/128,256,512,0","moves":["Ra4=2"]}"#;
    let row = &Scratch::new().pipe(game, "analyze --format json").objects()[0];
    assert_eq!((&row["best"], &row["after"], &row["judgement"]), (&json!("D"), &json!(0), &json!("blunder")));
}

#[test]
#[cfg(unix)]
fn an_engine_that_fails_is_named_and_stopped() {
    let scratch = Scratch::new();
    let script = "sleep 600 & echo $! > pid
        while read line; do case $line in uci) echo uciok;; isready) echo readyok;; go*) echo \"$1\"; [ $1 ] || exit;; esac; done";
    scratch.write("engine", script.replace("[ $1 ] || exit", "[ \"$1\" ] || { kill $!; exit; }"));
    for (engine, words) in [
        ("sh engine 'bestmove e2e5'", "illegal move \"e2e5\""),
        ("sh engine 'bestmove e2e4'", "gave no score"),
        ("sh engine", "stopped before"),
        ("./absent", "cannot be started"),
    ] {
        scratch
            .shell(&format!("kifu analyze --moves e2e4 --game chess -j 1 --engine \"{engine}\""))
            .says(engine)
            .says(words)
            .exits(2);
        #[cfg(target_os = "linux")]
        scratch.shell("while grep -qs sleep /proc/$(cat pid)/cmdline; do sleep 0.01; done").exits(0);
    }
}

#[test]
#[ignore = "needs stockfish"]
fn stockfish_finds_the_blunder_and_plays_chess960() {
    let scratch = Scratch::new();
    let run = scratch.pipe(SCHOLAR, "analyze --nodes 20000 --format json -j 1");
    assert_eq!(blunders(&run.objects()), [6]);
    assert_eq!(run.out, scratch.pipe(SCHOLAR, "analyze --nodes 20000 --format json -j 3").out);
    let castling =
        "[Variant \"Chess960\"]\n[FEN \"4rk2/4p1p1/8/8/8/8/8/4K2R w K - 0 1\"]\n\n1. Kd1 -- 2. Kc1 *";
    assert_eq!(scratch.pipe(castling, "analyze --depth 8 --format json").objects()[0]["best"], "e1h1");
    scratch.pipe(SCHOLAR, "analyze --option Nonsense=1").says("has no option Nonsense").exits(2);
}

#[test]
fn the_usual_level_beats_random_play_and_goes_on_from_openings() {
    let scratch = Scratch::new();
    scratch.write("openings.txt", "f5d6c3\nf5f6e6\n");
    let games = scratch.run("generate --game othello -n 3 --seed 1 --level 2 --start openings.txt").out;
    assert_eq!(Vec::from_iter(games.lines().map(|game| &game[..6])), ["f5d6c3", "f5f6e6", "f5d6c3"]);
    // The human tries every square in turn, and so always plays the first that is legal.
    let squares =
        String::from_iter((0..64u8).map(|at| format!("{}{}\n", char::from(b'a' + at % 8), at / 8 + 1)));
    let typed = format!("hint\n{}y\n", squares.repeat(60));
    let run = scratch.pipe(typed, "play othello --white computer --seed 1 -o game.pgn --set-tag Black=Kit");
    assert!(run.exits(0).contains("hint: "));
    let game = &scratch.run("convert game.pgn --to jsonl").objects()[0];
    assert_eq!((&game["winner"], &game["tags"]["Black"]), (&json!("white"), &json!("Kit")));
    let tiles = scratch.run("generate --game 2048 -n 2 --seed 1 --level 2").out;
    assert!(scratch.pipe(tiles, "stats --format json").field("max_tile")[0].as_u64() >= Some(1024));
}
